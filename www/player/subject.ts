// What a player shows: a trace, a recording, rules of the reader's own, or a built-in problem.

import { Runner } from "../core/engine.js";
import type { Guard } from "../core/guard.js";
import { CONNECT, type Connect, type Connectable, LocalRun, openBuiltIn } from "../core/run.js";
import { refusal } from "../core/text.js";
import { isRules } from "../core/types.js";
import type { PlayerAttributes } from "./attributes.js";

export function connectionTo({ trace, src, problem }: PlayerAttributes, guard: Guard): Connect {
  if (trace) return (trace as Connectable)[CONNECT]?.bind(trace) ?? notATrace;
  if (src) return async () => (await import("./recording.js")).openRecording(src);
  if (!isRules(problem)) return openBuiltIn;
  if (CONNECT in problem) return (options) => (problem as Connectable)[CONNECT](options);
  return async (options) => new LocalRun(Runner.search(options, guard.watch(problem)));
}

function notATrace(): never {
  throw refusal({ id: "player.not-a-trace" });
}
