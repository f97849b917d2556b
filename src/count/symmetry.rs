//! Picks one solution from each family of rotations and reflections, as early as it can.
//!
//! Read a board as the positions of its queens along a fixed order of lines. Of a board and its
//! seven images, the one that reads lowest is the family's *representative*. The first few lines
//! nearly always settle the comparison, so four queens are usually enough to tell.

use super::board::{Board, Line};

/// The ways to rotate or reflect a square, leaving it alone included.
const SYMMETRIES: u8 = 8;

// A symmetry is any combination of these.
const TRANSPOSE: u8 = 1;
const FLIP_ROWS: u8 = 2;
const FLIP_COLUMNS: u8 = 4;

/// What is known of the solutions that complete a board.
pub enum Verdict {
    /// None of them is a representative.
    Redundant,
    /// It depends on the queen of this empty line.
    Undecided(Line),
    /// Each represents a family of this many solutions.
    Representative { family: u8 },
}

pub fn judge(board: &Board) -> Verdict {
    let mut undecided = None;
    let mut equal_images = 1;
    for symmetry in 1..SYMMETRIES {
        match compare(board, symmetry) {
            Comparison::Higher => return Verdict::Redundant,
            Comparison::Lower => {}
            Comparison::Equal => equal_images += 1,
            Comparison::Needs(line) => undecided = undecided.or(Some(line)),
        }
    }
    match undecided {
        Some(line) => Verdict::Undecided(line),
        None => Verdict::Representative { family: SYMMETRIES / equal_images },
    }
}

/// The lines from the middle outwards: two rows, two columns, and so on. Queens near the middle
/// attack the most squares, so placing them first leaves the least to search. (An odd board lists
/// its middle row and column twice, which does no harm.)
#[inline(always)]
pub fn reading_order(n: usize) -> impl Iterator<Item = Line> {
    let rings = n.div_ceil(2);
    (0..rings * 4)
        .map(move |i| Line { is_column: i & 2 != 0, index: flip(n, rings - 1 - i / 4, i & 1 != 0) })
}

enum Comparison {
    Lower,
    Equal,
    Higher,
    Needs(Line),
}

/// How `board` reads against its image under `symmetry`.
fn compare(board: &Board, symmetry: u8) -> Comparison {
    let n = board.n();
    for line in reading_order(n) {
        let (across, along) =
            if line.is_column { (FLIP_COLUMNS, FLIP_ROWS) } else { (FLIP_ROWS, FLIP_COLUMNS) };
        // The line of the board that the symmetry carries onto `line`.
        let source = Line {
            is_column: line.is_column != (symmetry & TRANSPOSE != 0),
            index: flip(n, line.index, symmetry & across != 0),
        };
        let Some(own) = board.queen_on(line) else { return Comparison::Needs(line) };
        let Some(moved) = board.queen_on(source) else { return Comparison::Needs(source) };
        let image = flip(n, moved, symmetry & along != 0);
        if own != image {
            return if own < image { Comparison::Lower } else { Comparison::Higher };
        }
    }
    Comparison::Equal
}

#[inline(always)]
fn flip(n: usize, index: usize, flipped: bool) -> usize {
    if flipped { n - 1 - index } else { index }
}
