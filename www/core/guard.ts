import { RULE_NAMES, type Rule, type Rules } from "./rules/types.js";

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

  /** The same rules, watched. What is not a function is left out, for Rust to miss. */
  watch(rules: Rules): object {
    const names = RULE_NAMES.filter((name) => typeof rules[name] === "function");
    const watched = names.map((name) => [name, this.#watched(rules, rules[name] as Rule)]);
    return { ...Object.fromEntries(watched), deeper: rules.deeper };
  }

  #watched(rules: Rules, rule: Rule): Rule {
    const watched: Rule = (...args) => {
      this.#isInRule = true;
      this.#wasEntered = false;
      try {
        const answer = rule.apply(rules, args);
        // The rule may have caught the refusal.
        if (this.#wasEntered) this.check();
        return answer;
      } finally {
        this.#isInRule = false;
      }
    };
    return Object.assign(watched, { toString: () => String(rule) });
  }
}
