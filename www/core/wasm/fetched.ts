/** The module, from the file beside this script. */
export async function loadWasm(): Promise<BufferSource> {
  const url = new URL("./unchoose.wasm", import.meta.url);
  // Not an import, so that bundlers for the browser have nothing to resolve.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && url.protocol === "file:") return files.readFile(url);
  // Not streamed, because streaming refuses a file that is served with the wrong type.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}
