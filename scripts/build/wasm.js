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

const OPTIMISE = [
  "-Oz",
  // The first kilobyte of memory is the far end of the stack, so no sum of addresses wraps into it.
  "--low-memory-unused",
  // Functions with like names have like code, and compress better side by side.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

// At opt-level z nothing is inlined, which makes stepping half as slow again. A little inlining costs 4 KB.
const INLINE = ["-C", "llvm-args=-inline-threshold=25"];

/**
 * Compiles the crate for the player, and again for the small figure. A quick build leaves the second
 * out, as the small figure also runs on the player's wasm.
 */
export async function buildWasm() {
  mkdirSync(generated, { recursive: true });
  // The crate type is given here, so that Rust programs that use the crate build no wasm library.
  const library = ["--lib", "--crate-type", "cdylib", "--features", "wasm"];
  compile("unchoose", isQuick ? library : [...library, "--", ...INLINE], "packed-wasm");
  if (!isQuick)
    compile("queens", ["--bin", "queens", "--features", "queens-only"], "packed-queens");
}

/**
 * Writes a target's bindings and its optimised wasm to www/generated.
 * @param {string} name
 * @param {string[]} target The arguments that pick it for cargo.
 * @param {string} packedName The module that holds the wasm as text.
 */
function compile(name, target, packedName) {
  const profile = isQuick ? "wasm-quick" : "wasm";
  // Panic messages name source files, and should not name the folders of whoever built them.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const remap = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${cargoHome}=`])}`;
  const options = ["--profile", profile, "--target", WASM_TARGET, "--config", remap];
  run("cargo", "rustc", "--locked", "--package", "unchoose", ...options, ...target);

  const { target_directory } = JSON.parse(
    ask("cargo", "metadata", "--no-deps", "--format-version", "1") ?? "{}",
  );
  const compiled = join(target_directory, WASM_TARGET, profile, `${name}.wasm`);
  const raw = join(root, "build/wasm");
  run("cargo", "run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, raw);

  for (const file of [`${name}.js`, `${name}.d.ts`])
    copyFileSync(join(raw, file), join(generated, file));
  const wasm = join(generated, `${name}.wasm`);
  (isQuick ? copyFileSync : optimise)(join(raw, `${name}_bg.wasm`), wasm);

  const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(join(generated, `${packedName}.ts`), `export default "${packed}" as string;\n`);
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
