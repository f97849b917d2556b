import type { Rules } from "./types.js";

const REENTRY = "A rule may not use the search that is running it.";

/** Keeps a problem's rules out of their own search, which is in mid-step while they run. */
export class Guard {
  #isInRule = false;
  #wasEntered = false;

  /** Call this at every way in to the search. */
  check(): void {
    if (!this.#isInRule) return;
    this.#wasEntered = true;
    throw new Error(REENTRY);
  }

  /** The same rules, watched. What is not a function is passed on for Rust to refuse. */
  watch(rules: Rules): object {
    const watched = (name: keyof Rules): unknown =>
      typeof rules[name] === "function" &&
      ((path: unknown[]) => this.#run(() => rules[name](path)));
    return { choices: watched("choices"), fail: watched("fail"), success: watched("success") };
  }

  #run(rule: () => unknown): unknown {
    this.#isInRule = true;
    this.#wasEntered = false;
    try {
      const answer = rule();
      if (this.#wasEntered) throw new Error(REENTRY);
      return answer;
    } finally {
      this.#isInRule = false;
    }
  }
}
