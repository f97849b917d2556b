import java.util.*;

class Queens {
  record Square(int row, int col) {}

  static final int N = 4;
  static final List<List<Square>> solutions =
      new ArrayList<>();

  static void solve(int row, List<Square> queens) {
    if (row == N) {
      solutions.add(List.copyOf(queens)); // solution
      return;
    }
    for (int col = 0; col < N; col++) {
      queens.add(new Square(row, col)); // choose
      var earlier = queens.subList(0, queens.size() - 1);
      var safe = isSafe(earlier, row, col); // prune if not
      if (safe) {
        solve(row + 1, queens); // explore
      }
      queens.remove(queens.size() - 1); // un-choose
    }
    // no column left: backtrack
  }

  // Safe: no queen in its column or on a diagonal.
  static boolean isSafe(List<Square> queens, int row, int col) {
    for (Square queen : queens) {
      int down = Math.abs(queen.row() - row);
      int across = Math.abs(queen.col() - col);
      if (across == 0 || across == down) return false;
    }
    return true;
  }

  public static void main(String[] args) {
    solve(0, new ArrayList<>());
    System.out.println(solutions);
  }
}
