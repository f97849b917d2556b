import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/tools.js";
import { PAGES, snippets } from "../support/docs.js";

for (const [name, code] of snippets("js")) {
  test(`${name} prints what its comments say`, () => {
    const expected = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, line]) => line);
    const env = { ...process.env, FORCE_COLOR: "0" };
    const options = { cwd: root, env, input: code, encoding: "utf8" };
    const printed = execFileSync(process.execPath, ["--input-type=module"], options);
    assert.deepEqual(printed.trimEnd().split("\n"), expected);
  });
}

test("every link in the docs leads to a file, and to its heading", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const [page, text] of PAGES) {
    const prose = text.replace(/^```.*?^```$/gms, "");
    for (const [link, file, hash] of prose.matchAll(/\]\((?!https:)([^#)]*)(?:#([^)]+))?\)/g)) {
      const target = file ? posix.join(dirname(page), file) : page;
      assert.ok(existsSync(join(root, target)), `${page}: ${link}`);
      const headings = PAGES.get(target)?.match(/(?<=^#+ ).*/gm) ?? [];
      assert.ok(!hash || headings.map(anchor).includes(hash), `${page}: ${link}`);
    }
  }
});

test("no npm command in the docs needs a shell that expands *", () => {
  const { name, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const archives = [...PAGES.values()].flatMap((text) => text.match(/[\w*.-]+\.tgz/g) ?? []);
  assert.deepEqual([...new Set(archives)], [`${name}-${version}.tgz`]);
});
