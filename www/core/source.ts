import { Engine, type Frame, type Setting, type View } from "./engine.js";
import { slice } from "./slices.js";
import type { Kind } from "./types.js";

/** A way to move: a goal of `Engine.aim` with its numbers, or the next step of a kind. */
export type Move =
  | [goal: "index" | "steps" | "decisions", amount: number]
  | [goal: "back" | "previous-decision" | "over" | "out" | "backtrack" | "hint"]
  | [goal: "node", ...route: number[]]
  | [goal: "place", row: number, col: number]
  | [goal: "next", kind: Kind];

/** All that playback knows of a search. It may be on this thread or in a worker. */
export interface Source {
  settings(): Promise<Setting[]>;
  aim(move: Move): Promise<void>;
  /** Works toward the goal for one slice of time. True once it is reached. */
  work(): Promise<boolean>;
  /** Works toward the total, for one slice of time or a fixed budget. True once that is over. */
  survey(budget?: number): Promise<boolean>;
  frame(view: View): Promise<Frame>;
  close(): void;
}

/** A `problem` with this method runs somewhere else, as the playground's rules do. */
export const CONNECT: unique symbol = Symbol.for("unchoose.connect");

export interface Remote {
  [CONNECT](options: string[], module: WebAssembly.Module): Promise<Source>;
}

/** A search on this thread. */
export class LocalSource implements Source {
  readonly #engine: Engine;
  /** A thumbnail never changes, so each is made once. */
  readonly #solutions: Frame["solutions"] = [];

  /** `options` holds names and values in turns; those of other problems are ignored. */
  constructor(options: string[], rules?: object) {
    this.#engine = new Engine(options, false, rules);
  }

  async settings(): Promise<Setting[]> {
    return this.#engine.settings();
  }

  async aim(move: Move): Promise<void> {
    if (move[0] === "next") this.#engine.aimAtNext(move[1]);
    else this.#engine.aim(move[0], Float64Array.from(move.slice(1) as number[]));
  }

  async work(): Promise<boolean> {
    return slice((budget) => this.#engine.run(budget));
  }

  async survey(budget?: number): Promise<boolean> {
    return budget ? this.#engine.survey(budget) : slice((size) => this.#engine.survey(size));
  }

  async frame(view: View): Promise<Frame> {
    const frame = this.#engine.frame(view, this.#solutions.length);
    this.#solutions.push(...frame.solutions);
    return { ...frame, solutions: this.#solutions.slice(0, frame.stats.solutions) };
  }

  close(): void {
    this.#engine.free();
  }
}
