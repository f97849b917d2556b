import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { countSolutions, init, memoryUsed, readPuzzles, Search } from "../../dist/index.js";

assert.throws(() => new Search(), /await init\(\)/);
await Promise.all([init(), init()]);

/** A recorded trace of the searches below would take hundreds of megabytes. */
function assertSmallMemory(limit) {
  assert.ok(memoryUsed() >= 2 ** 18 && memoryUsed() < limit, `${memoryUsed()} bytes`);
}

/** The workers that a task starts, each with how many batches it answered. It waits for their end. */
async function workersOf(task) {
  const workers = [];
  const watch = (worker) => {
    const seen = { batches: 0, ended: once(worker, "exit") };
    worker.on("message", (report) => report && seen.batches++);
    workers.push(seen);
  };
  process.on("worker", watch);
  await task(workers).finally(() => process.off("worker", watch));
  await Promise.all(workers.map(({ ended }) => ended));
  return workers;
}

test("memoryUsed follows the wasm's memory", () => {
  const before = memoryUsed();
  const searches = [];
  while (memoryUsed() === before && searches.length < 100_000) searches.push(new Search());
  for (const search of searches) search.dispose();
  assert.ok(memoryUsed() > before);
});

test("steps have the contract's shape", () => {
  const search = new Search({ n: 4, find: "first" });
  assert.deepEqual([search.index, search.current, search.path, search.done], [0, null, [], false]);
  assert.deepEqual(search.next(), {
    done: false,
    value: { index: 1, kind: "choose", depth: 0, choice: 0, path: [0] },
  });
  assert.deepEqual(search.seek(11), {
    index: 11,
    kind: "dead-end",
    depth: 2,
    choice: null,
    path: [0, 2],
  });
  assert.deepEqual(search.next().value, {
    index: 12,
    kind: "unchoose",
    depth: 1,
    choice: 2,
    path: [0],
  });
  assert.deepEqual(search.advanceTo("solution").path, [1, 3, 0, 2]);
  assert.deepEqual(search.stats, {
    tried: 26,
    chosen: 8,
    pruned: 18,
    unchosen: 4,
    deadEnds: 2,
    solutions: 1,
  });
  assert.equal(search.text, ".Q..\n...Q\nQ...\n..Q.");
  assert.deepEqual([search.done, search.next()], [true, { value: undefined, done: true }]);
});

test("the iterator agrees with the engine's own state, in every problem", () => {
  for (const problem of ["queens", "subset-sum", "permutations", "sudoku", "knights-tour"]) {
    for (const order of ["check-first", "place-first"]) {
      const [walker, seeker] = [new Search({ problem, order }), new Search({ problem, order })];
      for (const step of walker) {
        assert.deepEqual(seeker.seek(step.index), step);
        if (step.index % 7 === 0)
          assert.deepEqual([walker.back().index, walker.next().value], [step.index - 1, step]);
        if (step.index === 600) break;
      }
    }
  }
});

test("choices and text follow the contract", () => {
  const first = (options) => {
    const search = new Search(options);
    return [search.advanceTo("solution").path, search.text];
  };
  assert.deepEqual(first({ problem: "subset-sum", items: [3, -1, 5], target: 4 }), [
    [false, true, true],
    "-1 5",
  ]);
  assert.deepEqual(first({ problem: "permutations", items: ["a, b", 'c"'] }), [[0, 1], 'a, b c"']);
  assert.deepEqual(first({ problem: "knights-tour", start: [2, 2] })[0][0], { row: 2, col: 2 });
  assert.deepEqual(first({ problem: "knights-tour", start: { row: 0, col: 2 } })[0][0], {
    row: 0,
    col: 2,
  });
  assert.deepEqual(first({ problem: "sudoku" })[0][0], { row: 0, col: 3, digit: 1 });
  assert.equal(
    first({
      given: [
        [4, 1],
        [3, 3],
      ],
    })[0][4],
    1,
  );
});

test("break leaves the search where it is", () => {
  const search = new Search({ n: 4 });
  for (const step of search) if (step.kind === "dead-end") break;
  assert.equal(search.next().value.index, 12);
});

test("92 collected solutions differ, and later steps leave them alone", () => {
  const solutions = [...new Search()].filter(({ kind }) => kind === "solution");
  assert.equal(new Set(solutions.map(({ path }) => path.join())).size, 92);
  assert.deepEqual(solutions[0].path, [0, 4, 7, 5, 2, 6, 1, 3]);
  const search = new Search({ problem: "knights-tour" });
  search.next().value.path[0].row = 9;
  search.path[0].col = 9;
  assert.deepEqual(search.next().value.path, [{ row: 0, col: 0 }]);
});

test("moves stop at the ends", () => {
  const search = new Search({ n: 3 });
  assert.deepEqual([search.back(), search.advanceTo("solution"), search.done], [null, null, true]);
  const last = search.current;
  assert.deepEqual(
    [search.seek(1e300), search.advanceTo(last.kind), search.seek(0)],
    [last, null, null],
  );
});

test("bad input throws an Error that names it, and the next good value works", () => {
  for (const n of ["", 0, -1, 4.5, "abc", 33, 4294967300, Number.NaN, null, true, [4], {}]) {
    assert.throws(() => new Search({ n }), {
      name: "Error",
      message: /^n must be a whole number from 1 to 32/,
    });
  }
  assert.throws(() => new Search({ size: 4 }), /"size" is not an option/);
  assert.throws(
    () => new Search({ problem: "sudoku", pruning: "none" }),
    /"pruning" is not an option of sudoku/,
  );
  assert.throws(() => new Search(8), /must be an object/);
  const search = new Search({ n: " 4 ", order: "Place-First" });
  for (const index of [-1, 0.5, Number.NaN, "3", undefined])
    assert.throws(() => search.seek(index), /index must be/);
  assert.throws(() => search.advanceTo("victory"), /kind must be choose, /);
  assert.equal(search.seek(Infinity).index, 197);
});

test("a bad argument is named", async () => {
  const naming = (name) => ({ name: "TypeError", message: new RegExp(`^${name} must be`) });
  await assert.rejects(countSolutions(8, { onProgress: 1 }), naming("onProgress"));
  await assert.rejects(countSolutions(8, { signal: 1 }), naming("signal"));
  await assert.rejects(countSolutions(8, null), naming("options"));
  assert.throws(() => new Search().svg(null), naming("options"));
  assert.equal((await countSolutions(8, { onProgress: null, signal: null })).total, 92);
});

test("a Set or a typed array is a list", () => {
  const first = (options) => new Search(options).advanceTo("solution").path;
  assert.deepEqual(first({ problem: "permutations", items: new Set(["a b", "c"]) }), [0, 1]);
  const items = Int32Array.of(3, 5, 8);
  assert.deepEqual(first({ problem: "subset-sum", items, target: 11 }), [true, false, true]);
});

test("dispose is safe to repeat", () => {
  const search = new Search();
  search.dispose();
  search.dispose();
  assert.throws(() => search.next(), /disposed/);
});

test("12 queens runs to its end and steps back in flat memory", () => {
  const search = new Search({ n: 12 });
  let last;
  for (const step of search) last = step;
  assert.equal(last.index, 12_672_433);
  assert.deepEqual([search.back().kind, search.seek(6_000_000).index], ["unchoose", 6_000_000]);
  assertSmallMemory(16e6);
});

test("the first solution of 30 queens is within reach", () => {
  const search = new Search({ n: 30 });
  search.advanceTo("solution");
  assert.deepEqual([search.stats.tried, search.stats.solutions], [1_692_888_135, 1]);
});

test("16 queens has exact counters past 2^32, and its index stays small", () => {
  const search = new Search({ n: 16 });
  assert.equal(search.seek(Infinity).index, 21_446_255_563);
  assert.deepEqual([search.stats.solutions, search.stats.chosen], [14_772_512, 1_141_190_302]);
  search.seek(10_000_000_000);
  const step = search.next().value;
  assert.deepEqual([search.back().index, search.seek(3), search.seek(10_000_000_001)].at(-1), step);
  assertSmallMemory(16e6);
});

test("the board is also an SVG document", () => {
  const search = new Search({ n: 4 });
  search.seek(43);
  const svg = search.svg({ theme: "dark", numbering: 1 });
  assert.match(
    svg,
    /^<svg xmlns=.*<title>Every row has a safe queen: columns 2, 4, 1, 3\.<\/title>.*#191b21.*<\/svg>\n$/s,
  );
  const queens = [...svg.matchAll(/<path d="M-19 15.*?translate\((\d+) (\d+)\)/g)].map(
    ([, x, y]) => `${x},${y}`,
  );
  assert.deepEqual(queens, ["150,50", "350,150", "50,250", "250,350"]);
});

test("readPuzzles lists a file's grids", () => {
  const grids = [`1${".".repeat(80)}`, `2${".".repeat(80)}`];
  assert.deepEqual(readPuzzles(grids.join("\r\n").replaceAll(".", "0")), grids);
});

test("countSolutions matches OEIS A000170 and A002562", async () => {
  const total = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
  const unique = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
  for (let n = 1; n <= 14; n++)
    assert.deepEqual(await countSolutions(n), { total: total[n - 1], unique: unique[n - 1] });
});

test("countSolutions shares its work, and reports progress up to 1", async () => {
  const fractions = [];
  const workers = await workersOf(async () => {
    const counts = await countSolutions(16, { threads: 3, onProgress: (it) => fractions.push(it) });
    assert.deepEqual(counts, { total: 14_772_512, unique: 1_846_955 });
  });
  assert.equal(workers.length, 2);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions[0] >= 0 && fractions[0] < 1 && fractions.at(-1) === 1);
});

test("countSolutions stops on its signal and refuses bad input", async () => {
  const [controller, reason] = [new AbortController(), new Error("enough")];
  const options = { threads: 2, signal: controller.signal };
  const workers = await workersOf((started) => {
    let reports = 0;
    // Node tells of a worker only after the first report.
    const onProgress = () => ++reports > 5 && started[0]?.batches !== 0 && controller.abort(reason);
    const counting = countSolutions(20, { ...options, onProgress });
    return assert.rejects(counting, (thrown) => thrown === reason);
  });
  assert.ok(workers[0]?.batches > 0);
  await assert.rejects(
    countSolutions(4, { signal: AbortSignal.abort("early") }),
    (thrown) => thrown === "early",
  );
  for (const n of [0, 21, 4.5, -1, "x"])
    await assert.rejects(countSolutions(n), /n must be a whole number from 1 to 20/);
  await assert.rejects(countSolutions(8, { threads: 0 }), /threads must be/);
  assertSmallMemory(64e6);
});

test("the element's modules can be imported where there is no DOM", async () => {
  assert.equal(typeof (await import("../../dist/player.js")).UnchoosePlayer, "function");
  await import("../../dist/standalone.js");
  assert.equal(typeof globalThis.unchoose.Search, "function");
});

test("an object in the place of a number or a word is called an object", async () => {
  await assert.rejects(countSolutions({ n: 8 }), /"an object"/);
  assert.throws(() => new Search().advanceTo({}), /"an object"/);
});
