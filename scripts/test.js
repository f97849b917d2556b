// Every check but the slow ones, from a fresh clone.

import { findChromium } from "./chromium.js";
import { WASM_TARGET } from "./setup.js";
import { ask, filesIn, run } from "./tools.js";

// The build sets up the tools, and runs `tsc --strict` on www/.
await import("./build.js");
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
