// `label`, `level` and `picture`, in rules of the reader's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Search } from "../../dist/index.js";

await init();

const bits = {
  choices: () => [0, 1],
  fail: (path) => path.join("").endsWith("11") && "two ones touch.",
  success: (path) => path.length === 3,
};

function at(index, rules) {
  const search = new Search({ problem: { ...bits, ...rules } });
  search.seek(index);
  return search;
}

/** Every piece of text in a search's picture. */
function texts(search) {
  const pattern =
    /<text[^>]*font-size="(\d+)"[^>]*fill="([^"]*)"[^>]*translate\((-?\d+) (-?\d+)\)[^>]*>([^<]*)</g;
  return Array.from(search.svg().matchAll(pattern), ([, size, fill, x, y, text]) => ({
    text,
    fill,
    size: Number(size),
    at: `${x},${y}`,
  }));
}

const written = (search) =>
  texts(search)
    .map(({ text }) => text)
    .join(" ");

test("label and level name the choice and the depth", () => {
  const names = {
    label: (bit, path) => `${bit ? "on" : "off"}/${path.length}`,
    level: (depth) => ["hall", "stairs"][depth],
  };
  assert.deepEqual(
    [1, 3, 5].map((index) => at(index, names).narration),
    ["Choose off/0 for hall.", "Choose off/1 for stairs.", "Choose off/2 for place 2."],
  );
  assert.equal(at(3, names).text, "off/0 off/1");
});

test("a row shows its cells, and their text stays text", () => {
  const picture = (path) => ({
    row: [...path, null, "<b>&", { text: 7, note: "kg", colour: "Gray" }],
  });
  assert.equal(written(at(3, { picture })), "0 0 &lt;b&gt;&amp; 7 kg");
});

test("a grid marks the cell that the step changes, also for a choice that fails", () => {
  const picture = (path) => ({
    grid: [0, 1, 2].map((row) => [0, 1].map((bit) => path[row] === bit && "x")),
  });
  const search = at(0, { picture });
  search.advanceTo("prune");
  const crosses = texts(search).filter(({ text }) => text === "x");
  assert.deepEqual(
    crosses.map(({ at }) => at),
    ["50,50", "150,150", "150,250"],
  );
  assert.deepEqual(
    crosses.map(({ fill }) => fill === crosses[0].fill),
    [true, true, false],
  );
});

test("a graph keeps its nodes in place, and names their colours", () => {
  const picture = ([a, b, c]) => ({
    graph: { a: { colour: a }, b: { colour: b }, c: { colour: c } },
    edges: [
      ["a", "b"],
      ["b", "c", 12],
    ],
  });
  assert.equal(written(at(3, { picture })), "12 a red b red c");
  const blank = (index) => texts(at(index, { picture })).find(({ text }) => text === "c").at;
  assert.equal(blank(0), blank(3));
});

test("with no picture, an object's fields are large enough to read at any depth", () => {
  const rules = {
    choices: (path) => [{ row: path.length, col: 8, digit: 4 }],
    fail() {},
    success: (path) => path.length === 81,
  };
  const shown = texts(at(161, rules));
  assert.deepEqual(
    shown.slice(-4, -1).map(({ text }) => text),
    ["row 80", "col 8", "digit 4"],
  );
  assert.ok(shown.every(({ size }) => size >= 30));
});

for (const [rules, words] of [
  [{ picture() {} }, "Is a return missing?"],
  [{ picture: (path) => path }, "a picture is an object with a row, a grid or a graph"],
  [{ picture: () => ({ row: Array(101) }) }, "too large a picture"],
  [{ picture: () => ({ row: [{ row: 1 }] }) }, "gave the cell { row: 1 }"],
  [{ picture: () => ({ row: [{ colour: "mauve" }] }) }, "gave the colour mauve"],
  [{ picture: () => ({ graph: { a: 1 }, edges: [["a", "z"]] }) }, "an edge to z"],
  [{ label: (bit) => ({ bit }) }, "The rule label, given the path [], gave { bit: 0 } where text"],
  [{ level: (depth) => depth.name.length }, "The rule level, given the path [], threw"],
]) {
  test(`the board says "${words}", and the search goes on`, () => {
    const search = at(1, rules);
    assert.ok(written(search).includes(words), written(search));
    assert.deepEqual([...search], [...at(1, {})]);
  });
}

test("the weights of edges that cross do not cover each other", () => {
  const names = [..."abcdef"];
  const edges = names.flatMap((a, i) => names.slice(0, i).map((b) => [a, b, 9]));
  const picture = () => ({ graph: Object.fromEntries(names.map((name) => [name, null])), edges });
  const weights = texts(at(0, { picture })).filter(({ text }) => text === "9");
  const points = weights.map(({ at }) => at.split(",").map(Number));
  const gaps = points.flatMap(([x, y], i) =>
    points.slice(0, i).map(([u, v]) => Math.hypot(x - u, y - v)),
  );
  assert.equal(weights.length, 15);
  assert.ok(Math.min(...gaps) > weights[0].size);
});
