//! Counts all solutions, in small independent parts.

use super::board::{Board, Line};
use super::sweep::Sweep;
use super::symmetry::{Verdict, judge, reading_order};

/// The largest board that [`SolutionCounter`] takes.
pub const MAX_N: usize = 20;

/// The queens on a seed, the board that a part starts from.
const SEED_QUEENS: usize = 4;
/// Above this size a seed is too much work for one part, and is cut into slices.
const LAST_UNSLICED_N: usize = 17;
/// About how much the work of a seed grows with each size.
const SLICE_GROWTH: u32 = 5;

/// Numbers of solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Every solution.
    pub total: u64,
    /// Solutions that are rotations or reflections of each other count once.
    pub unique: u64,
}

/// The count for one size of board, as parts that take a few milliseconds at most.
///
/// Parts may be counted in any order and by different counters. Their sum is the answer.
pub struct SolutionCounter {
    seeds: Vec<Board>,
    slices: u32,
    /// A seed grows into boards of this many queens, and deals them out to its slices.
    dealt_queens: usize,
    sweep: Sweep,
}

impl SolutionCounter {
    /// # Panics
    /// If `n` is not from 1 to [`MAX_N`].
    pub fn new(n: usize) -> Self {
        Self::with_slices(n, n.saturating_sub(LAST_UNSLICED_N))
    }

    /// A counter whose seeds are cut as finely as for a board `excess` sizes too large.
    fn with_slices(n: usize, excess: usize) -> Self {
        assert!((1..=MAX_N).contains(&n));
        let seed_queens = SEED_QUEENS.min(n);
        let mut seeds = Vec::new();
        grow(&Board::new(n), &mut |board, _| {
            let is_seed = board.queens() == seed_queens;
            if is_seed {
                seeds.push(*board);
            }
            is_seed
        });
        let slices = SLICE_GROWTH.pow(excess as u32);
        Self { seeds, slices, dealt_queens: seed_queens + excess, sweep: Sweep::default() }
    }

    /// How many parts there are: none for some boards without a solution.
    pub fn parts(&self) -> u32 {
        self.seeds.len() as u32 * self.slices
    }

    /// Counts one part.
    ///
    /// # Panics
    /// If `part` is not below [`parts`](Self::parts).
    pub fn count(&mut self, part: u32) -> Counts {
        let seed = &self.seeds[(part / self.slices) as usize];
        let mut counts = Counts::default();
        let mut dealt = 0;
        grow(seed, &mut |board, _| {
            if board.queens() < self.dealt_queens {
                return false;
            }
            if dealt % self.slices == part % self.slices {
                add_solutions(board, &mut self.sweep, &mut counts);
            }
            dealt += 1;
            true
        });
        counts
    }
}

/// Counts every part in turn.
///
/// # Panics
/// If `n` is not from 1 to [`MAX_N`].
pub fn count_solutions(n: usize) -> Counts {
    let mut counter = SolutionCounter::new(n);
    sum((0..counter.parts()).map(|part| counter.count(part)))
}

fn sum(parts: impl Iterator<Item = Counts>) -> Counts {
    parts.fold(Counts::default(), |sum, part| Counts {
        total: sum.total + part.total,
        unique: sum.unique + part.unique,
    })
}

/// Adds the families whose representatives complete `board`.
fn add_solutions(board: &Board, sweep: &mut Sweep, counts: &mut Counts) {
    grow(board, &mut |board, family| {
        let Some(family) = family else { return false };
        let representatives = sweep.run(board, u64::MAX).unwrap_or_default().solutions;
        counts.unique += representatives;
        counts.total += representatives * u64::from(family);
        true
    });
}

/// Adds queens to `board` in every way that can lead to a representative, offering each board to
/// `take`, with the size of its solutions' families once that is known. A board that is taken
/// grows no further.
fn grow(board: &Board, take: &mut dyn FnMut(&Board, Option<u8>) -> bool) {
    let (family, needed) = match judge(board) {
        Verdict::Redundant => return,
        Verdict::Undecided(line) => (None, Some(line)),
        Verdict::Representative { family } => (Some(family), None),
    };
    if take(board, family) {
        return;
    }
    let is_empty = |line: &Line| board.queen_on(*line).is_none();
    let Some(line) = needed.or_else(|| reading_order(board.n()).find(is_empty)) else { return };
    for position in 0..board.n() {
        let (row, column) = line.square(position);
        if board.is_safe(row, column) {
            let mut next = *board;
            next.place(row, column);
            grow(&next, take);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only boards from 18 up are sliced, and those take minutes.
    #[test]
    fn a_seeds_slices_add_up_to_the_seed() {
        let mut whole = SolutionCounter::new(11);
        for excess in 1..=MAX_N - LAST_UNSLICED_N {
            let mut sliced = SolutionCounter::with_slices(11, excess);
            let slices = sliced.parts() / whole.parts();
            assert!(slices >= SLICE_GROWTH);
            for seed in 0..whole.parts() {
                let parts = (seed * slices..(seed + 1) * slices).map(|part| sliced.count(part));
                assert_eq!(sum(parts), whole.count(seed), "seed {seed} in {slices} slices");
            }
        }
    }
}
