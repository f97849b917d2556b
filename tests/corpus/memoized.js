// call: [fib(20), breaks("catsanddog")]
const memoize = (fn) => {
  const cache = new Map();
  return (...args) => {
    if (!cache.has(args[0])) cache.set(args[0], fn(...args));
    return cache.get(args[0]);
  };
};
const fib = memoize((n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));

function breaks(s, memo = {}) {
  if (s in memo) return memo[s];
  if (!s) return [""];
  memo[s] = [];
  for (const word of ["cat", "cats", "and", "sand", "dog"])
    if (s.startsWith(word))
      for (const rest of breaks(s.slice(word.length), memo)) memo[s].push(`${word} ${rest}`.trim());
  return memo[s];
}
