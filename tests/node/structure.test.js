// Data goes one way, so no circle of imports may join two top-level modules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { filesIn, root } from "../../scripts/tools.js";

const codeOf = (file) => readFileSync(join(root, file), "utf8").replace(/^\s*\/\/.*/gm, "");

/** The first name of each path in `a::b` or `{a::{b, c}, d}`. */
function firstNames(paths) {
  if (!paths.startsWith("{")) return paths.match(/^\w+/) ?? [];
  let flat = paths.slice(1, paths.indexOf(";"));
  while (flat.includes("{")) flat = flat.replace(/\{[^{}]*\}/g, "");
  return flat.split(",").flatMap((path) => path.match(/\w+/) ?? []);
}

/** Each import as `[from, to, file]`. A name that the root re-exports counts as its own module's. */
function rustImports() {
  const exports = [...codeOf("src/lib.rs").matchAll(/\buse (?:crate::)?(\w+)::([^;]+);/g)];
  const homes = new Map(
    exports.flatMap(
      ([, module, names]) =>
        names.match(/\w+(?=\s*(,|\}|$))/g)?.map((name) => [name, module]) ?? [],
    ),
  );
  return filesIn("src", ".rs").flatMap((file) => {
    const path = file
      .replace(/(\/mod)?\.rs$/, "")
      .split("/")
      .slice(1);
    const toRoot = new RegExp(`(?:\\bcrate::|^use (?:super::){${path.length}})(?=([^;]*;?))`, "gm");
    // A module may re-export a released name from `compat`, but may not use it.
    const code = codeOf(file).replace(/^pub use crate::compat::.*/gm, "");
    const names = [...code.matchAll(toRoot)].flatMap(([, paths]) => firstNames(paths));
    return names.map((name) => [path[0], homes.get(name) ?? name, file]);
  });
}

/** Imports of types count too. What the build generates is no module of ours. */
function typeScriptImports() {
  const moduleOf = (file) => file.split("/")[1].replace(/\.js$/, ".ts");
  const files = filesIn("www", ".ts").filter((file) => moduleOf(file) !== "generated");
  return files.flatMap((file) =>
    [...codeOf(file).matchAll(/(?:from |import[ (])"(\.[^"?]*)/g)].map(([, path]) => [
      moduleOf(file),
      moduleOf(posix.join(file, "..", path)),
      file,
    ]),
  );
}

/** The imports that lie on a circle. */
function inCircles(imports) {
  const reachedFrom = (start) => {
    const reached = new Set([start]);
    for (const module of reached)
      for (const [from, to] of imports) if (from === module) reached.add(to);
    return reached;
  };
  const guilty = imports.filter(([from, to]) => from !== to && reachedFrom(to).has(from));
  return [...new Set(guilty.map(([, to, file]) => `${file} imports ${to}`))];
}

for (const [folder, imports, [from, to]] of [
  ["src", rustImports(), ["problems", "engine"]],
  ["www", typeScriptImports(), ["player", "core"]],
]) {
  test(`no circle of imports joins two top-level modules of ${folder}`, () => {
    assert.deepEqual(inCircles(imports), []);
    assert.ok(inCircles([...imports, [to, from, "a test"]]).includes(`a test imports ${from}`));
  });
}
