// What a recorder reports, as docs/traces.md describes it. src/trace/decode.rs is the other end.

import type { Message } from "../core/text.js";

export type Language = "javascript" | "python";

/** Why a run ended. All but the first two mean that it was cut short. */
export type Ending =
  "finished" | "error" | "stopped" | "steps" | "time" | "depth" | "size" | "crash";

export const LIMITS = Object.freeze({
  steps: 1_000_000,
  seconds: 10,
  /** Open calls. */
  depth: 1000,
  /** Open calls that Python makes through native code, which has a far smaller stack. */
  nativeDepth: 200,
  /** Numbers and characters in a recording's events. */
  size: 12_000_000,
  /** A container is followed whole up to this many items. */
  items: 1000,
  /** How many items of a larger one are followed. */
  preview: 100,
  /** Characters kept of a string. */
  characters: 200,
  /** Items in a result. */
  result: 2_000_000,
  source: 100_000,
  outputLines: 10_000,
  outputCharacters: 500_000,
});

export const Event = {
  line: 0,
  held: 1,
  failed: 2,
  loopEnd: 3,
  call: 4,
  return: 5,
  raise: 6,
  yield: 7,
  pause: 8,
  resume: 9,
  function: 10,
  object: 11,
  items: 12,
  set: 13,
  let: 14,
  print: 15,
  outputCut: 16,
  result: 17,
} as const;

export const Shape = { list: 0, tuple: 1, set: 2, map: 3, instance: 4 } as const;
export const Flag = { anonymous: 1, method: 2 } as const;
export const Constant = {
  absent: 0,
  null: 4,
  false: 8,
  true: 12,
  undefined: 16,
  more: 20,
} as const;

export interface Job {
  source: string;
  call: string;
  input: string;
}

export interface Outcome {
  ending: Ending;
  error?: { reason: Message; line: number | null };
  /** The value of the call, as JSON. */
  result?: string;
}

/** From a worker to the page. */
export type Report =
  | { type: "started" }
  | { type: "failed"; cause: string }
  | { type: "events"; words: Uint32Array; texts: string[] }
  | { type: "ended"; outcome: Outcome };
