// The problems other than queens, each against plain JavaScript that does the same search.

import { stepMaker } from "./steps.js";

const COLOURS = [0, 1, 2, 3];
// By Arto Inkala.
const HARD_SUDOKU =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** Each node's earlier neighbours in a Mycielski graph of 23 nodes, which needs five colours. */
function mycielski() {
  let earlier = [[], [0]];
  while (earlier.length < 23) {
    const nodes = [...earlier.keys()];
    const joined = (a) => nodes.filter((b) => earlier[a].includes(b) || earlier[b].includes(a));
    earlier = [...earlier, ...nodes.map(joined), nodes.map((node) => node + nodes.length)];
  }
  // The best connected nodes go first, which keeps the search to 1.4 million steps.
  const joins = (a, b) => earlier[a].includes(b) || earlier[b].includes(a);
  const degree = (a) => earlier.filter((_, b) => joins(a, b)).length;
  const order = [...earlier.keys()].sort((a, b) => degree(b) - degree(a));
  return order.map((a, place) => [...Array(place).keys()].filter((it) => joins(a, order[it])));
}

const EARLIER = mycielski();

const colouring = {
  choices: (path) => (path.length === 0 ? [0] : COLOURS),
  fail(path) {
    const node = path.length - 1;
    for (const other of EARLIER[node]) if (path[other] === path[node]) return true;
    return false;
  },
  success: (path) => path.length === EARLIER.length,
};

/** A recursive generator of the same steps as a Search over those rules. */
function plainSteps({ choices, fail, success }) {
  const path = [];
  const step = stepMaker(path);
  function* solve(depth) {
    if (success(path)) return yield step("solution", depth, null);
    let ending = "dead-end";
    for (const choice of choices(path)) {
      path.push(choice);
      if (fail(path)) {
        path.pop();
        yield step("prune", depth, choice);
        continue;
      }
      ending = "exhausted";
      yield step("choose", depth, choice);
      yield step("explore", depth, choice);
      yield* solve(depth + 1);
      path.pop();
      yield step("unchoose", depth, choice);
    }
    yield step(ending, depth, null);
  }
  return solve(0);
}

/** The nodes below the root of a Sudoku's tree, filled in order, with bitmasks. */
function sudokuNodes(puzzle) {
  const [rows, columns, boxes] = [0, 1, 2].map(() => new Int32Array(9));
  const blanks = [];
  for (const [cell, clue] of [...puzzle].entries()) {
    const [row, col] = [Math.floor(cell / 9), cell % 9];
    const box = row - (row % 3) + Math.floor(col / 3);
    if (clue === ".") blanks.push({ row, col, box });
    else
      for (const [sets, at] of [
        [rows, row],
        [columns, col],
        [boxes, box],
      ])
        sets[at] |= 1 << clue;
  }
  const count = (depth) => {
    if (depth === blanks.length) return 0;
    const { row, col, box } = blanks[depth];
    let nodes = 0;
    for (
      let free = 0x3fe & ~(rows[row] | columns[col] | boxes[box]);
      free !== 0;
      free &= free - 1
    ) {
      const bit = free & -free;
      rows[row] ^= bit;
      columns[col] ^= bit;
      boxes[box] ^= bit;
      nodes += 1 + count(depth + 1);
      rows[row] ^= bit;
      columns[col] ^= bit;
      boxes[box] ^= bit;
    }
    return nodes;
  };
  return count(0);
}

/** The same for a knight that starts in a corner, with a visited array. */
function knightNodes(n) {
  const squares = [...Array(n * n).keys()];
  const area = (a, b) => (Math.floor(a / n) - Math.floor(b / n)) * ((a % n) - (b % n));
  const leaps = squares.map((from) => squares.filter((to) => Math.abs(area(from, to)) === 2));
  const visited = new Uint8Array(n * n);
  const count = (from) => {
    let nodes = 1;
    visited[from] = 1;
    for (const to of leaps[from]) if (!visited[to]) nodes += count(to);
    visited[from] = 0;
    return nodes;
  };
  return count(0);
}

/** Rows for `measure`, whose tools it borrows. Each target is the least speed against the baseline. */
export async function measureProblems(Search, { bestInTurns, check }) {
  const ended = (options) => {
    const search = new Search(options);
    search.seek(Infinity);
    return search;
  };
  const found = [0, 0, 0, 0];
  // Two loops, so that neither is slowed by having seen the other's iterator.
  const [iterating, plain, seeking] = await bestInTurns(5, [
    () => {
      for (const { index, path } of new Search({ problem: colouring }))
        found[0] += index + path.length;
    },
    () => {
      for (const { index, path } of plainSteps(colouring)) {
        found[1] += index + path.length;
        found[2] = index;
      }
    },
    () => {
      found[3] = ended({ problem: colouring }).index;
    },
  ]);
  check("the sum of the steps of own rules", found[0], found[1]);
  check("the last step of own rules", found[3], found[2]);
  const rows = [
    ["for…of over own rules, colouring 23 nodes", iterating, plain, 1 / 1.5],
    ["seek to the end of the same", seeking, plain, 1],
  ];

  for (const [name, options, count] of [
    ["a hard Sudoku", { problem: "sudoku", puzzle: HARD_SUDOKU }, () => sudokuNodes(HARD_SUDOKU)],
    ["the 5×5 knight's tour", { problem: "knights-tour" }, () => knightNodes(5)],
  ]) {
    const nodes = count();
    const times = await bestInTurns(9, [
      () => check(`the nodes of ${name}`, ended(options).stats.chosen, nodes),
      count,
    ]);
    rows.push([`seek to the end of ${name}`, ...times, 1 / 2]);
  }
  return rows;
}
