import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../tools.js";
import { generated, isQuick } from "./wasm.js";

const FIRST_FRAME_LIMIT = 160_000;
const STANDALONE_LIMIT = 200_000;

/** Prints the gzipped sizes, and fails the build if either is past its limit. */
export async function checkSizes() {
  if (isQuick) return;
  /** @type {import("esbuild").Metafile} */
  const { outputs } = JSON.parse(readFileSync(join(generated, "modules.json"), "utf8"));
  const firstFrame = new Set(["dist/unchoose.wasm", "dist/player.js"]);
  for (const file of firstFrame) {
    for (const { path, kind } of outputs[file]?.imports ?? [])
      if (kind === "import-statement") firstFrame.add(path);
  }
  report("module build, first frame", [...firstFrame], FIRST_FRAME_LIMIT);
  report("standalone.js", ["dist/standalone.js"], STANDALONE_LIMIT);
}

/**
 * @param {string} name
 * @param {string[]} files
 * @param {number} limit
 */
function report(name, files, limit) {
  const size = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(root, file))).length,
    0,
  );
  console.log(
    `${name}: ${size.toLocaleString("en")} bytes gzipped (limit ${limit.toLocaleString("en")})`,
  );
  if (size > limit) process.exitCode = 1;
}
