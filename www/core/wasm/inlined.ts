import packed from "../../generated/packed-wasm.js";

/** The module, from inside this script. It is gzipped first, as base64 compresses badly. */
export function loadWasm(): Promise<BufferSource> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from would take many times as long, which a phone's first frame would show.
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
