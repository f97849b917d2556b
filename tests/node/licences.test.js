import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/tools.js";

const read = (path) => readFileSync(join(root, path), "utf8");

for (const file of ["dist/LICENCES.txt", "dist/site/LICENCES.txt"]) {
  test(`${file} has the whole licence of what the bundles hold`, () => {
    const text = read(file);
    for (const licence of [
      "d3-zoom/LICENSE",
      "gifenc/LICENSE.md",
      "acorn/LICENSE",
      "magic-string/LICENSE",
      "@codemirror/view/LICENSE",
      "@lezer/python/LICENSE",
      "node-inspect-extracted/LICENSE",
      "lit-html/LICENSE",
    ]) {
      assert.match(text, new RegExp(`^${licence.replace(/\/LICENSE.*/, "")} \\d`, "m"));
      assert.ok(text.includes(read(`node_modules/${licence}`).trim()), licence);
    }
    assert.match(text, /^wasm-bindgen \d/m);
    assert.doesNotMatch(text, /^(esbuild|typescript|proptest) \d/m, "Tools are not bundled.");
  });
}

test("Python's notice holds its licences, and names the one version that package.json allows", () => {
  const notice = read("dist/site/python/NOTICE.txt");
  assert.match(notice, /Mozilla Public License Version 2\.0[\s\S]*Exhibit B/);
  assert.match(notice, /PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2[\s\S]*CWI LICENSE AGREEMENT/);
  const { pyodide } = JSON.parse(read("package.json")).devDependencies;
  assert.ok(notice.includes(`Pyodide ${pyodide},`), pyodide);
});
