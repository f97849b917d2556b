// What a player tells its page.

import type { Command, State } from "../core/state.js";
import type { PracticeResult } from "../core/types.js";

/** Compares each state with the last that it told of. @internal */
export class Announcer {
  #told: { index: number; run?: object } = { index: 0 };
  readonly #target: EventTarget;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  tell({ frame, jump, origin }: State, ended: Command | undefined): void {
    if (!frame || jump) return;
    const { index, run } = this.#told;
    this.#told = { index: frame.index, run: origin };
    if (frame.index !== index || (origin !== run && index > 0))
      this.emit("step", JSON.parse(frame.stepJson));
    const move = ended?.type === "move" ? ended.move : undefined;
    if (typeof move !== "object" || !("answer" in move) || !frame.practice) return;
    const { score, verdict, isOver } = frame.practice;
    // "ask" is what follows an answer that did not count.
    if (verdict !== "ask")
      this.emit("practice", { ...score, verdict, done: isOver } as PracticeResult);
  }

  emit(type: string, detail: unknown): void {
    this.#target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
