// Findings and clues on programs that the rules were not worked out on.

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

test("given the right answer, the first notes of most faulty programs are on a faulty line", async (t) => {
  const [notFirst, notInThree] = [[], []];
  for (const { name, language, call, source, fixed, lines } of faulty) {
    const repaired = await outcomeOf(fixed, { language, call });
    assert.deepEqual([repaired.error, repaired.findings], [null, []], name);
    const { notes } = await outcomeOf(source, { language, call, expected: repaired.result });
    const place = notes.findIndex(({ line }) => lines.includes(line));
    if (place !== 0) notFirst.push(name);
    if (place < 0 || place > 2) notInThree.push(name);
  }
  t.diagnostic(`Of ${faulty.length}, not first: ${notFirst}; not in three: ${notInThree}`);
  assert.deepEqual(notInThree, []);
  assert.deepEqual(notFirst, []);
});

test("odd but correct programs get no finding, though no answer is expected", async () => {
  const accused = [];
  for (const { name, language, call, source } of correct) {
    const { error, findings } = await outcomeOf(source, { language, call });
    assert.equal(error, null, name);
    if (findings.length > 0) accused.push(name);
  }
  assert.deepEqual(accused, []);
});
