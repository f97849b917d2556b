import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { root } from "../../../scripts/tools.js";

export const ESBUILD = join(root, "node_modules/.bin/esbuild");
export const TSC = join(root, "node_modules/.bin/tsc");

// `npm run` and `node --test` leave variables that would tie a child to this project and this run.
const OURS = /^(npm_(package_|lifecycle_|config_local_prefix)|NODE_TEST_CONTEXT)/;
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  npm_config_audit: "false",
  npm_config_fund: "false",
};

const made = [];
process.on("exit", () => {
  for (const path of made) rmSync(path, { recursive: true, force: true });
});

/** Somebody else's project: a folder outside the checkout, removed when the process ends. */
export class Folder {
  path = realpathSync(mkdtempSync(join(tmpdir(), "unchoose-")));
  env = { ...ENV };

  constructor(files = {}) {
    made.push(this.path);
    this.write(files);
  }

  /** Takes contents by file name. An object is written as JSON. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const file = join(this.path, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    }
  }

  /** Resolves to a program's output. If it fails, the error holds all that it printed. */
  async run(program, ...args) {
    const options = { cwd: this.path, env: this.env, maxBuffer: 2 ** 26, timeout: 900_000 };
    try {
      return (await promisify(execFile)(program, args, options)).stdout.trim();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }
}
