// `deeper`, `maximize`, `minimize` and `bound`, in rules of the reader's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Search } from "../../dist/index.js";

await init();

let seed = 1;
function random(size) {
  seed = (seed * 48271) % 2147483647;
  return seed % size;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Subsets in loop form: every path is an answer. */
const subsets = (count) => ({
  deeper: true,
  choices: (path) => [...Array(count).keys()].slice((path.at(-1) ?? -1) + 1),
  fail: () => false,
  success: () => true,
});

/** The cheapest way to give each worker a job of their own. */
function assignment(costs) {
  const cost = (path) => sum(path.map(({ job }, worker) => costs[worker][job]));
  return {
    choices: () => costs.map((_, job) => ({ job })),
    fail: (path) => path.slice(0, -1).some(({ job }) => job === path.at(-1).job),
    success: (path) => path.length === costs.length,
    minimize: cost,
    bound: cost,
  };
}

const cheapest = ([row, ...rest]) =>
  row
    ? Math.min(
        ...row.map(
          (cost, job) => cost + cheapest(rest.map((it) => it.filter((_, at) => at !== job))),
        ),
      )
    : 0;

const randomCosts = (size) =>
  Array.from({ length: size }, () => Array.from({ length: size }, () => random(40) / 4));

test("with deeper, every subset is a solution and no path is a dead end", () => {
  const search = new Search({ problem: subsets(3) });
  const found = [...search]
    .filter(({ kind }) => kind === "solution")
    .map(({ path }) => path.join(""));
  assert.deepEqual(found, ["", "0", "01", "012", "02", "1", "12", "2"]);
  assert.deepEqual(
    [search.stats.deadEnds, search.current.kind, search.best],
    [0, "exhausted", null],
  );
  assert.equal([...new Search({ problem: subsets(3), find: "first" })].length, 1);
});

test("the last solution is the optimum that brute force finds", () => {
  for (let run = 0; run < 40; run++) {
    const costs = randomCosts(1 + random(5));
    const search = new Search({ problem: assignment(costs) });
    const { path, index } = [...search].findLast(({ kind }) => kind === "solution");
    assert.deepEqual([search.best, search.path], [{ path, value: cheapest(costs), index }, []]);

    const values = costs[0].map((cost) => cost - 4);
    const gain = new Search({
      problem: { ...subsets(values.length), maximize: (path) => sum(path.map((it) => values[it])) },
    });
    gain.seek(Infinity);
    assert.equal(gain.best.value, sum(values.filter((value) => value > 0)));
  }
});

test("a step, its sentence and the best so far are the same however they are reached", () => {
  const problems = [
    assignment(randomCosts(4)),
    subsets(4),
    { ...subsets(5), maximize: (path) => sum(path) % 9, bound: (path) => 10 - path.length },
  ];
  for (const problem of [...problems, "knapsack", "colouring"]) {
    for (const order of ["check-first", "place-first"]) {
      const search = new Search({ problem, order });
      const state = (step) => [step, search.narration, search.best, search.stats];
      const states = [state(null), ...Array.from(search, state)];
      for (let index = states.length - 2; index >= 0; index--)
        assert.deepEqual(state(search.back()), states[index]);
      for (let turn = 0; turn < 60; turn++) {
        const index = random(states.length - 1);
        assert.deepEqual(state(search.seek(index)), states[index]);
        assert.deepEqual(state(search.next().value), states[index + 1]);
      }
    }
  }
});

test("the sentences give the values", () => {
  const sentences = (problem) => {
    const search = new Search({ problem: { ...problem, label: ({ job }) => `job ${job}` } });
    return Array.from(search, () => search.narration);
  };
  const problem = assignment([
    [0.1, 7],
    [2, 0.2],
  ]);
  assert.ok(sentences(problem).includes("A new best, with the value 0.3: [job 0, job 1]."));
  assert.ok(
    sentences(problem).includes("With job 1, the value is at least 7, and the best so far is 0.3."),
  );
  assert.ok(
    sentences({ ...problem, bound: undefined }).includes(
      "The path is complete, but its value, 9, does not beat the best so far, 0.3.",
    ),
  );
});

test("find may still be all, and the best needs exactly one objective", () => {
  const problem = assignment(randomCosts(3));
  const search = new Search({ problem, find: "all" });
  search.seek(Infinity);
  assert.deepEqual([search.stats.solutions, search.best], [6, null]);
  assert.throws(() => new Search({ problem: { ...problem, maximize: sum } }), /not both/);
  assert.throws(() => new Search({ problem: subsets(2), find: "best" }), /maximize or minimize/);
});

test("a node is one node, however its accent was saved", () => {
  const search = new Search({ problem: "colouring", graph: "Le\u00f3n-Lugo, Leo\u0301n-Soria" });
  search.advanceTo("solution");
  assert.deepEqual(
    search.path.map(({ node }) => node),
    ["Le\u00f3n", "Lugo", "Soria"],
  );
});

test("the knapsack and colouring take arrays", () => {
  const bag = new Search({
    problem: "knapsack",
    weights: [5, 4, 3],
    values: [10, 40, 30],
    capacity: 7,
  });
  bag.seek(Infinity);
  assert.deepEqual([bag.best.path, bag.best.value], [[false, true, true], 70]);
  const map = new Search({
    problem: "coloring",
    graph: [
      ["a\\", "b"],
      ["b", 3],
    ],
    colors: 2,
  });
  assert.deepEqual(map.advanceTo("solution").path, [
    { node: "a\\", colour: 0 },
    { node: "b", colour: 1 },
    { node: "3", colour: 0 },
  ]);
});
