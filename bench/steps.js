/** For a baseline: makes steps like those of a Search, numbered in turn, from a path that changes. */
export function stepMaker(path) {
  let index = 0;
  return (kind, depth, choice) => ({ index: ++index, kind, depth, choice, path: path.slice() });
}
