import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "../setup.js";
import { ask, root, run } from "../tools.js";

export const generated = join(root, "www/generated");

/** A quick build is for working on the code. Its wasm is larger and slower. */
export const isQuick = process.argv.includes("--quick");

// Functions with like names have like code, and compress better side by side.
const OPTIMISE = [
  "-Oz",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

/** Compiles the crate, and writes its bindings and the optimised wasm to www/generated. */
export async function buildWasm() {
  const profile = isQuick ? "wasm-quick" : "wasm";
  // Panic messages name source files, and should not name the folders of whoever built them.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const remap = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${cargoHome}=`])}`;
  // The crate type is given here, so that Rust programs that use the crate build no wasm library.
  const library = ["--package", "unchoose", "--lib", "--crate-type", "cdylib", "--features", "wasm", "--profile", profile];
  run("cargo", "rustc", "--locked", ...library, "--target", WASM_TARGET, "--config", remap);

  const { target_directory } = JSON.parse(
    ask("cargo", "metadata", "--no-deps", "--format-version", "1") ?? "{}",
  );
  const compiled = join(target_directory, WASM_TARGET, profile, "unchoose.wasm");
  const raw = join(root, "build/wasm");
  run("cargo", "run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, raw);

  mkdirSync(generated, { recursive: true });
  for (const file of ["unchoose.js", "unchoose.d.ts"])
    copyFileSync(join(raw, file), join(generated, file));
  const wasm = join(generated, "unchoose.wasm");
  (isQuick ? copyFileSync : optimise)(join(raw, "unchoose_bg.wasm"), wasm);

  const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(join(generated, "packed-wasm.ts"), `export default "${packed}" as string;\n`);
}

/**
 * wasm-opt is slow, so it is skipped where its input has not changed.
 * @param {string} input
 * @param {string} output
 */
function optimise(input, output) {
  const stamp = createHash("sha256")
    .update(readFileSync(input))
    .update(OPTIMISE.join())
    .digest("hex");
  const cached = `${input}.${stamp}`;
  if (!existsSync(cached))
    run(
      process.execPath,
      join(root, "node_modules/binaryen/bin/wasm-opt"),
      input,
      ...OPTIMISE,
      "--output",
      cached,
    );
  copyFileSync(cached, output);
}
