// The entry `unchoose/trace`.

import { asText, checkOptions, checkWatchers } from "./core/arguments.js";
import { load } from "./core/engine.js";
import { refusal, say } from "./core/text.js";
import { type Language, LIMITS } from "./trace/events.js";
import { guessLanguage, tidied } from "./trace/pasted.js";
import { parseRecording } from "./trace/recording.js";
import { runJob, type Watchers } from "./trace/running.js";
import { Trace } from "./trace/stepper.js";

export type { Ending, Language } from "./trace/events.js";
export type { ProgramError } from "./trace/recording.js";
export type { Finding, OpenCall, TraceStep } from "./trace/stepper.js";
export { suggestCall } from "./trace/suggest.js";
export { guessLanguage, LIMITS, type Trace };

export interface TraceOptions extends Watchers {
  /** Worked out from the source if it is left out. */
  language?: Language;
  /** An expression to evaluate after the source. Without it, the source makes its own calls. */
  call?: string;
  /** What `input()` and `prompt()` read, a line each. */
  input?: string;
}

/**
 * Runs a program and records it. A fault in the program never rejects the promise.
 *
 * In a browser the program runs in a sandbox. In Node it runs in a worker, which is no sandbox.
 */
export async function trace(text: string, options: TraceOptions = {}): Promise<Trace> {
  checkOptions(options, '{ language: "python" }');
  checkWatchers(options);
  const { call: written = "", input = "" } = options;
  for (const [name, value] of Object.entries({ source: text, call: written, input }))
    if (typeof value !== "string") throw refusal({ id: "trace.not-text", args: { name } });
  const count = Math.max(text.length, written.length);
  if (count > LIMITS.source)
    throw refusal({ id: "trace.long-source", args: { limit: LIMITS.source, count } });
  const { language = guessLanguage(text) } = options;
  if (language !== "javascript" && language !== "python")
    throw refusal({ id: "trace.language", args: { value: asText(language) } }, "language");
  const source = tidied(text, language);
  const call = written.trim().replace(/;$/, "");
  const job = { source, call, input: input.replace(/\r\n?/g, "\n") };
  const [{ outcome, texts, batches }] = await Promise.all([runJob(language, job, options), load()]);
  const { ending, error, result = "null" } = outcome;
  return new Trace({
    language,
    source,
    call,
    ending,
    error: error ? { message: say(error.reason), line: error.line } : null,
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
