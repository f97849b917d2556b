// What the page asks of a recorder, and what it hears back. docs/formats.md describes the events.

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
  | { type: "events"; words: Uint32Array<ArrayBuffer>; texts: string[] }
  | { type: "ended"; outcome: Outcome };
