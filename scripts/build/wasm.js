import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "../setup.js";
import { ask, root, run } from "../tools.js";

export const generated = join(root, "www/generated");

/**
 * What the player fetches only when it needs it, each by the paths of its Rust functions. A
 * problem's part has the problem's name. Whatever is not listed stays in the core.
 */
const PARTS = {
  "subset-sum": ["problems::subset_sum"],
  permutations: ["problems::permutations"],
  sudoku: ["problems::sudoku", "sudokuPuzzles"],
  "knights-tour": ["problems::knights_tour"],
  custom: ["problems::custom", "wasm::script"],
  forgetful: ["queens::forgetful"],
  tree: ["Session>::tree"],
  svg: ["sceneSvg"],
};

/** `unchoose` is the whole module: the core and every part in one. */
export const WASM_FILES = ["unchoose", "core", ...Object.keys(PARTS)].map((name) => `${name}.wasm`);

const OPTIMISE = ["-Oz", "--strip-debug", "--strip-producers", "--strip-target-features"];

/** Compiles the crate, and writes its bindings and the optimised wasm to www/generated. */
export async function buildWasm() {
  // Panic messages name source files, and should not name the folders of whoever built them.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const remap = `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${cargoHome}=`])}`;
  // The crate type is given here, so that Rust programs that use the crate build no wasm library.
  const library = ["--lib", "--crate-type", "cdylib", "--features", "wasm", "--profile", "wasm"];
  // LLVM would merge equal functions under one name, and a part could then take away one that the
  // core calls. wasm-opt merges them after the split. The variable lets stable Rust take the flag.
  process.env.RUSTC_BOOTSTRAP = "unchoose";
  const flags = ["--config", remap, "--", "-Zmerge-functions=disabled"];
  run("cargo", "rustc", "--locked", ...library, "--target", WASM_TARGET, ...flags);
  delete process.env.RUSTC_BOOTSTRAP;

  const { target_directory } = JSON.parse(
    ask("cargo", "metadata", "--no-deps", "--format-version", "1") ?? "{}",
  );
  const compiled = join(target_directory, WASM_TARGET, "wasm/unchoose.wasm");
  const parts = Object.entries(PARTS).map(([name, paths]) => `${name}=${paths}`);
  const raw = join(root, "build/wasm");
  run("cargo", "run", "--locked", "--quiet", "--package", "bindgen", "--", compiled, raw, ...parts);

  mkdirSync(generated, { recursive: true });
  for (const file of ["unchoose.js", "unchoose.d.ts"])
    copyFileSync(join(raw, file), join(generated, file));
  copyFileSync(join(raw, "unchoose_bg.wasm"), join(raw, "unchoose.wasm"));
  for (const file of WASM_FILES) optimise(join(raw, file), join(generated, file));

  const packed = gzipSync(readFileSync(join(generated, "unchoose.wasm")), { level: 9 }).toString(
    "base64",
  );
  writeFileSync(join(generated, "packed-wasm.ts"), `export default "${packed}" as string;\n`);
  // Written out in full, as bundlers find files by this very expression.
  const addresses = WASM_FILES.map(
    (file) => `"${file.slice(0, -5)}": () => new URL("./${file}", import.meta.url)`,
  );
  writeFileSync(
    join(generated, "wasm-files.ts"),
    `export default { ${addresses} } as Record<string, () => URL>;\n`,
  );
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
  const stampFile = `${output}.stamp`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  run(
    process.execPath,
    join(root, "node_modules/binaryen/bin/wasm-opt"),
    input,
    ...OPTIMISE,
    "--output",
    output,
  );
  writeFileSync(stampFile, stamp);
}
