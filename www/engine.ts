// The one importer of the generated bindings.

import instantiate from "./generated/unchoose.js";
import { messageOf } from "./text.js";
import { loadWasm, parts } from "./wasm/fetched.js";

export type { Display, Frame, Scene, Setting, Tree, View } from "./generated/unchoose.js";
export {
  countPart,
  countParts,
  Engine,
  paint,
  problemName,
  readCountSize,
  readDisplay,
  sceneSvg,
  sign,
  sudokuPuzzles,
} from "./generated/unchoose.js";

interface Loaded {
  module: WebAssembly.Module;
  exports: WebAssembly.ModuleImports;
  isWhole: boolean;
}

const requests = new Map<string, Promise<unknown>>();
let memory: WebAssembly.Memory | undefined;
let isComplete = false;

/** Runs a task once however often it is asked for, and again only if it failed. */
function once<Result>(name: string, task: () => Promise<Result>): Promise<Result> {
  if (!requests.has(name)) {
    const failed = (cause: unknown): never => {
      requests.delete(name);
      throw new Error(`unchoose could not start its WebAssembly: ${messageOf(cause)}`, { cause });
    };
    requests.set(name, task().catch(failed));
  }
  return requests.get(name) as Promise<Result>;
}

/** Starts the one instance that everything on this thread shares. The first caller picks the file. */
function start(file: "core" | "unchoose", compiled?: WebAssembly.Module): Promise<Loaded> {
  return once("instance", async () => {
    const module = compiled ?? (await WebAssembly.compile(await loadWasm(file)));
    const exports = await instantiate({ module_or_path: module });
    memory = exports.memory;
    return {
      module,
      exports: exports as unknown as WebAssembly.ModuleImports,
      isWhole: file !== "core",
    };
  });
}

/** Loads the core, which is all that a board of queens needs, and any of the named parts. */
export async function load(...names: string[]): Promise<WebAssembly.Module> {
  const { module, exports, isWhole } = await start("core");
  const link = (name: string): unknown =>
    once(name, async () => WebAssembly.instantiate(await loadWasm(name), { core: exports }));
  if (!isWhole) await Promise.all(names.filter((name) => parts.includes(name)).map(link));
  return module;
}

/** Loads everything, as one file if nothing is loaded yet. A worker passes in the page's module. */
export async function loadAll(compiled?: WebAssembly.Module): Promise<void> {
  await start("unchoose", compiled);
  await load(...parts);
  isComplete = true;
}

/** For callers that cannot wait. */
export function requireAll(what: string): void {
  if (!isComplete && !(memory && parts.length === 0))
    throw new Error(`Call \`await init()\` before ${what}.`);
}

/** The size of the wasm's memory in bytes, or 0 before it is loaded. It never shrinks. */
export function memoryUsed(): number {
  return memory?.buffer.byteLength ?? 0;
}
