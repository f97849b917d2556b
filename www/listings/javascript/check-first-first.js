const N = 4;

function solve(row, queens) {
  if (row === N) {
    return true; // solution
  }
  for (let col = 0; col < N; col++) {
    if (!isSafe(queens, row, col)) {
      continue; // prune
    }
    queens.push([row, col]); // choose
    const found = solve(row + 1, queens); // explore
    if (found) return true;
    queens.pop(); // un-choose
  }
  return false; // no column left: backtrack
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

const answer = [];
console.log(solve(0, answer) ? answer : "none");
