// Checks what a script passes to a public function.

/** A value for a message: short, however large the value is. */
export function quoted(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null)
    return Array.isArray(value) ? "an array" : "an object";
  const text = String(value);
  const start = text.length > 40 ? `${text.slice(0, 39)}…` : text;
  return typeof value === "string" ? `the text "${start}"` : start;
}

export function mustBe(name: string, allowed: string, value: unknown): string {
  return `${name} must be ${allowed}, but it is ${quoted(value)}.`;
}

export function checkIndex(index: number, name = "index"): void {
  if (typeof index !== "number" || !(index >= 0) || Math.floor(index) !== index)
    throw new RangeError(mustBe(name, "a whole number from 0", index));
}

/** The options by which a caller follows long work, and stops it. */
export function checkWatchers({
  signal,
  onProgress,
}: {
  signal?: AbortSignal;
  onProgress?: unknown;
}): void {
  if (typeof (onProgress ?? Object) !== "function")
    throw new TypeError(mustBe("onProgress", "a function", onProgress));
  if (signal !== undefined && signal !== null && typeof signal.throwIfAborted !== "function")
    throw new TypeError(mustBe("signal", "an AbortSignal", signal));
}

/** Null has no options to read. Any other value that is no object has always meant "none". */
export function checkOptions(options: unknown, example: string): void {
  if (options === null)
    throw new TypeError(mustBe("options", `an object, such as ${example}`, options));
}
