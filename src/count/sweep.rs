//! Searches the empty rows of a board from the top down, a batch of nodes at a time.

use super::board::{Board, Line};
use super::level::{BATCH, Level};
use super::packing::Packings;

/// The size of one branch of the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The safe paths in the branch, its first path and its solutions included.
    pub nodes: u64,
    /// The nodes that are not solutions and have no safe square in the next row.
    pub dead_ends: u64,
    /// Full boards.
    pub solutions: u64,
}

/// The buffers of the search, which grow on demand and serve one board after another.
#[derive(Default)]
pub struct Sweep {
    /// One for each empty row.
    levels: Vec<Level>,
    packings: Option<Packings>,
}

impl Sweep {
    /// Tallies the ways to go on from `board`, unless they make more than `limit` nodes.
    pub fn run(&mut self, board: &Board, limit: u64) -> Option<Tally> {
        let rows = board.n() - board.queens();
        if rows == 0 {
            return (limit > 0).then_some(Tally { nodes: 1, dead_ends: 0, solutions: 1 });
        }
        self.assign_rows(board, rows);
        let levels = &mut self.levels[..rows];
        let packings = self.packings.get_or_insert_with(Packings::new);

        let wide = board.n() > u16::BITS as usize;
        let expand = if wide { Level::expand::<true> } else { Level::expand::<false> };
        let nodes_in = |words: usize| (words >> usize::from(wide)) as u64;

        levels[0].add_root(1 << usize::from(wide));
        let mut nodes = 1;
        let mut parents = nodes_in(levels[0].words());
        let mut solutions = 0;
        // A level waits for a full batch, except the `top` one: all above it are finished, so
        // nothing more will come.
        let mut top = 0;
        let mut depth = 0;
        while nodes <= limit {
            let [level, below @ ..] = &mut levels[depth..] else {
                return Some(Tally { nodes, dead_ends: nodes - parents - solutions, solutions });
            };
            let waiting = level.words();
            let is_ready = waiting >= if depth == top { 1 } else { BATCH };
            match below.first_mut() {
                // Make room below first.
                Some(next) if next.words() >= BATCH => depth += 1,
                Some(next) if is_ready => {
                    let before = next.words();
                    expand(level, next, packings);
                    nodes += nodes_in(waiting.min(BATCH));
                    parents += nodes_in(next.words() - before);
                }
                // The last row has one open column, so each node's only child is a solution.
                None if is_ready => {
                    level.clear();
                    nodes += nodes_in(waiting);
                    solutions += nodes_in(waiting);
                }
                _ if depth == top => {
                    top += 1;
                    depth += 1;
                }
                _ => depth -= 1,
            }
        }
        None
    }

    /// Gives each of the board's empty `rows` an empty level.
    fn assign_rows(&mut self, board: &Board, rows: usize) {
        if self.levels.len() < rows {
            self.levels.resize_with(rows, Level::new);
        }
        let is_empty = |&index: &usize| board.queen_on(Line { is_column: false, index }).is_none();
        let mut previous = 0;
        for (level, row) in self.levels.iter_mut().zip((0..board.n()).filter(is_empty)) {
            level.reset(board.safe_squares(row), (row - previous) as u32);
            previous = row;
        }
    }
}
