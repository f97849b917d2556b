  // Lookahead: each later row needs a safe square.
  static boolean isPromising(List<Square> queens, int row, int col) {
    if (!isSafe(queens, row, col)) return false;
    List<Square> board = new ArrayList<>(queens);
    board.add(new Square(row, col));
    for (int r = row + 1; r < N; r++) {
      int c = 0;
      while (c < N && !isSafe(board, r, c)) c++;
      if (c == N) return false;
    }
    return true;
  }
