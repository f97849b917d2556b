// Every check but the slow ones, from a fresh clone.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { findChromium } from "./chromium.js";
import { setUp } from "./setup.js";
import { filesIn, root, run } from "./tools.js";

setUp();
// Most of the build keeps one core busy, so the Rust checks run beside it. Their output waits in a file.
const rustLog = join(root, "build/test-rust.log");
mkdirSync(join(root, "build"), { recursive: true });
const output = openSync(rustLog, "w");
const rust = spawn(process.execPath, [join(root, "scripts/test-rust.js")], {
  stdio: ["ignore", output, output],
});
const rustEnded = once(rust, "exit");
process.on("exit", () => rust.kill());

// The build runs `tsc --strict` on www/.
await import("./build.js");
run("npx", "biome", "ci", "--error-on-warnings");
run("npx", "tsc", "--project", "scripts");

const [status] = await rustEnded;
await new Promise((resolve) => process.stdout.write(readFileSync(rustLog), resolve));
if (status !== 0) process.exit(status ?? 1);

// Node would leave one core idle.
const options = [`--test-concurrency=${availableParallelism()}`, "--test-reporter=spec"];
run(process.execPath, "--test", ...options, ...filesIn("tests/node", ".test.js"));
process.env.CHROMIUM = await findChromium();
run("npx", "playwright", "test");
