//! The nodes that wait at one row, and the innermost loop, which gives each a child.

use super::packing::Packings;
use super::vector::{Vector, WORDS};

/// The words that one expansion takes: enough to hide its setup, few enough to stay in the cache.
pub const BATCH: usize = 256;

/// A level gains at most a batch at a time, and only while it holds less than one.
const CAPACITY: usize = 2 * BATCH;

/// One mask of every node. Stores write a whole vector, hence the slack at the end.
type Field = [u16; CAPACITY + WORDS];

/// A vector of nodes: the variables of the usual bitmask recursion, a node to a lane.
#[derive(Clone, Copy)]
struct Nodes {
    // The squares of this row that are attacked from above, by direction.
    columns: Vector,
    leftward: Vector,
    rightward: Vector,
    /// The safe squares of this row that are still to try.
    untried: Vector,
}

/// A stack of nodes, each with at least one square left to try.
pub struct Level {
    columns: Field,
    leftward: Field,
    rightward: Field,
    untried: Field,
    words: usize,
    /// The squares of this row that the queens placed before the sweep leave safe.
    allowed: u32,
    /// How far this row is below the previous level's: more than 1 across rows already filled.
    gap: u32,
}

impl Level {
    pub fn new() -> Self {
        Self {
            columns: [0; CAPACITY + WORDS],
            leftward: [0; CAPACITY + WORDS],
            rightward: [0; CAPACITY + WORDS],
            untried: [0; CAPACITY + WORDS],
            words: 0,
            allowed: 0,
            gap: 0,
        }
    }

    /// Empties the level and gives it a row.
    pub fn reset(&mut self, allowed: u32, gap: u32) {
        (self.words, self.allowed, self.gap) = (0, allowed, gap);
    }

    /// Adds the root of the search to an empty level, unless it is a dead end.
    pub fn add_root(&mut self, words_per_node: usize) {
        // A narrow lane is the first word of a wide one, so this suits both.
        let (none, untried) = (Vector::splat::<true>(0), Vector::splat::<true>(self.allowed));
        self.store(0, Nodes { columns: none, leftward: none, rightward: none, untried });
        self.words = if self.allowed == 0 { 0 } else { words_per_node };
    }

    /// The words that the waiting nodes fill.
    pub fn words(&self) -> usize {
        self.words
    }

    pub fn clear(&mut self) {
        self.words = 0;
    }

    /// Tries one square for each node in the top batch. Nodes with more to try stay here, and
    /// children that have a safe square go to `next`, which must hold less than a batch.
    pub fn expand<const WIDE: bool>(&mut self, next: &mut Level, packings: &Packings) {
        let (allowed, gap) = (Vector::splat::<WIDE>(next.allowed), next.gap);
        let end = self.words;
        // Fill up the last vector with nodes that neither stay nor have a child.
        let (none, all) = (Vector::splat::<WIDE>(0), Vector::splat::<WIDE>(u32::MAX));
        self.store(end, Nodes { columns: all, leftward: none, rightward: none, untried: none });

        let mut read = end.saturating_sub(BATCH);
        // This never passes `read`, so a store only overwrites nodes that are already loaded.
        let mut parents_end = read;
        let mut children_end = next.words;
        while read < end {
            let nodes = self.load(read);
            read += WORDS;

            let queen = nodes.untried.lowest_bit::<WIDE>();
            let parents = Nodes { untried: nodes.untried.without(queen), ..nodes };
            parents_end += self.store_live::<WIDE>(parents_end, parents, packings);

            let columns = nodes.columns.or(queen);
            let leftward = nodes.leftward.or(queen).shift_down::<WIDE>(gap);
            let rightward = nodes.rightward.or(queen).shift_up::<WIDE>(gap);
            let untried = allowed.without(columns.or(leftward).or(rightward));
            let children = Nodes { columns, leftward, rightward, untried };
            children_end += next.store_live::<WIDE>(children_end, children, packings);
        }
        self.words = parents_end;
        next.words = children_end;
    }

    /// Stores the nodes that have a square to try side by side, and returns the words they fill.
    #[inline(always)]
    fn store_live<const WIDE: bool>(
        &mut self,
        at: usize,
        nodes: Nodes,
        packings: &Packings,
    ) -> usize {
        let spent = nodes.untried.empty_lanes::<WIDE>();
        let order = packings.dropping(spent);
        let packed = Nodes {
            columns: nodes.columns.shuffle(order),
            leftward: nodes.leftward.shuffle(order),
            rightward: nodes.rightward.shuffle(order),
            untried: nodes.untried.shuffle(order),
        };
        self.store(at, packed);
        spent.count_zeros() as usize
    }

    #[inline(always)]
    fn load(&self, at: usize) -> Nodes {
        let at = in_bounds(at);
        Nodes {
            columns: Vector::load(&self.columns, at),
            leftward: Vector::load(&self.leftward, at),
            rightward: Vector::load(&self.rightward, at),
            untried: Vector::load(&self.untried, at),
        }
    }

    #[inline(always)]
    fn store(&mut self, at: usize, nodes: Nodes) {
        let at = in_bounds(at);
        nodes.columns.store(&mut self.columns, at);
        nodes.leftward.store(&mut self.leftward, at);
        nodes.rightward.store(&mut self.rightward, at);
        nodes.untried.store(&mut self.untried, at);
    }
}

/// Changes nothing, but shows the compiler that it can leave out the bounds checks.
#[inline(always)]
fn in_bounds(at: usize) -> usize {
    debug_assert!(at < CAPACITY);
    at % CAPACITY
}
