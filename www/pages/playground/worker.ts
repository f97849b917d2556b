// Runs the reader's rules and their search, in a worker that the page can end.

import { expose, proxy } from "comlink";
import { load, Runner } from "../../core/engine.js";
import { LocalRun, type Run } from "../../core/run.js";

const RULES = ["choices", "fail", "success"];

export async function open(
  module: WebAssembly.Module,
  code: string,
  options: Record<string, string>,
): Promise<Run> {
  await load(module);
  const collected = RULES.map((name) => `${name}: typeof ${name} === "function" && ${name}`);
  let rules: object;
  try {
    rules = new Function(`${code}\n;return { ${collected} };`)();
  } catch (thrown) {
    throw new Error(`Before any rule was called, the code threw "${thrown}".`);
  }
  return proxy(new LocalRun(Runner.search(options, rules)));
}

expose(open);
