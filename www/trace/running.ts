// Runs a job in a sandbox, and gathers what it reports until it ends or is ended.

import { refusal } from "../core/text.js";
import { fetchPython } from "../sandbox/python.js";
import { startSandbox } from "../sandbox/sandbox.js";
import { type Job, type Language, LIMITS, type Outcome, type Report } from "./events.js";
import javascript from "./javascript/worker.ts?bundled";
import python from "./python/worker.ts?bundled";

export interface Watchers {
  /** Ends the run, and keeps the steps so far. */
  signal?: AbortSignal;
  /** Told how many bytes of Python have arrived, while it is fetched. */
  onProgress?: (progress: { loaded: number; total: number }) => void;
  /** Told when the program itself begins. */
  onStart?: () => void;
}

export interface Gathered {
  outcome: Outcome;
  batches: Uint32Array[];
  texts: string[];
}

interface Worker {
  box: ReturnType<typeof startSandbox>;
  onFault?: (fault: Error) => void;
  isWarm: boolean;
}

/** Python takes seconds to start, so its runs take turns in one worker. */
let idlePython: Worker | undefined;
let pythonsTurn: Promise<unknown> = Promise.resolve();

function start(script: string): Worker {
  const onFault = (fault: Error): void => {
    if (idlePython === worker) idlePython = undefined;
    worker.onFault?.(fault);
  };
  const worker: Worker = { box: startSandbox(script, onFault), isWarm: false };
  return worker;
}

export function runJob(language: Language, job: Job, watchers: Watchers): Promise<Gathered> {
  const { signal } = watchers;
  const gathered: Gathered = { outcome: { ending: "stopped" }, batches: [], texts: [] };
  if (signal?.aborted) return Promise.resolve(gathered);
  if (language === "javascript") return gather(start(javascript), { job }, gathered, watchers);
  // The download is shared, so a job that waits behind a stopped one still hears how it goes.
  const download = fetchPython(
    (progress) => signal?.aborted || idlePython || watchers.onProgress?.(progress),
  );
  const turn = Promise.all([download, pythonsTurn]).then(([archive]) =>
    runPython(job, archive, gathered, watchers),
  );
  pythonsTurn = turn.catch(() => {});
  // Stop does not wait for a turn or a download.
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(gathered);
    signal?.addEventListener("abort", stop);
    turn.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}

async function runPython(
  job: Job,
  archive: Uint8Array,
  gathered: Gathered,
  watchers: Watchers,
): Promise<Gathered> {
  if (watchers.signal?.aborted) return gathered;
  const order = idlePython ? { job } : { job, archive };
  const worker = idlePython ?? start(python);
  idlePython = undefined;
  worker.isWarm = true;
  await gather(worker, order, gathered, watchers);
  if (worker.isWarm) idlePython = worker;
  return gathered;
}

function gather(worker: Worker, order: object, gathered: Gathered, { signal, onStart }: Watchers) {
  const { box } = worker;
  return new Promise<Gathered>((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const release = (canStay: boolean): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      worker.onFault = undefined;
      worker.isWarm &&= canStay;
      box.port.onmessage = () => {};
      if (worker.isWarm) box.setIdle(true);
      else box.end();
    };
    const end = (outcome: Outcome, canStay = false): void => {
      release(canStay);
      resolve(Object.assign(gathered, { outcome }));
    };
    const fail = (fault: Error): void => {
      release(false);
      reject(fault);
    };
    const stop = (): void => end({ ending: "stopped" });
    signal?.addEventListener("abort", stop);
    worker.onFault = (fault) => (timer === undefined ? fail(fault) : end({ ending: "crash" }));
    box.port.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report.type === "events") {
        gathered.batches.push(report.words);
        for (const text of report.texts) gathered.texts.push(text);
      } else if (report.type === "started") {
        timer ??= setTimeout(() => end({ ending: "time" }), LIMITS.seconds * 1000);
        onStart?.();
      } else if (report.type === "ended") end(report.outcome, true);
      else fail(refusal({ id: "trace.no-python", args: { cause: report.cause } }));
    };
    box.setIdle(false);
    box.port.postMessage(order);
  });
}
