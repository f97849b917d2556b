// The checks that need other people's tools. Name files to run only those:
//   npm run test:slow -- tests/slow/recipes.test.js

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.js";
import { installSlowTools } from "./slow-tools.js";
import { root, run } from "./tools.js";

await import("./build.js");
if (process.exitCode) process.exit();
process.env.CHROMIUM = await findChromium();
installSlowTools();

const named = process.argv.slice(2);
const all = readdirSync(join(root, "tests/slow"))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => join("tests/slow", name));
// One file at a time, as each compiles or runs a browser.
const options = ["--test-concurrency", "1", "--test-reporter", "spec"];
run(process.execPath, "--test", ...options, ...(named.length > 0 ? named : all));
