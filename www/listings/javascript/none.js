// No pruning: only a full board can fail.
function isPromising(queens, row, col) {
  if (row < N - 1) return true;
  const board = [...queens, [row, col]];
  return board.every(([r, c], i) =>
    isSafe(board.slice(0, i), r, c),
  );
}
