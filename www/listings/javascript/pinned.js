const GIVEN = [];
const BLOCKED = [];

// Safe: not blocked, and at peace with every queen,
// placed or given.
function isSafe(queens, row, col) {
  const isHere = ([r, c]) => r === row && c === col;
  const attacks = ([r, c]) =>
    c === col || Math.abs(r - row) === Math.abs(c - col);
  const others = GIVEN.filter((queen) => !isHere(queen));
  if (BLOCKED.some(isHere)) return false;
  if (others.some(([r]) => r === row)) return false;
  return ![...queens, ...others].some(attacks);
}
