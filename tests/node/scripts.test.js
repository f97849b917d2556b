import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { withoutShell } from "../../scripts/tools.js";

test("npx, laid out as on Windows, gets a path with a space in one piece", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "Program Files "));
  const path = process.env.PATH;
  t.after(() => {
    process.env.PATH = path;
    rmSync(folder, { recursive: true });
  });
  const bin = join(folder, "node_modules/npm/bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(folder, "npx.cmd"), "");
  writeFileSync(join(bin, "npx-cli.js"), "console.log(JSON.stringify(process.argv.slice(2)))");
  process.env.PATH = folder;

  const args = ["tsc", "--outDir", "C:\\My Projects\\unchoose"];
  assert.deepEqual(JSON.parse(execFileSync(...withoutShell("npx", args, "win32"))), args);
});
