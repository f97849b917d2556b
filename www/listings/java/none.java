  // No pruning: only a full board can fail.
  static boolean isPromising(List<Square> queens, int row, int col) {
    if (row < N - 1) return true;
    for (int i = 0; i < queens.size(); i++) {
      Square queen = queens.get(i);
      var earlier = queens.subList(0, i);
      if (!isSafe(earlier, queen.row(), queen.col())) return false;
    }
    return isSafe(queens, row, col);
  }
