import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Search } from "../../dist/index.js";
import {
  instrumented,
  listing,
  runJavaScript,
  testQueensListings,
  traced,
  VARIANTS,
} from "../support/listings.js";

testQueensListings("javascript");
testQueensListings("rust");

const MAX_STEPS = 4000;
const PROBLEMS = [
  { problem: "subset-sum", items: "4, 0, -3, 7, 7", target: "4" },
  { problem: "permutations", items: 'a, "b, ""c""", $&, d' },
  {
    problem: "sudoku",
    pick: "in-order",
    puzzle: readFileSync(new URL("../samples/grid.txt", import.meta.url), "utf8").replace(
      /\s/g,
      "",
    ),
  },
  { problem: "sudoku", pick: "fewest-first", puzzle: `1${".".repeat(39)}5${".".repeat(40)}` },
  { problem: "knights-tour", n: "4", start: "1,2", pick: "in-order" },
  { problem: "knights-tour", n: "5", start: "0,2", pick: "fewest-first" },
];

function firstSteps(search) {
  const steps = [];
  for (const step of search) if (steps.push(step) === MAX_STEPS) break;
  return steps;
}

function rulesOf(source) {
  return new Function(`${source}; return { choices, fail, success };`)();
}

for (const settings of PROBLEMS) {
  const rules = listing.rulesListing(settings).map(listing.plain).join("\n");

  test(`the JavaScript rules take the Rust problem's steps: ${settings.problem} ${settings.pick ?? ""}`, () => {
    for (const variant of VARIANTS) {
      const expected = firstSteps(new Search({ ...settings, ...variant }));
      assert.deepEqual(firstSteps(new Search({ problem: rulesOf(rules), ...variant })), expected);
    }
  });

  if (settings.problem === "sudoku" || settings.n === "5") continue;
  test(`the general routine takes the engine's steps: ${settings.problem}`, () => {
    for (const variant of VARIANTS) {
      const print = (kind) => `console.log("@${kind}", JSON.stringify(path));`;
      const routine = instrumented(
        listing.generalListing(variant),
        print,
        (it) => `if (!holds) ${it}`,
      );
      const expected = Array.from(new Search({ ...settings, ...variant }), ({ kind, path }) => [
        kind,
        JSON.stringify(path),
      ]);
      assert.deepEqual(traced(runJavaScript(`${rules}\n${routine}`)), expected);
    }
  });
}

test("the playground's other examples are right", () => {
  const example = (name) =>
    rulesOf(readFileSync(new URL(`../../www/listings/rules/${name}.js`, import.meta.url), "utf8"));
  assert.deepEqual([...new Search({ problem: example("queens") })], [...new Search({ n: 4 })]);
  // Chile, Bolivia and Argentina all touch, and their colours then fix the other two.
  const colourings = new Search({ problem: example("map-colouring") });
  colourings.seek(Infinity);
  assert.equal(colourings.stats.solutions, 6);
  assert.ok(colourings.stats.deadEnds > 0);
});
