const solutions = [];

function solve(path) {
  if (success(path)) {
    solutions.push([...path]); // solution
    return;
  }
  for (const choice of choices(path)) {
    path.push(choice); // choose
    const holds = !fail(path); // prune if not
    if (holds) {
      solve(path); // explore
    }
    path.pop(); // un-choose
  }
  // no choice left: backtrack
}

solve([]);
console.log(solutions);
