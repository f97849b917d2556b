// Findings and clues on programs that were written after the rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "../../dist/trace.js";
import { correct, faulty } from "../support/unseen-programs.js";

/** The run's result, and its findings and clues in the order that the page shows them. */
async function outcomeOf(source, options) {
  const run = await trace(source, options);
  const { result, error, findings, clues } = run;
  run.dispose();
  return { result, error, findings, notes: [...findings, ...clues] };
}

test("given the right answer, the first notes of most faulty programs are on a faulty line", async () => {
  const [notFirst, notInThree] = [[], []];
  for (const { name, language, call, source, fixed, lines } of faulty) {
    const repaired = await outcomeOf(fixed, { language, call });
    assert.deepEqual([repaired.error, repaired.findings], [null, []], name);
    const { notes } = await outcomeOf(source, { language, call, expected: repaired.result });
    const place = notes.findIndex(({ line }) => lines.includes(line));
    if (place !== 0) notFirst.push(name);
    if (place < 0 || place > 2) notInThree.push(name);
  }
  // The misses are listed, so that a change to a rule shows what it gains and what it loses.
  assert.deepEqual(notInThree, ["shift for pop"]);
  assert.deepEqual(notFirst, [
    "start + 1 for i + 1",
    "closes too freely",
    "assignment as a test",
    "shift for pop",
    "arrays in a set",
  ]);
});

test("odd but correct programs get no finding with no answer expected, except an ambiguous one", async () => {
  const accused = [];
  for (const { name, language, call, source } of correct) {
    const { error, findings } = await outcomeOf(source, { language, call });
    assert.equal(error, null, name);
    if (findings.length > 0) accused.push(name);
  }
  // It keeps its marks on purpose, and is line for line a search for all routes that lacks an undo.
  assert.deepEqual(accused, ["one route to each exit"]);
});
