// The sandbox's files, for a bundler that moves scripts and leaves other files behind.

export function frameScriptAddress(): URL | undefined {
  return undefined;
}

export async function readPython(): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob((await import("pyodide?packed")).default);
  // Many times faster than `Uint8Array.from`, over six megabytes.
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
