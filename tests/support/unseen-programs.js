// Programs that were written after the rules for findings and clues, to measure them by.
//
// In a faulty one, `«wrong|right»` holds the fault and its repair, and `!` comments mark any other
// line at which a reader would see it. The faults and their lines are model-labelled.

const py = (name, call, source) => ({ name, language: "python", call, source });
const js = (name, call, source) => ({ name, language: "javascript", call, source });
const FAULT = /«(.*?)\|(.*?)»/g;

export const faulty = [
  py(
    "range stops short",
    "combine(4, 2)",
    `def combine(n, k):
    out = []
    def go(start, picked):
        if len(picked) == k:
            out.append(tuple(picked))
            return
        for x in range(start, «n|n + 1»):
            go(x + 1, picked + [x])
    go(1, [])
    return out`,
  ),
  py(
    "start + 1 for i + 1",
    "subsets([1, 2, 3])",
    `def subsets(nums):
    out, path = [], []
    def go(start):
        out.append(path[0:])
        for i in range(start, len(nums)):  # !
            path.append(nums[i])
            go(«start|i» + 1)
            path.pop()
    go(0)
    return out`,
  ),
  py(
    "rebinding for an undo",
    "bits(2)",
    `def bits(n):
    out = []
    def go(path):
        if len(path) >= n:
            out.append("".join(path))
            return
        for bit in "01":
            path.append(bit)  # !
            go(path)
            «path = path[:-1]|path.pop()»
    go([])
    return out`,
  ),
  py(
    "board of strings",
    "queens(4)",
    `def queens(n):
    board, out = ["." * n] * n, []
    def safe(r, c):
        return all(board[i][j] == "." for i in range(n) for j in range(n) if j == c or abs(i - r) == abs(j - c))
    def go(r):
        if r == n:
            out.append(list(board))
            return
        for c in range(n):
            if safe(r, c):
                board[r] = "." * c + "Q" + "." * (n - c - 1)  # !
                go(r + 1)
                «pass|board[r] = "." * n»
    go(0)
    return out`,
  ),
  py(
    "sudoku ignores success",
    "solved([[1, 0, 0], [0, 0, 1], [0, 1, 0]])",
    `def solve(g):
    for r in range(3):
        for c in range(3):
            if g[r][c] == 0:
                for v in (1, 2, 3):
                    if v not in g[r] and all(row[c] != v for row in g):
                        g[r][c] = v
                        «solve(g)|if solve(g): return True»
                        g[r][c] = 0
                return False
    return True
def solved(g):
    solve(g)
    return g`,
  ),
  py(
    "count without nonlocal",
    "ways(3)",
    `def ways(n):
    def go(left, count):
        if left == 0:  # !
            «count += 1|return 1»
        for step in (1, 2):
            if step <= left:
                «go(left - step, count)|count += go(left - step, 0)»
        return count
    return go(n, 0)`,
  ),
  py(
    "class-level answers",
    "[Solution().up(1), Solution().up(2)]",
    `class Solution:
    found = []  # !
    def up(self, n):
        «pass|self.found = []»
        self.go(n, "")
        return list(self.found)
    def go(self, n, text):
        if n == 0:
            self.found.append(text)  # !
            return
        for letter in "ab":
            self.go(n - 1, text + letter)`,
  ),
  js(
    "closes too freely",
    "parens(2)",
    `function parens(n, text = "", open = 0, closed = 0, out = []) {
  if (text.length === 2 * n) out.push(text);
  if (open < n) parens(n, text + "(", open + 1, closed, out);
  if (closed < «n|open») parens(n, text + ")", open, closed + 1, out);
  return out;
}`,
  ),
  js(
    "never closes the last",
    "parens(3)",
    `function parens(n, text = "", open = 0, closed = 0, out = []) {
  if (text.length === 2 * n) out.push(text);
  if (open < n) parens(n, text + "(", open + 1, closed, out);
  if (closed < «open - 1|open») parens(n, text + ")", open, closed + 1, out);
  return out;
}`,
  ),
  js(
    "break before sorting",
    "sums([5, 2, 3], 4)",
    `function sums(parts, goal) {
  const out = [], path = [];
  function go(start, left) {
    if (left === 0) return void out.push([...path]);
    for (let i = start; i < parts.length; i++) {
      if (parts[i] > left) «break|continue»;
      path.push(parts[i]);
      go(i, left - parts[i]);
      path.pop();
    }
  }
  go(0, goal);
  return out;
}`,
  ),
  js(
    "returns after recording",
    "subsets([1, 2, 3])",
    `function subsets(nums, start = 0, path = [], out = []) {
  if (path.length > 0) {
    out.push([...path]);
    «return out;|»
  }
  for (let i = start; i < nums.length; i++) subsets(nums, i + 1, [...path, nums[i]], out);
  return out;
}`,
  ),
  js(
    "return inside forEach",
    "reaches([[1, 2], [3], [], []], 0, 3)",
    `function reaches(graph, at, goal) {
  if (at === goal) return true;
  «graph[at].forEach((to) => {|for (const to of graph[at]) {»
    if (reaches(graph, to, goal)) return true; // !
  «});|}»
  return false;
}`,
  ),
  js(
    "assignment as a test",
    "count(3)",
    `function count(n) {
  if («n = 0|n === 0») return 1;
  if (n < 0) return 0;
  return count(n - 1) + count(n - 2);
}`,
  ),
  js(
    "post-increment argument",
    "words(2)",
    `function words(n, at = 0, text = "", out = []) {
  if (at === n) return void out.push(text);
  for (const letter of "ab") words(n, «at++|at + 1», text + letter, out);
  return out;
}`,
  ),
  js(
    "push's value as the path",
    "picks([1, 2], 2)",
    `function picks(items, k, path = [], out = []) {
  if (path.length === k) return void out.push(path);
  for (const item of items)
    picks(items, k, «path.push(item)|path.concat(item)», out);
  return out;
}`,
  ),
  js(
    "shift for pop",
    "orders([1, 2, 3])",
    `function orders(items, path = [], out = []) {
  if (path.length === items.length) out.push([...path]);
  for (const item of items) {
    if (path.includes(item)) continue;
    path.push(item); // !
    orders(items, path, out);
    path.«shift|pop»();
  }
  return out;
}`,
  ),
  js(
    "one diagonal forgotten at the undo",
    "queens(5)",
    `function queens(n) {
  const cols = new Set(), up = new Set(), down = new Set();
  function put(r, c) {
    cols.add(c);
    up.add(r + c);
    down.add(r - c); // !
  }
  function lift(r, c) {
    cols.delete(c);
    up.delete(r + c);
    down.delete(«c - r|r - c»);
  }
  function go(r) {
    if (r === n) return 1;
    let all = 0;
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || up.has(r + c) || down.has(r - c)) continue;
      put(r, c);
      all += go(r + 1);
      lift(r, c);
    }
    return all;
  }
  return go(0);
}`,
  ),
  js(
    "bounds before success",
    `spells([["a", "b"]], "ab")`,
    `function spells(grid, word) {
  function go(r, c, k) {
    if (k === word.length) return true;
    if (r < 0 || c < 0 || r >= grid.length || c >= «grid.length|grid[0].length») return false;
    if (grid[r][c] !== word[k]) return false;
    return go(r + 1, c, k + 1) || go(r, c + 1, k + 1);
  }
  return go(0, 0, 0);
}`,
  ),
  js(
    "arrays in a set",
    "cells(2)",
    `function cells(n, r = 0, c = 0, seen = new Set()) {
  if (r < 0 || c < 0 || r >= n || c >= n) return 0;
  if (seen.has(«[r, c]|r * n + c»)) return 0;
  seen.add(«[r, c]|r * n + c»);
  return 1 + cells(n, r + 1, c, seen) + cells(n, r - 1, c, seen) + cells(n, r, c + 1, seen);
}`,
  ),
  js(
    "running total never lowered",
    "count([1, 2, 3], 3)",
    `function count(nums, goal) {
  let total = 0, ways = 0;
  function go(start) {
    if (total === goal) ways++;
    for (let i = start; i < nums.length; i++) {
      total += nums[i]; // !
      go(i + 1);
      «|total -= nums[i];»
    }
  }
  go(0);
  return ways;
}`,
  ),
].map(({ source, ...program }) => ({
  ...program,
  source: source.replace(FAULT, "$1"),
  fixed: source.replace(FAULT, "$2"),
  lines: source.split("\n").flatMap((line, place) => (/«| !$/.test(line) ? [place + 1] : [])),
}));

export const correct = [
  py(
    "slices the path back",
    "subsets([1, 2, 3])",
    `def subsets(nums):
    out, path = [], []
    def go(start, depth):
        out.append(path[:depth])
        for i in range(start, len(nums)):
            path[depth:] = [nums[i]]
            go(i + 1, depth + 1)
    go(0, 0)
    return out`,
  ),
  py(
    "the child undoes",
    "bits(3)",
    `def bits(n):
    out, path = [], []
    def go():
        if len(path) == n:
            out.append("".join(path))
        else:
            for bit in "01":
                path.append(bit)
                go()
        if path:
            path.pop()
    go()
    return out`,
  ),
  py(
    "uses up tickets",
    "trip({'a': ['c', 'b'], 'b': ['a'], 'c': []})",
    `def trip(flights):
    route = []
    def fly(city):
        while flights[city]:
            fly(flights[city].pop())
        route.append(city)
    fly("a")
    return route[::-1]`,
  ),
  py(
    "augmenting paths",
    "match([[0, 1], [0], [1, 2]])",
    `def match(likes):
    owner = {}
    def place(who, tried):
        for seat in likes[who]:
            if seat not in tried:
                tried.add(seat)
                if seat not in owner or place(owner[seat], tried):
                    owner[seat] = who
                    return True
        return False
    return sum(place(who, set()) for who in range(len(likes)))`,
  ),
  py(
    "island perimeter",
    "shore([[1, 1], [1, 1]])",
    `def shore(grid):
    seen = set()
    def go(r, c):
        if not (0 <= r < 2 and 0 <= c < 2):
            return 1
        if (r, c) in seen:
            return 0
        seen.add((r, c))
        return go(r + 1, c) + go(r - 1, c) + go(r, c + 1) + go(r, c - 1)
    return go(0, 0)`,
  ),
  py(
    "crosses off found words",
    "find({'a': {'$': 'a', 'b': {'$': 'ab'}}}, 'abab')",
    `def find(trie, text):
    found = []
    def go(node, at):
        if "$" in node:
            found.append(node.pop("$"))
        if at < len(text) and text[at] in node:
            go(node[text[at]], at + 1)
    for start in range(len(text)):
        go(trie, start)
    return found`,
  ),
  js(
    "de Bruijn",
    "crack(2)",
    `function crack(n) {
  const seen = new Set(), out = [];
  function go(node) {
    for (const digit of "01") {
      if (seen.has(node + digit)) continue;
      seen.add(node + digit);
      go((node + digit).slice(1));
      out.push(digit);
    }
  }
  go("0".repeat(n - 1));
  return out.join("");
}`,
  ),
  js(
    "carves a maze",
    "carve(3)",
    `function carve(n) {
  const seen = new Set([0]), doors = [];
  function go(at) {
    for (const to of [at % n < n - 1 ? at + 1 : -1, at + n, at % n ? at - 1 : -1, at - n]) {
      if (to < 0 || to >= n * n || seen.has(to)) continue;
      seen.add(to);
      doors.push([at, to]);
      go(to);
    }
  }
  go(0);
  return doors;
}`,
  ),
  js(
    "counts its tries",
    "orders(3)",
    `function orders(n) {
  let tries = 0;
  const out = [], path = [];
  (function go() {
    if (path.length === n) return void out.push([tries, ...path]);
    for (let x = 0; x < n; x++) {
      if (path.includes(x)) continue;
      tries++;
      path.push(x);
      go();
      path.pop();
    }
  })();
  return out;
}`,
  ),
  js(
    "logs its choices",
    "logged(2)",
    `function logged(n) {
  const log = [], path = [];
  (function go() {
    if (path.length === n) return;
    for (const x of "ab") {
      path.push(x);
      log.push("try " + x);
      go();
      path.pop();
    }
  })();
  return log;
}`,
  ),
  js(
    "restores from a snapshot",
    "subsets([1, 2, 3])",
    `function subsets(nums) {
  let path = [];
  const out = [];
  (function go(start) {
    out.push(path);
    const before = path;
    for (let i = start; i < nums.length; i++) {
      path = [...before, nums[i]];
      go(i + 1);
    }
  })(0);
  return out;
}`,
  ),
  js(
    "Gray code",
    "gray(3)",
    `function gray(n) {
  const bits = Array(n).fill(0), out = [];
  (function go(at) {
    if (at === n) return void out.push(bits.join(""));
    go(at + 1);
    bits[at] ^= 1;
    go(at + 1);
  })(0);
  return out;
}`,
  ),
  js(
    "permutes by rotation",
    "orders([1, 2, 3])",
    `function orders(queue, path = [], out = []) {
  if (queue.length === 0) out.push(path);
  for (let left = queue.length; left > 0; left--) {
    const first = queue.shift();
    orders(queue, [...path, first], out);
    queue.push(first);
  }
  return out;
}`,
  ),
  js(
    "swaps on its own copy",
    "orders([1, 2, 3])",
    `function orders(given, at = 0, out = []) {
  const items = [...given];
  if (at === items.length) out.push(items);
  for (let i = at; i < items.length; i++) {
    [items[at], items[i]] = [items[i], items[at]];
    orders(items, at + 1, out);
  }
  return out;
}`,
  ),
  js(
    "dedupes by sorted key",
    "sums([1, 2, 3], 4)",
    `function sums(parts, goal) {
  const seen = new Set(), out = [], path = [];
  (function go(left) {
    if (left === 0) return void out.push(path.toSorted());
    for (const part of parts) {
      const key = String([...path, part].sort());
      if (part > left || seen.has(key)) continue;
      seen.add(key);
      path.push(part);
      go(left - part);
      path.pop();
    }
  })(goal);
  return out;
}`,
  ),
  js(
    "a parser's cursor",
    `parse("(a(bc)(d))")`,
    `function parse(text) {
  let at = 0;
  function item() {
    if (text[at++] !== "(") return text[at - 1];
    const items = [];
    while (text[at] !== ")") items.push(item());
    at++;
    return items;
  }
  return item();
}`,
  ),
  js(
    "numbers a tree",
    "number([[[], []], [[]]])",
    `function number(tree) {
  let next = 0;
  const label = (kids) => {
    const own = ++next;
    return [own, ...kids.map(label)];
  };
  return label(tree);
}`,
  ),
  js(
    "stops at the third",
    "third(3)",
    `function third(n) {
  let left = 3, answer;
  (function go(text) {
    if (left === 0) return;
    if (text.length === n && --left === 0) answer = text;
    if (text.length < n) for (const letter of "ab") go(text + letter);
  })("");
  return answer;
}`,
  ),
  js(
    "two-colours a graph",
    "sides([[1, 3], [0, 2], [1, 3], [0, 2]])",
    `function sides(graph) {
  const side = [];
  function paint(at, colour) {
    if (at in side) return side[at] === colour;
    side[at] = colour;
    return graph[at].every((to) => paint(to, 1 - colour));
  }
  return paint(0, 0) && side;
}`,
  ),
  js(
    "one route to each exit",
    "routes([[1, 2], [3], [3], [4, 5], [], []])",
    `function routes(graph) {
  const seen = new Set(), path = [], out = [];
  (function go(at) {
    if (seen.has(at)) return;
    seen.add(at);
    path.push(at);
    if (graph[at].length === 0) out.push([...path]);
    for (const to of graph[at]) go(to);
    path.pop();
  })(0);
  return out;
}`,
  ),
];
