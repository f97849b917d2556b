// What the element and its panels are told, as functions of the controller's state.

import { applies, type Display, entryOf, specOf, textsOf } from "../core/options.js";
import { isPractising, problemOf, type State, wordingOf } from "../core/state.js";
import {
  inWords,
  type Message,
  type Refusal,
  reasonOf,
  speaker,
  type Wording,
} from "../core/text.js";
import type { OptionFault } from "../core/types.js";
import type { Context } from "../panels/context.js";

type Facts = Omit<Context, "rules" | "palette" | "actions" | "host" | "own">;

const NO_PRACTICE: Message = {
  id: "practice.unavailable",
  args: { undo: { option: "undo" }, versus: { option: "versus" } },
};

/** `notice` shows if nothing worse is wrong. */
export function factsOf(
  state: State & { display: Display },
  language: Wording,
  notice?: string,
): Facts {
  const { frame, display, jump, origin, isPlaying = false, wasStopped = false } = state;
  const say = speaker(wordingOf(state, language));
  const cannotPractise = display.mode === "practice" && frame && !frame.practice;
  const fault = state.displayRefusal ?? state.searchRefusal ?? state.fault;
  const reason = fault ? reasonOf(fault) : cannotPractise ? NO_PRACTICE : undefined;
  return {
    frame,
    display,
    jump,
    isPlaying,
    wasStopped,
    say,
    settings: textsOf(state.settings),
    isPractice: isPractising(state),
    error: reason ? say(reason) : notice,
    run: origin,
  };
}

/** What was thrown, for a reader: an option goes by its control's label. */
export function faultOf(thrown: unknown, state: State, language: Wording): OptionFault | null {
  if (!thrown) return null;
  const wording = { ...wordingOf(state, language), usesLabels: true };
  return {
    option: (thrown as Refusal).option ?? null,
    message: inWords(reasonOf(thrown), wording),
  };
}

/** What a property reads as while its attribute is missing. `given` is the attribute `problem`. */
export function defaultOf(name: string, given: string | null, state: State): string {
  const problem = entryOf(given ?? specOf("problem")?.default)?.name ?? problemOf(state);
  const setting = state.settings.find((it) => it.name === name && it.isImplied);
  if (setting && problem === problemOf(state) && name !== "problem") return setting.value;
  const spec = specOf(name, problem);
  // Another problem's option reads as empty, unless its type has no empty value.
  const hasValue = applies(name, problem) || spec?.type === "word" || name === "n";
  return hasValue ? (spec?.default ?? "") : "";
}
