// An answer was recorded that is not expected.

import type { Clue as RawClue } from "../../core/engine.js";
import { keyOf } from "../check.js";
import { spelled } from "../expected.js";
import type { CheckedRun } from "./checked-run.js";

const unordered = (answer: unknown): string =>
  Array.isArray(answer) ? String(answer.map(keyOf).sort()) : keyOf(answer);

export function whyExtra(run: CheckedRun, answer: unknown): RawClue | undefined {
  const { recorded, language, answers } = run;
  const [index] = run.stepsOf(answer);
  if (!index) return undefined;
  const text = spelled(answer, language);
  const wanted = Array.isArray(answers?.wanted) ? answers.wanted : [];
  const reordered = wanted.find((other) => unordered(other) === unordered(answer));
  const [other] = reordered === undefined ? [] : run.stepsOf(reordered);
  if (other) return recorded.repeatedAnswer(other, index, text, spelled(reordered, language));
  return recorded.extraAnswer(index, text);
}

export function extraAnswer(run: CheckedRun): RawClue[] {
  return run.check?.extra.slice(0, 1).flatMap((answer) => whyExtra(run, answer) ?? []) ?? [];
}
