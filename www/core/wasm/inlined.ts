import packed from "../../generated/packed-wasm.js";

/** The module, from inside this script. It is gzipped first, as base64 compresses badly. */
export function loadWasm(): Promise<BufferSource> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
