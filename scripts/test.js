// Every check but the slow ones, from a fresh clone.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.js";
import { WASM_TARGET } from "./setup.js";
import { ask, root, run } from "./tools.js";

/**
 * @param {string} folder
 * @param {string} ending
 */
function filesIn(folder, ending) {
  return readdirSync(join(root, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
}

// The build sets up the tools, runs `tsc --strict` on www/, and holds the size limits.
await import("./build.js");
if (process.exitCode) process.exit();
if (!ask("cargo", "fmt", "--version") || !ask("cargo", "clippy", "--version")) {
  run("rustup", "component", "add", "rustfmt", "clippy");
}

run("cargo", "fmt", "--all", "--check");
const denyWarnings = ["--locked", "--", "--deny", "warnings"];
run("cargo", "clippy", "--workspace", "--all-targets", ...denyWarnings);
run(
  "cargo",
  "clippy",
  "--package",
  "unchoose",
  "--package",
  "kernel-check",
  "--features",
  "unchoose/wasm",
  "--target",
  WASM_TARGET,
  ...denyWarnings,
);
run("npx", "biome", "ci", "--error-on-warnings");
run("npx", "tsc", "--project", "scripts");

run("cargo", "test", "--locked");
run(process.execPath, "--test", "--test-reporter", "spec", ...filesIn("tests/node", ".test.js"));
process.env.CHROMIUM = await findChromium();
run("npx", "playwright", "test");
