// Runs one program under the recorder, in a worker of its own.

import type { Message } from "../../core/text.js";
import { Event } from "../../generated/codes.js";
import type { Job, Outcome, Report } from "../events.js";
import { consoleFor } from "./console.js";
import { json, preview, property, shapeOf, watchProxies } from "./inspection.js";
import { instrument, type Program, SCRIPT } from "./instrument.js";
import { Recorder } from "./recorder.js";
import { parsed, syntaxFault } from "./syntax.js";
import { Tape } from "./tape.js";
import { RECORDER } from "./touches.js";

/** Something that the program asked for and cannot have here. */
class Unavailable extends Error {
  constructor(readonly reason: Message) {
    super(reason.id);
  }
}

const GENERATOR = Object.getPrototypeOf(function* () {}).prototype;
const EXIT = Symbol("exit");
const verbatim = (value: string): Message => ({ id: "value", args: { value } });

export async function run(job: Job, send: (report: Report) => void): Promise<void> {
  let hasEnded = false;
  const end = (outcome: Outcome): void => {
    if (!hasEnded) send({ type: "ended", outcome });
    hasEnded = true;
  };
  const tape = new Tape({
    events: (words, texts) => send({ type: "events", words, texts }),
    halt: (ending) => end({ ending }),
  });
  send({ type: "started" });
  let program: Program;
  let isCall = false;
  try {
    program = instrument(job.source);
    isCall = true;
    if (job.call) parsed(`(${job.call}\n)`);
  } catch (thrown) {
    const { reason, line = null } = syntaxFault(thrown, isCall ? `(${job.call}` : job.source);
    return end({ ending: "error", error: { reason, line: isCall ? null : line } });
  }
  const recorder = new Recorder(program, tape);
  let outcome: Outcome;
  try {
    outcome = { ending: "finished", result: await execute(job, recorder) };
  } catch (thrown) {
    outcome = thrown === EXIT ? { ending: "finished" } : runError(thrown, recorder);
  }
  if (hasEnded) return;
  tape.flush();
  end(outcome);
}

async function execute(job: Job, recorder: Recorder): Promise<string> {
  const { tape, current: script } = recorder;
  const module = { exports: {} };
  const __beforeCall = (): void => {
    script.line = 0;
    publish(module.exports);
  };
  const hooks = { [RECORDER]: recorder, [SCRIPT]: script, __beforeCall };
  const given = { ...surroundings(job, tape, module), ...hooks };
  const call = job.call ? `__beforeCall();return [(${job.call}\n)]` : "return []";
  const body = `return async function(){${recorder.program.code}\n;${call}}`;
  watchProxies();
  const main = new Function(...Object.keys(given), body)(...Object.values(given));
  let [value] = await main.call(module.exports);
  if (isA(value, Promise.prototype)) value = await value;
  if (isA(value, GENERATOR)) value = [...value];
  // What the program left to `then` runs now.
  if (/\b(async|then|setTimeout)\b/.test(job.source))
    await new Promise((resolve) => setTimeout(resolve));
  if (job.call) {
    recorder.reportChanges();
    const result = recorder.heap.valueOf(value);
    tape.put(Event.result);
    tape.put(result);
  }
  return json(value);
}

function isA(value: unknown, prototype: object): boolean {
  return (
    preview(value) !== "[Proxy]" && Object.prototype.isPrototypeOf.call(prototype, Object(value))
  );
}

/** Lets the call name what the program only exported. */
function publish(exported: unknown): void {
  const named = typeof exported === "function" ? { [preview(exported)]: exported } : exported;
  if (typeof named !== "object" || !named || shapeOf(named) === undefined) return;
  for (const name of Object.keys(named))
    if (!(name in globalThis)) Reflect.set(globalThis, name, property(named, name));
}

/** What a program written for Node or a browser's console expects to find. */
function surroundings({ input, call }: Job, tape: Tape, module: { exports: object }): object {
  const lines = input === "" ? [] : input.replace(/\n$/, "").split("\n");
  const require = (name: string): never => {
    throw new Unavailable({ id: "trace.no-modules", args: { name } });
  };
  const write = (text: unknown): void => tape.print(String(text));
  const exit = (): never => {
    throw EXIT;
  };
  return {
    console: consoleFor((line) => tape.print(`${line}\n`)),
    process: { argv: [], env: {}, stdout: { write }, stderr: { write }, exit },
    module,
    exports: module.exports,
    require: Object.assign(require, { main: call ? undefined : module }),
    prompt(): string | undefined {
      if (lines.length === 0) throw new Unavailable({ id: "trace.no-input" });
      return lines.shift();
    },
  };
}

function runError(thrown: unknown, { fault, stack, program, receiver }: Recorder): Outcome {
  const line = (fault && fault.thrown === thrown ? fault.line : stack[0]?.line) || null;
  if (thrown instanceof Unavailable)
    return { ending: "error", error: { reason: thrown.reason, line } };
  const text = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : json(thrown);
  const asWritten = text.replace(/__trace\.touch\(.*\)/, () => program.receivers[receiver] ?? "");
  return { ending: "error", error: { reason: verbatim(asWritten.slice(0, 1000)), line } };
}
