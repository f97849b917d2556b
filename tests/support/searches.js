// Three searches as students write them, each in both languages: `[source, call]`.

export const SUMS = {
  python: [
    `def sums(parts, goal):
    found, path = [], []
    def go(start, left):
        if left == 0:
            found.append(path[:])
            return
        for i in range(start, len(parts)):
            if i > start and parts[i] == parts[i-1]:
                continue
            if parts[i] > left:
                break
            path.append(parts[i])
            go(i + 1, left - parts[i])
            path.pop()
    go(0, goal)
    return found`,
    "sums([1, 1, 2, 5, 6, 7], 8)",
  ],
  javascript: [
    `function sums(parts, goal) {
  const found = [], path = [];
  function go(start, left) {
    if (left === 0) {
      return found.push([...path]);
    }
    for (let i = start; i < parts.length; i++) {
      if (i > start && parts[i] === parts[i-1]) continue;

      if (parts[i] > left) break;

      path.push(parts[i]);
      go(i + 1, left - parts[i]);
      path.pop();
    }
  }
  go(0, goal);
  return found;
}`,
    "sums([1, 1, 2, 5, 6, 7], 8)",
  ],
};

const LETTERS = '[["A","B","C","E"],["S","F","C","S"],["A","D","E","E"]], "SEE"';

export const WORD = {
  python: [
    `class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])
        visited = [[False] * cols for _ in range(rows)]

        def dfs(r, c, i):
            if i == len(word):
                return True
            if r < 0 or c < 0 or r >= rows or c >= cols:
                return False
            if visited[r][c] or board[r][c] != word[i]:
                return False
            visited[r][c] = True
            found = (dfs(r - 1, c, i + 1) or dfs(r + 1, c, i + 1)
                     or dfs(r, c - 1, i + 1) or dfs(r, c + 1, i + 1))
            visited[r][c] = False
            return found

        for r in range(rows):
            for c in range(cols):
                if dfs(r, c, 0):
                    return True
        return False`,
    `Solution().exist(${LETTERS})`,
  ],
  javascript: [
    `function exist(board, word) {
  const visited = board.map((row) => row.map(() => false));
  const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  function dfs(r, c, i) {
    if (i === word.length - 1) return true;
    visited[r][c] = true;
    for (const [dr, dc] of moves) {
      if (board[r + dr]?.[c + dc] !== word[i + 1]) continue;
      if (!visited[r + dr][c + dc] && dfs(r + dr, c + dc, i + 1)) return true;
    }
    visited[r][c] = false;
    return false;
  }
  for (let r = 0; r < board.length; r++)
    for (let c = 0; c < board[0].length; c++)
      if (board[r][c] === word[0] && dfs(r, c, 0)) return true;
  return false;
}`,
    `exist(${LETTERS})`,
  ],
};

export const QUEENS = {
  python: [
    `def is_safe(cols, col):
    for row in range(len(cols)):
        if cols[row] == col:
            return False
        if abs(cols[row] - col) == len(cols) - row:
            return False
    return True

def queens(n, row, cols, found):
    if row == n:
        found.append(cols[:])
        return found
    for col in range(n):
        if is_safe(cols, col):
            cols.append(col)
            queens(n, row + 1, cols, found)
            cols.pop()

    return found if row == 0 else None`,
    "queens(4, 0, [], [])",
  ],
  javascript: [
    `function isSafe(placed, row, col) {
  for (const [r, c] of placed) {
    if (c === col || Math.abs(c - col) === row - r) return false;
  }
  return true;
}

function queens(n, row = 0, placed = []) {
  if (row === n) return true;
  for (let col = 0; col < n; col++) {
    if (!isSafe(placed, row, col)) continue;
    placed.push([row, col]);
    if (queens(n, row + 1, placed)) return true;
    placed.pop();
  }
  return false;
}`,
    "queens(4)",
  ],
};
