function solve(path) {
  if (success(path)) {
    return true; // solution
  }
  for (const choice of choices(path)) {
    if (fail([...path, choice])) {
      continue; // prune
    }
    path.push(choice); // choose
    const found = solve(path); // explore
    if (found) return true;
    path.pop(); // un-choose
  }
  return false; // no choice left: backtrack
}

const answer = [];
console.log(solve(answer) ? answer : "none");
