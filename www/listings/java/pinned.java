  static final List<Square> GIVEN = List.of();
  static final List<Square> BLOCKED = List.of();

  // Safe: not blocked, and at peace with every queen,
  // placed or given.
  static boolean isSafe(List<Square> queens, int row, int col) {
    Square here = new Square(row, col);
    if (BLOCKED.contains(here)) return false;
    List<Square> others = new ArrayList<>(GIVEN);
    others.remove(here);
    if (others.stream().anyMatch(it -> it.row() == row)) return false;
    others.addAll(queens);
    for (Square queen : others) {
      int down = Math.abs(queen.row() - row);
      int across = Math.abs(queen.col() - col);
      if (across == 0 || across == down) return false;
    }
    return true;
  }
