//! The counting kernel behind plain numeric exports, for `tests/node/simd.test.js`.

use unchoose_count::{BranchCounter, SolutionCounter};

/// Both counters for one size of board, and the figures of the latest count.
pub struct Check {
    n: usize,
    branches: BranchCounter,
    solutions: Option<SolutionCounter>,
    path: Vec<usize>,
    figures: [u64; 3],
}

impl Check {
    fn solutions(&mut self) -> &mut SolutionCounter {
        self.solutions.get_or_insert_with(|| SolutionCounter::new(self.n))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn create(n: usize) -> Box<Check> {
    let branches = BranchCounter::new(n);
    Box::new(Check { n, branches, solutions: None, path: Vec::new(), figures: [0; 3] })
}

#[unsafe(no_mangle)]
pub extern "C" fn push_column(check: &mut Check, column: usize) {
    check.path.push(column);
}

/// Counts the branch at the columns pushed, and forgets them. False if it is over the limit.
#[unsafe(no_mangle)]
pub extern "C" fn count_branch(check: &mut Check, limit: u32) -> bool {
    let tally = check.branches.count(&check.path, limit.into());
    check.path.clear();
    let Some(tally) = tally else { return false };
    check.figures = [tally.nodes, tally.dead_ends, tally.solutions];
    true
}

#[unsafe(no_mangle)]
pub extern "C" fn parts(check: &mut Check) -> u32 {
    check.solutions().parts()
}

#[unsafe(no_mangle)]
pub extern "C" fn count_part(check: &mut Check, part: u32) {
    let counts = check.solutions().count(part);
    check.figures = [counts.total, counts.unique, 0];
}

#[unsafe(no_mangle)]
pub extern "C" fn figure(check: &Check, index: usize) -> f64 {
    check.figures[index] as f64
}
