// What "Write one" says of each program is what its recording holds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readTrace } from "../../dist/trace.js";
import { root } from "../../scripts/tools.js";

const read = (path) => readFileSync(join(root, "dist/site", path), "utf8");
const unindented = (code) => code.replace(/^ +/gm, "");

const RESULTS = {
  "base-case": "[[]]",
  loop: "[]",
  choose: "[]",
  explore: "[[1,2,2],[1,2,2],[1,2,2],[1,2,2]]",
  unchoose: "[[],[],[],[]]",
  copy: "[[1,2],[1],[2],[]]",
  "start-index": "[[1,2],[1,3],[2,3]]",
  "used-set": "[[1,2],[1,3],[2,1],[2,3],[3,1],[3,2]]",
  "equal-choices": "[[1,1],[1,2]]",
  "return-true": "[2,4]",
};
const items = [...read("learn.html").matchAll(/data-program="(.+?)"(.+?)<\/li>/gs)];

test("the lesson has a link for each program", () => {
  assert.deepEqual(
    items.map(([, program]) => program),
    Object.keys(RESULTS),
  );
});

for (const [, program, markup] of items) {
  for (const language of ["python", "javascript"]) {
    test(`${program} in ${language} has the lines that are quoted, and gives what is said`, async () => {
      const run = await readTrace(read(`lesson/${program}.${language}.json`));
      const [, quoted] = markup.match(new RegExp(`data-language="${language}">(.+?)</pre>`, "s"));
      const lines = quoted.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
      assert.ok(unindented(run.source).includes(unindented(lines)), lines);
      assert.equal(JSON.stringify(run.result), RESULTS[program]);
    });
  }
}
