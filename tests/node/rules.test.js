// Problems of the reader's own, good and bad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Search } from "../../dist/index.js";

await init();

const bits = {
  choices: () => [0, 1],
  fail: (path) => path.join("").endsWith("11") && "two ones touch",
  success: (path) => path.length === 4,
};

test("three rules get every step, with their own reasons", () => {
  const search = new Search({ problem: bits });
  const solutions = [...search]
    .filter(({ kind }) => kind === "solution")
    .map(({ path }) => path.join(""));
  assert.deepEqual(solutions, ["0000", "0001", "0010", "0100", "0101", "1000", "1001", "1010"]);
  search.seek(0);
  search.advanceTo("prune");
  assert.deepEqual(
    [search.narration, search.text],
    ["1 fails in place 3: two ones touch", "0 0 1"],
  );
});

test("seek and back agree with stepping, when the choices depend on the path", () => {
  const problem = {
    limit: 5,
    choices: (path) =>
      [{ from: path.length }, 'é"', [path.length, null], 0.5].slice(path.length % 3),
    fail: (path) => path.length > 1 && typeof path.at(-1) === typeof path.at(-2),
    success(path) {
      return path.length === this.limit;
    },
  };
  for (const order of ["check-first", "place-first"]) {
    const steps = [null, ...new Search({ problem, order })];
    const search = new Search({ problem, order });
    for (let turn = 1; turn < 300; turn++) {
      const index = 1 + ((turn * 7919) % (steps.length - 1));
      assert.deepEqual([search.seek(index), search.back()], [steps[index], steps[index - 1]]);
    }
  }
});

test("a rule may spoil the path that it is handed", () => {
  const spoiling = (rule) => (path) => [rule(path), path.fill("spoilt"), path.push(7)][0];
  const problem = {
    choices: spoiling(bits.choices),
    fail: spoiling(bits.fail),
    success: spoiling(bits.success),
  };
  assert.deepEqual([...new Search({ problem })], [...new Search({ problem: bits })]);
});

const atDepthTwo = (rule, misbehave) => (path) =>
  path.length === 2 ? misbehave() : bits[rule](path);
const boom = () => {
  throw new TypeError("boom");
};
let current;
const BAD = {
  "a throw": [
    { fail: atDepthTwo("fail", boom) },
    2,
    'The rule fail, given the path [0,0], threw "TypeError: boom".',
  ],
  "choices that are no list": [
    { choices: atDepthTwo("choices", () => "ab") },
    4,
    "returned ab, which is not a list",
  ],
  "a Set of choices": [
    { choices: atDepthTwo("choices", () => new Set([0, 1])) },
    4,
    "returned Set { 0, 1 }, which is not a list but a Set. Write [...set].",
  ],
  "an iterator of choices": [
    { choices: atDepthTwo("choices", () => [0, 1].keys()) },
    4,
    "Spread it into one",
  ],
  "an object of choices": [
    { choices: atDepthTwo("choices", () => ({ a: [1, "b"] })) },
    4,
    'returned { a: [1, "b"] }, which is not a list.',
  ],
  "choices with no return": [
    { choices: atDepthTwo("choices", () => {}) },
    4,
    "Is a return missing?",
  ],
  "a choice with a gap": [
    { choices: atDepthTwo("choices", () => [[0, undefined]]) },
    4,
    "the choice [0, undefined], but",
  ],
  "a choice that is nested too deep": [
    { choices: atDepthTwo("choices", () => [[[[[[[[[[0]]]]]]]]]]) },
    4,
    "nested too deep",
  ],
  "a choice that is too big": [
    { choices: atDepthTwo("choices", () => ["é".repeat(250)]) },
    4,
    "up to 500 bytes",
  ],
  "a thrown object": [
    {
      fail: atDepthTwo("fail", () => {
        throw { code: 7 };
      }),
    },
    2,
    'threw "{ code: 7 }"',
  ],
  "a success with no return": [
    {
      success: (path) => {
        path.at(-1);
      },
    },
    1000,
    "The rule success seems to have no return.",
  ],
  "a value that is no number": [
    { maximize: () => "7" },
    8,
    'maximize, given the path [0,0,0,0], returned "7", which is not a number',
  ],
  "too many choices": [
    { choices: atDepthTwo("choices", () => Array(1001).fill(0)) },
    4,
    "the limit is 1,000",
  ],
  "a choice that is not plain": [
    { choices: atDepthTwo("choices", () => [new Map()]) },
    4,
    "must be plain data",
  ],
  "a choice that JSON would change": [
    { choices: atDepthTwo("choices", () => [[Number.NaN]]) },
    4,
    "must be plain data",
  ],
  "a promise": [
    { success: atDepthTwo("success", async () => true) },
    4,
    "The rule success, given the path [0,0], returned a promise",
  ],
  "a call back into the search": [
    { fail: atDepthTwo("fail", () => current.next()) },
    2,
    "may not use the search",
  ],
  "disposing of the search": [
    { fail: atDepthTwo("fail", () => current.dispose()) },
    2,
    "may not use the search",
  ],
  "no end": [
    { success: () => false },
    1000,
    "path [0,0,0,0,0,0,0,0,0,0,0,…,0], would make the path longer than 500",
  ],
};

for (const [name, [rules, lastGood, message]] of Object.entries(BAD)) {
  test(`${name} is named, and the search stays at its last good step`, () => {
    for (const move of [
      (search) => [...search],
      (search) => search.seek(1e6),
      (search) => search.advanceTo("solution"),
    ]) {
      current = new Search({ problem: { ...bits, ...rules } });
      for (let again = 0; again < 2; again++) {
        assert.throws(
          () => move(current),
          (error) => error.message.includes(message) || assert.fail(error.message),
        );
        assert.deepEqual(
          [current.index, current.current.kind, current.path.length],
          [lastGood, "explore", lastGood / 2],
        );
      }
      assert.equal(current.back().kind, "choose");
    }
  });
}

test("a missing rule is named", () => {
  assert.throws(
    () => new Search({ problem: { ...bits, fail: undefined } }),
    /The rule fail is missing/,
  );
});

test("an answer that changes on replay is noticed", () => {
  let isLenient = false;
  const search = new Search({
    problem: { ...bits, fail: (path) => !isLenient && bits.fail(path) },
  });
  search.advanceTo("prune");
  search.next();
  isLenient = true;
  const before = search.current;
  assert.throws(
    () => search.back(),
    /The rule fail, given the path \[0,0,1,1\], changed its answer/,
  );
  assert.deepEqual(search.current, before);
});

test("rules that answer at random give errors, but never break the engine", () => {
  let seed = 1;
  const random = (size) => {
    seed = (seed * 48271) % 2147483647;
    return seed % size;
  };
  const problem = {
    choices: () => [...Array(random(5)).keys()],
    fail: () => random(3) === 0,
    success: () => random(9) === 0,
  };
  const outcome = (search) => {
    try {
      search.seek(random(600));
      return search.svg().slice(0, 4);
    } catch (error) {
      return error.message.slice(0, 8);
    }
  };
  const outcomes = new Set();
  for (let run = 0; run < 120; run++) {
    const extras =
      run % 3 ? {} : { deeper: run % 4 < 2, minimize: () => random(9), bound: () => random(9) };
    const order = run % 2 ? "place-first" : "check-first";
    const search = new Search({ problem: { ...problem, ...extras }, order });
    for (let move = 0; move < 20; move++) outcomes.add(outcome(search));
  }
  assert.deepEqual([...outcomes].sort(), ["<svg", "The rule"]);
});

test("an error's cause is what the rule threw", () => {
  const thrown = new RangeError("mine");
  const fail = () => {
    throw thrown;
  };
  for (const move of [(search) => search.next(), (search) => search.seek(9)]) {
    const search = new Search({ problem: { ...bits, fail } });
    assert.throws(
      () => move(search),
      (error) => error.cause === thrown,
    );
  }
  const search = new Search({ problem: { ...bits, choices: () => 1 } });
  assert.throws(
    () => search.next(),
    (error) => !("cause" in error),
  );
});

test("fail and success may answer no by returning nothing", () => {
  const problem = {
    choices: bits.choices,
    fail() {},
    success(path) {
      if (path.length === 2) return true;
    },
  };
  const search = new Search({ problem });
  search.seek(Infinity);
  assert.equal(search.stats.solutions, 4);
});

test("a search whose success has no return says so at its end", () => {
  const search = new Search({
    problem: { ...bits, choices: (path) => (path.length ? [] : [0]), success() {} },
  });
  search.seek(Infinity);
  assert.match(search.narration, /success never said yes. It seems to have no return/);
});

test("members that only share a name with an optional rule do no harm", () => {
  const problem = { ...bits, level: 3, maximize: null, bound: boom, label: boom, picture: boom };
  assert.deepEqual([...new Search({ problem })], [...new Search({ problem: bits })]);
});

test("a rule that keeps its own list of used choices is noticed on the second run", () => {
  const used = new Set();
  const fail = (path) => used.has(path.at(-1)) || !used.add(path.at(-1));
  const success = (path) => path.length === 2;
  const search = new Search({ problem: { choices: () => [1, 2, 3], fail, success } });
  search.seek(Infinity);
  assert.throws(
    () => [search.seek(0), search.next()],
    /The rule fail, given the path \[1\], changed its answer/,
  );
});
