// Every program in tests/corpus, against its plain run and with faults put into it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { format } from "node:util";
import { loadPyodide } from "pyodide";
import { guessLanguage, readTrace, trace } from "../../dist/trace.js";
import { corpus } from "../support/trace-corpus.js";

import { framesOf } from "../support/trace-frames.js";

const python = await loadPyodide();
const runPython = python.runPython(`
import contextlib, io, json, sys, types
def run(source, call):
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    exec("from typing import *; from collections import *; from functools import cache", vars(main))
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, vars(main))
        result = eval(call or "None", vars(main))
    return json.dumps({"result": result, "output": output.getvalue()}, default=list)
run`);

async function runJavaScript(source, call) {
  let output = "";
  const log = (...values) => {
    output += `${format(...values)}\n`;
  };
  const script = `${source.replace(/^export (default )?/gm, "")}\n;return ${call ?? null}`;
  const result = await new Function("console", "module", script)({ log }, {});
  return JSON.stringify({ result, output });
}

const untraced = (language, source, call) =>
  (language === "python" ? runPython : runJavaScript)(source, call);

test("the corpus has at least 20 programs in each language", () => {
  for (const language of ["python", "javascript"])
    assert.ok(corpus.filter((program) => program.language === language).length >= 20);
});

for (const { name, language, source, call, faults } of corpus) {
  test(`${name} computes and prints what it does untraced, and gets no finding`, async () => {
    const plain = await untraced(language, source, call);
    const run = await trace(source, { language, call });
    assert.equal(guessLanguage(source), language);
    assert.deepEqual([run.error, run.truncated, run.findings], [null, false, []]);
    assert.deepEqual({ result: run.result, output: run.output }, JSON.parse(plain));

    const steps = [...run];
    assert.equal(steps.filter((step) => step.kind === "call").length, run.calls);
    assert.deepEqual([...(await readTrace(JSON.stringify(run)))], steps);
    for await (const { sentence } of framesOf(run))
      assert.doesNotMatch(sentence, /`…[[.`]|\{(name|value|line)\}/);
    // A line that calls a helper to un-choose has no step of its own that does so.
    const undoLines = faults.filter(({ kind }) => kind === "not-undone").map(({ line }) => line);
    for (const line of undoLines) {
      const opened = (step) => run.seek(step.index) && run.stack.map((frame) => frame.line);
      const undoes = (step) => step.role === "unchoose" && opened(step).includes(line);
      assert.ok(steps.some(undoes), `line ${line} un-chooses`);
    }
  });
}

test("each fault changes its program, and the corpus has many of both kinds", () => {
  for (const { name, source, faults } of corpus)
    for (const fault of faults) assert.notEqual(fault.source, source, `${name}:${fault.line}`);
  const kinds = corpus.flatMap(({ faults }) => faults.map(({ kind }) => kind));
  for (const kind of ["not-undone", "not-copied"])
    assert.ok(kinds.filter((it) => it === kind).length >= 20, kind);
});

test("a dropped undo or copy is named: always with an expected answer, and mostly without", async (t) => {
  const [missed, missedWithExpected] = [[], []];
  let count = 0;
  for (const { name, language, source: right, call, faults } of corpus) {
    if (faults.length === 0) continue;
    const { result, output } = JSON.parse(await untraced(language, right, call));
    const expectation = result === null ? { expectedOutput: output } : { expected: result };
    for (const { kind, variable, source } of faults) {
      const isNamed = ({ findings }) =>
        findings.some((it) => it.kind === kind && it.variable === variable);
      const checked = await trace(source, { language, call, ...expectation });
      checked.dispose();
      if (checked.check.passed || checked.check.reordered) continue;
      count++;
      if (!isNamed(checked)) missedWithExpected.push(`${name}: ${variable}`);
      const unchecked = await trace(source, { language, call });
      if (!isNamed(unchecked)) missed.push(`${name}: ${variable}`);
      unchecked.dispose();
    }
  }
  t.diagnostic(`Of ${count} that change the answer, ${count - missed.length} are named without it`);
  assert.deepEqual(missedWithExpected, []);
  // Without its undo, each of these does just what some correct program does.
  assert.deepEqual(missed, [
    "gold-mine.py: grid",
    "letter-tiles.js: count",
    "maze-marks.py: sol",
    "maze-one-way.py: path",
    "subset-sum.py: chosen",
  ]);
});
