const N = 4;
const solutions = [];

function solve(row, queens) {
  if (row === N) {
    solutions.push([...queens]); // solution
    return;
  }
  for (let col = 0; col < N; col++) {
    queens.push([row, col]); // choose
    const earlier = queens.slice(0, -1);
    const safe = isSafe(earlier, row, col); // prune if not
    if (safe) {
      solve(row + 1, queens); // explore
    }
    queens.pop(); // un-choose
  }
  // no column left: backtrack
}

// Safe: no queen in its column or on a diagonal.
function isSafe(queens, row, col) {
  for (const [r, c] of queens) {
    const diagonal =
      Math.abs(r - row) === Math.abs(c - col);
    if (c === col || diagonal) return false;
  }
  return true;
}

solve(0, []);
console.log(solutions);
