// The recorder's Python is checked as the rest of the source is.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { MYPY, RUFF } from "../../scripts/slow-tools.js";
import { root } from "../../scripts/tools.js";

const SOURCE = "www/trace/python";
const CHECKS = {
  "ruff format": [RUFF, "format", "--diff"],
  "ruff check": [RUFF, "check"],
  mypy: [MYPY, "--strict", "--python-version", "3.14", "--cache-dir", "build/mypy"],
};

for (const [name, [program, ...args]] of Object.entries(CHECKS)) {
  test(`${name} finds nothing in ${SOURCE}`, () => {
    const run = spawnSync(program, [...args, SOURCE], { cwd: root, encoding: "utf8" });
    assert.equal(run.status, 0, run.error ?? run.stdout + run.stderr);
  });
}
