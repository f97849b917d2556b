// Lookahead: each later row needs a safe square.
function isPromising(queens, row, col) {
  if (!isSafe(queens, row, col)) return false;
  const board = [...queens, [row, col]];
  const columns = [...Array(N).keys()];
  for (let r = row + 1; r < N; r++) {
    if (!columns.some((c) => isSafe(board, r, c)))
      return false;
  }
  return true;
}
