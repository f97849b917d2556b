// The entry `unchoose/trace`.

import { load } from "./core/engine.js";
import { readCall } from "./trace/call.js";
import { LIMITS } from "./trace/events.js";
import { errorOf, jobFor, type ProgramOptions } from "./trace/job.js";
import { guessLanguage } from "./trace/pasted.js";
import { parseRecording } from "./trace/recording.js";
import { runJob } from "./trace/running.js";
import { Trace } from "./trace/stepper.js";

export type { Ending, Language } from "./trace/events.js";
export type { ProgramError } from "./trace/recording.js";
export { type CallResult, type RunCallsOptions, runCalls } from "./trace/run-calls.js";
export type { Finding, OpenCall, TraceStep } from "./trace/stepper.js";
export { suggestCall } from "./trace/suggest.js";
export { guessLanguage, LIMITS, type Trace };

export interface TraceOptions extends ProgramOptions {
  /**
   * An expression to evaluate after the source, or just the arguments: `nums = [1, 2], k = 4`.
   * Without it, the source makes its own calls.
   */
  call?: string;
}

/**
 * Runs a program and records it. A fault in the program never rejects the promise.
 *
 * In a browser the program runs in a sandbox. In Node it runs in a worker, which is no sandbox.
 */
export async function trace(text: string, options: TraceOptions = {}): Promise<Trace> {
  const { call: typed = "" } = options ?? {};
  const { language, job: prepared } = jobFor(text, [typed], options);
  const { source } = prepared;
  const { call, hint } = readCall(typed, source, language);
  const job = { ...prepared, call };
  const [{ outcome, texts, batches }] = await Promise.all([runJob(language, job, options), load()]);
  const { ending, result = "null" } = outcome;
  return new Trace({
    language,
    source,
    call,
    ending,
    error: errorOf(outcome, source, hint),
    result: JSON.parse(result),
    texts,
    events: new Uint32Array(await new Blob(batches).arrayBuffer()),
  });
}

/** Reads what `JSON.stringify` made of a trace. It runs none of the program. */
export async function readTrace(text: string): Promise<Trace> {
  const recording = parseRecording(text);
  await load();
  return new Trace(recording);
}
