// Watches the rules from inside the sandbox: what they print, and that they still answer.

const MAX_LINES = 200;
const MAX_LENGTH = 300;
const HEARTBEAT_MS = 200;
/** Enough to tell any two paths apart. */
const MAX_NESTING = 10;
/** The search goes on without these. */
const FORGIVEN = ["label", "level", "picture"];

/** A line that was printed, or null to say only that a rule has answered. */
export type Report = string | null;

export class Watch {
  /** The first of the forgiven rules to throw. */
  broken: { rule: string; cause: unknown } | undefined;
  readonly #report: (report: Report) => void;
  /** Going back and drawing the tree ask the same questions again. Each prints only once. */
  readonly #printers = new Set<string>();
  #asking: { rule: string; args: unknown[]; isRepeat?: boolean } | undefined;
  #lines = 0;
  #lastBeat = 0;

  constructor(report: (report: Report) => void) {
    this.#report = report;
  }

  get console(): object {
    const print = (...values: unknown[]): void => this.#print(values);
    return {
      ...console,
      log: print,
      info: print,
      debug: print,
      warn: print,
      error: print,
      table: print,
      dir: print,
    };
  }

  /** The same rules, with `this` still the reader's object. */
  rules(rules: object, names: readonly string[]): object {
    const members = names.map((name) => {
      const rule = (rules as Record<string, unknown>)[name];
      if (typeof rule !== "function") return [name, rule];
      const watched = (...args: unknown[]): unknown => {
        this.#asking = { rule: name, args };
        try {
          return rule.apply(rules, args);
        } catch (cause) {
          // `level` is also asked about the call after the last choice, for which it need have no name.
          const isFair = name !== "level" || args[0] === 0;
          if (FORGIVEN.includes(name) && isFair) this.broken ??= { rule: name, cause };
          throw cause;
        } finally {
          this.beat();
        }
      };
      // The engine reads a rule's source to tell whether its `return` is missing.
      return [name, Object.assign(watched, { toString: () => String(rule) })];
    });
    return Object.fromEntries(members);
  }

  /** Says that all is well, as many slow answers in a row are no endless loop. */
  beat(): void {
    const now = Date.now();
    if (now - this.#lastBeat < HEARTBEAT_MS) return;
    this.#lastBeat = now;
    this.#report(null);
  }

  #print(values: unknown[]): void {
    if (this.#lines > MAX_LINES) return;
    const asking = this.#asking;
    const call = asking
      ? `${asking.rule}(${asking.args.map((it) => preview(it)).join(", ")}): `
      : "";
    if (asking) {
      const key = asking.rule + preview(asking.args, MAX_NESTING);
      asking.isRepeat ??= this.#printers.has(key);
      this.#printers.add(key);
      if (asking.isRepeat) return;
    }
    const line = call + values.map((it) => (typeof it === "string" ? it : preview(it))).join(" ");
    if (++this.#lines > MAX_LINES) this.#report(`Only the first ${MAX_LINES} lines are shown.`);
    else this.#report(line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH)}…` : line);
  }
}

/** A value much as a console shows it. */
function preview(value: unknown, room = 3): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (room === 0) return "…";
  const list = (parts: Iterable<unknown>): string =>
    Array.from(parts, (part) => preview(part, room - 1)).join(", ");
  if (Array.isArray(value)) return `[${list(value)}]`;
  if (value instanceof Set || value instanceof Map)
    return `${value.constructor.name} {${list(value)}}`;
  const fields = Object.entries(value).map(([key, part]) => `${key}: ${preview(part, room - 1)}`);
  return `{ ${fields.join(", ")} }`;
}
