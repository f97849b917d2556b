// Runs in Node and in Chromium alike. Each figure is a ratio to a baseline timed in the same run.

import { measureProblems } from "./problems.js";
import { stepMaker } from "./steps.js";

const TOTAL = { 15: 2279184, 16: 14772512, 17: 95815104 };
const UNIQUE = { 15: 285053, 16: 1846955, 17: 11977939 };

/** The usual recursive bitmask counter, with no symmetry. */
function baseline(n) {
  const all = (1 << n) - 1;
  const count = (columns, left, right) => {
    if (columns === all) return 1;
    let found = 0;
    for (let free = all & ~(columns | left | right); free !== 0; ) {
      const bit = free & -free;
      free ^= bit;
      found += count(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return found;
  };
  return count(0, 0, 0);
}

/** A recursive generator of the same steps as a Search. */
function plainSteps(n) {
  const path = [];
  const step = stepMaker(path);
  const isSafe = (row, col) => {
    for (let r = 0; r < row; r++)
      if (path[r] === col || Math.abs(path[r] - col) === row - r) return false;
    return true;
  };
  function* solve(row) {
    if (row === n) return yield step("solution", row, null);
    let ending = "dead-end";
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) {
        yield step("prune", row, col);
        continue;
      }
      ending = "exhausted";
      path.push(col);
      yield step("choose", row, col);
      yield step("explore", row, col);
      yield* solve(row + 1);
      path.pop();
      yield step("unchoose", row, col);
    }
    yield step(ending, row, null);
  }
  return solve(0);
}

function check(what, found, expected) {
  if (found !== expected) throw new Error(`${what} is ${found}, not ${expected}`);
}

/** The least time of several runs, in milliseconds. */
async function best(runs, task) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await task();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** The same for several tasks, run in turns so that a busy spell slows them alike. */
async function bestInTurns(runs, tasks) {
  const least = tasks.map(() => Infinity);
  for (let run = 0; run < runs; run++)
    for (const [place, task] of tasks.entries())
      least[place] = Math.min(least[place], await best(1, task));
  return least;
}

/** Rows of a name, our time, the baseline's time and the target ratio. */
export async function measure({ init, Search, countSolutions }) {
  await init();
  const count = (n, threads) => async () => {
    const { total, unique } = await countSolutions(n, { threads });
    check(`the count for ${n}`, `${total} ${unique}`, `${TOTAL[n]} ${UNIQUE[n]}`);
  };
  // Two loops, so that neither is slowed by having seen the other's iterator.
  const [sums, rows] = [[0, 0], []];
  const iterate = [
    () => {
      for (const { index, path } of new Search({ n: 10 })) sums[0] += index + path.length;
    },
    () => {
      for (const { index, path } of plainSteps(10)) sums[1] += index + path.length;
    },
  ];
  const [ours, theirs] = await bestInTurns(15, iterate);
  check("the sum of the steps", sums[0], sums[1]);
  rows.push(["for…of, n = 10", ours, theirs, 2]);

  const plain = {};
  for (const n of [15, 16]) {
    plain[n] = await best(n === 15 ? 3 : 1, () => check("the baseline", baseline(n), TOTAL[n]));
    rows.push([`countSolutions, n = ${n}, one thread`, await best(5, count(n, 1)), plain[n], 25]);
  }
  rows.push([
    "countSolutions, n = 17, two threads against one",
    ...(await bestInTurns(3, [count(17, 2), count(17, 1)])),
    1.8,
  ]);

  for (const order of ["check-first", "place-first"]) {
    let search;
    const first = await best(3, () => {
      search = new Search({ n: 15, order });
      search.seek(Infinity);
      check("the solutions after a seek", search.stats.solutions, TOTAL[15]);
    });
    const [total, times] = [search.index, []];
    for (let seek = 1; seek <= 200; seek++) {
      times.push(await best(1, () => search.seek(Math.floor(((seek * 0.6180339887) % 1) * total))));
    }
    rows.push([`first seek to the end, n = 15, ${order}`, first, plain[15], 5]);
    rows.push([
      `later seeks, 95th percentile, ${order}`,
      times.sort((a, b) => a - b)[189],
      plain[15],
      500,
    ]);
  }
  return [...rows, ...(await measureProblems(Search, { bestInTurns, check }))];
}
