// Native tests only reach the kernel's portable path. These run its SIMD path, in wasm, beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import binaryen from "binaryen";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";

/** Builds tools/kernel-check. `rustflags`, if given, replace those in .cargo/config.toml. */
function build(name, rustflags) {
  const directory = join(ROOT, "target", `kernel-${name}`);
  const env = { ...process.env, RUSTFLAGS: rustflags, CARGO_ENCODED_RUSTFLAGS: undefined };
  const what = ["--package", "kernel-check", "--profile", "wasm", "--target", TARGET];
  execFileSync("cargo", ["build", "--quiet", ...what, "--target-dir", directory], {
    cwd: ROOT,
    env,
  });
  const bytes = readFileSync(join(directory, TARGET, "wasm", "kernel_check.wasm"));
  return { bytes, wasm: new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports };
}

const simd = build("simd");
const portable = build("portable", "-C target-feature=-simd128");

function counter({ wasm }, n) {
  const check = wasm.create(n);
  const figure = (index) => wasm.figure(check, index);
  return {
    parts: () => wasm.parts(check),
    part(index) {
      wasm.count_part(check, index);
      return { total: figure(0), unique: figure(1) };
    },
    branch(path, limit) {
      for (const column of path) wasm.push_column(check, column);
      if (!wasm.count_branch(check, limit)) return null;
      return { nodes: figure(0), deadEnds: figure(1), solutions: figure(2) };
    },
  };
}

/** A repeatable source of whole numbers below a bound. */
function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** A safe path of `length` queens, or fewer if it meets a dead end. */
function randomPath(n, length, random) {
  const path = [];
  const isSafe = (column) =>
    path.every((other, row) => other !== column && Math.abs(other - column) !== path.length - row);
  while (path.length < length) {
    const safe = [...Array(n).keys()].filter(isSafe);
    if (safe.length === 0) break;
    path.push(safe[random(safe.length)]);
  }
  return path;
}

test("only the SIMD build uses SIMD", () => {
  const text = ({ bytes }) => binaryen.readBinary(bytes).emitText();
  assert.ok(text(simd).includes("i8x16.swizzle"));
  assert.ok(!text(portable).includes("v128"));
});

test("both builds tally branches alike, on every size of board", () => {
  const random = seededRandom(1);
  const outcomes = { counted: 0, overLimit: 0 };
  for (let n = 1; n <= 32; n++) {
    const [fast, plain] = [counter(simd, n), counter(portable, n)];
    for (let round = 0; round < 60; round++) {
      const path = randomPath(n, n - random(Math.min(n, 18) + 1), random);
      const tally = fast.branch(path, 50_000);
      assert.deepEqual(tally, plain.branch(path, 50_000), `n = ${n}, path [${path}]`);
      outcomes[tally ? "counted" : "overLimit"]++;
    }
  }
  assert.ok(outcomes.counted > 1000 && outcomes.overLimit > 50, JSON.stringify(outcomes));
});

test("both builds count parts alike, on every size of board", () => {
  const random = seededRandom(2);
  for (let n = 1; n <= 20; n++) {
    const [fast, plain] = [counter(simd, n), counter(portable, n)];
    const parts = fast.parts();
    assert.equal(parts, plain.parts());
    for (let round = 0; round < Math.min(parts, n <= 16 ? 100 : 8); round++) {
      const part = random(parts);
      assert.deepEqual(fast.part(part), plain.part(part), `n = ${n}, part ${part}`);
    }
  }
});

test("the SIMD build gives the published counts", () => {
  for (const [n, total, unique] of [
    [8, 92, 12],
    [13, 73_712, 9_233],
    [15, 2_279_184, 285_053],
    [16, 14_772_512, 1_846_955],
  ]) {
    const fast = counter(simd, n);
    const sum = { total: 0, unique: 0 };
    for (let part = 0; part < fast.parts(); part++) {
      const counts = fast.part(part);
      sum.total += counts.total;
      sum.unique += counts.unique;
    }
    assert.deepEqual(sum, { total, unique }, `n = ${n}`);
  }
  assert.equal(counter(simd, 13).branch([], 10_000_000).nodes, 4_674_890);
});
