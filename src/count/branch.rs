//! Measures one branch of the row-by-row search, so that a seek can skip it.

use super::board::{Board, MAX_WIDTH};
use super::sweep::{Sweep, Tally};

/// Counts branches of the plain search on one size of board, reusing its buffers.
pub struct BranchCounter {
    n: usize,
    sweep: Sweep,
}

impl BranchCounter {
    /// Allocates nothing until the first count.
    ///
    /// # Panics
    /// If `n` is not from 1 to 32.
    pub fn new(n: usize) -> Self {
        assert!((1..=MAX_WIDTH).contains(&n));
        Self { n, sweep: Sweep::default() }
    }

    /// Tallies the branch that starts at `path`, the columns of safe queens from row 0 down.
    ///
    /// Returns `None` exactly when the branch has more than `limit` nodes, and visits at most a
    /// few hundred more than that to find out.
    pub fn count(&mut self, path: &[usize], limit: u64) -> Option<Tally> {
        let mut board = Board::new(self.n);
        for (row, &column) in path.iter().enumerate() {
            debug_assert!(board.is_safe(row, column), "the path is not safe");
            board.place(row, column);
        }
        self.sweep.run(&board, limit)
    }
}
