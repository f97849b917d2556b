function solve(path) {
  if (success(path)) {
    return true; // solution
  }
  for (const choice of choices(path)) {
    path.push(choice); // choose
    const holds = !fail(path); // prune if not
    if (holds) {
      const found = solve(path); // explore
      if (found) return true;
    }
    path.pop(); // un-choose
  }
  return false; // no choice left: backtrack
}

const answer = [];
console.log(solve(answer) ? answer : "none");
