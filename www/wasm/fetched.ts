import addresses from "../generated/wasm-files.js";

/** What can be fetched apart from the core. */
export const parts: string[] = Object.keys(addresses).slice(2);

/** The whole module (`unchoose`), its `core` or a part, from the file beside this script. */
export async function loadWasm(name: string): Promise<BufferSource> {
  const url = addresses[name]?.() as URL;
  // Not an import, so that bundlers for the browser have nothing to resolve.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && url.protocol === "file:") return files.readFile(url);
  // Not streamed, because streaming refuses a file that is served with the wrong type.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}
