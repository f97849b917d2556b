// The one importer of the generated bindings.

import instantiate from "../generated/unchoose.js";
import { messageOf, refusal } from "./text.js";
import { loadWasm } from "./wasm/fetched.js";

export * from "../generated/unchoose.js";

let loading: Promise<WebAssembly.Module> | undefined;
let memory: WebAssembly.Memory | undefined;

/** Starts the one instance that everything on this thread shares. A worker passes in the page's module. */
export function load(compiled?: WebAssembly.Module): Promise<WebAssembly.Module> {
  loading ??= start(compiled).catch((cause: unknown) => {
    loading = undefined;
    throw Object.assign(refusal({ id: "wasm.failed", args: { cause: messageOf(cause) } }), {
      cause,
    });
  });
  return loading;
}

async function start(compiled?: WebAssembly.Module): Promise<WebAssembly.Module> {
  const module = compiled ?? (await WebAssembly.compile(await loadWasm()));
  ({ memory } = await instantiate({ module_or_path: module }));
  return module;
}

/** For synchronous functions, which cannot wait for the wasm. `what` completes the message. */
export function requireLoaded(what: string): void {
  if (!memory) throw new Error(`Call \`await init()\` before ${what}.`);
}

/** The bytes of WebAssembly memory that all searches on this thread share. It never shrinks. */
export function memoryUsed(): number {
  return memory?.buffer.byteLength ?? 0;
}
