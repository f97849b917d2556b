const solutions = [];

function solve(path) {
  if (success(path)) {
    solutions.push([...path]); // solution
    return;
  }
  for (const choice of choices(path)) {
    if (fail([...path, choice])) {
      continue; // prune
    }
    path.push(choice); // choose
    solve(path); // explore
    path.pop(); // un-choose
  }
  // no choice left: backtrack
}

solve([]);
console.log(solutions);
