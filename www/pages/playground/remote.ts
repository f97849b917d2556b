import { type Position, parse } from "acorn";
import { wrap } from "comlink";
import { load } from "../../core/engine.js";
import { CONNECT, type Connect, type Run } from "../../core/run.js";
import { messageOf } from "../../core/text.js";
import type { Rules } from "../../core/types.js";
import type { open } from "./worker.js";
import source from "./worker.ts?bundled";

/** A call does one slice of work, so a silence this long means that a rule is stuck. */
const PATIENCE_MS = 3000;
/** A search that ends within this many slices shows its total from the start. */
const FIRST_SLICES = 12;
const STUCK = `Your code ran for ${PATIENCE_MS / 1000} seconds without answering, so it was ended. Look for an endless loop, then press Run.`;
const NO_WORKER =
  "This page is not allowed to start a worker, and the playground needs one to run your code.";

const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** Ends the latest run's worker, which may be in a loop. */
let endLatest: ((reason: Error) => void) | undefined;

function asProblem(connect: Connect): Rules {
  return { [CONNECT]: connect } as unknown as Rules;
}

export const notRunYet: Rules = asProblem(() =>
  Promise.reject(new Error("Press Run to start your rules.")),
);

/** A `problem` for the player that runs `code` in a worker. */
export function rulesInWorker(code: string, onFault: (fault: unknown) => void): Rules {
  // The player waits for the old search's last call, and should not have to wait out a loop.
  endLatest?.(new Error("Starting again…"));
  return asProblem(async (options) =>
    connect(code, options, await load()).catch((fault: unknown) => {
      onFault(fault);
      throw fault;
    }),
  );
}

async function connect(
  code: string,
  options: Record<string, string>,
  module: WebAssembly.Module,
): Promise<Run> {
  checkSyntax(code);
  const worker = new Worker(address);
  const waiting = new Set<(reason: Error) => void>();
  let death: Error | undefined;
  const end = (reason: Error): void => {
    death ??= reason;
    worker.terminate();
    for (const reject of waiting) reject(death);
  };
  endLatest = end;
  worker.onerror = ({ message }: ErrorEvent): void =>
    end(new Error(message ? `Your code threw "${message}".` : NO_WORKER));

  const timed = <Result>(call: () => Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      if (death) return reject(death);
      const timer = setTimeout(() => end(new Error(STUCK)), PATIENCE_MS);
      waiting.add(reject);
      call()
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          waiting.delete(reject);
        });
    });

  try {
    const remote = await timed(() => wrap<typeof open>(worker)(module, code, options));
    for (let slice = 0; slice < FIRST_SLICES; slice++)
      if (await timed(() => remote.survey())) break;
    return {
      settings: () => timed(() => remote.settings()),
      aim: (move) => timed(() => remote.aim(move)),
      work: () => timed(() => remote.work()),
      survey: (budget) => timed(() => remote.survey(budget)),
      prepare: () => timed(() => remote.prepare()),
      frame: (view, wording) => timed(() => remote.frame(view, wording)),
      close: () => end(new Error("The search was closed.")),
    };
  } catch (fault) {
    worker.terminate();
    throw fault;
  }
}

/** Browsers do not say on which line `new Function` found a syntax error. */
function checkSyntax(code: string): void {
  try {
    parse(code, { ecmaVersion: "latest" });
  } catch (fault) {
    const { line } = (fault as { loc: Position }).loc;
    throw new Error(
      `Syntax error on line ${line}: ${messageOf(fault).replace(/ \(\d+:\d+\)$/, "")}.`,
    );
  }
}
