import { type Frame, type Move, Runner, type Setting, type View } from "./engine.js";
import type { Texts } from "./options.js";
import { slice } from "./slices.js";
import type { Wording } from "./text.js";

/**
 * All that the controller knows of what it shows: a search or a recorded program, on this thread
 * or in a worker. It is the `Run` of src/view/run.rs, with slices of time for budgets.
 */
export interface Run {
  settings(): Promise<Setting[]>;
  headFor(move: Move): Promise<void>;
  /** Works toward the goal for one slice of time. True once it is reached. */
  work(): Promise<boolean>;
  /** Learns about the whole run, for one slice of time or a fixed budget. True once that is over. */
  measureTotal(budget?: number): Promise<boolean>;
  /** Works for one slice of time on what the last frame left pending. True once that is done. */
  prepare(): Promise<boolean>;
  frame(view: View, wording: Wording): Promise<Frame>;
  close(): void;
}

/** Opens a run at its start. It may be asked again, as a player that leaves the page frees its run. */
export type Connect = (options: Texts) => Promise<Run>;

/** A `problem` or a `trace` with this method opens its own run. */
export const CONNECT: unique symbol = Symbol.for("unchoose.connect");

export interface Connectable {
  [CONNECT]: Connect;
}

/** A search that ends within this much work shows its total from the start. */
const FIRST_MEASURE = 30_000;

export async function openBuiltIn(options: Texts): Promise<Run> {
  const run = new LocalRun(Runner.search(options));
  await run.measureTotal(FIRST_MEASURE);
  return run;
}

/** A run on this thread. */
export class LocalRun implements Run {
  readonly #runner: Runner;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  async settings(): Promise<Setting[]> {
    return this.#runner.settings();
  }

  async headFor(move: Move): Promise<void> {
    this.#runner.headFor(move);
  }

  async work(): Promise<boolean> {
    return slice((budget) => this.#runner.work(budget));
  }

  async measureTotal(budget?: number): Promise<boolean> {
    return budget
      ? this.#runner.measureTotal(budget)
      : slice((size) => this.#runner.measureTotal(size));
  }

  async prepare(): Promise<boolean> {
    return slice((budget) => this.#runner.prepare(budget), 1);
  }

  async frame(view: View, wording: Wording): Promise<Frame> {
    return this.#runner.frame(view, wording);
  }

  close(): void {
    this.#runner.free();
  }
}
