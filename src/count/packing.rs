//! The table that closes the gaps in a vector, which spares the search a branch for each node.

use super::vector::{Vector, WORDS};

/// For each set of words to drop, the byte shuffle that moves the other words to the front.
pub struct Packings(Box<[[u16; WORDS]; 1 << WORDS]>);

impl Packings {
    pub fn new() -> Self {
        let mut table = Box::new([[0; WORDS]; 1 << WORDS]);
        for (dropped, shuffle) in table.iter_mut().enumerate() {
            let kept = (0..WORDS as u8).filter(|word| dropped >> word & 1 == 0);
            for (slot, word) in shuffle.iter_mut().zip(kept) {
                *slot = u16::from_le_bytes([2 * word, 2 * word + 1]);
            }
        }
        Self(table)
    }

    /// The shuffle that drops `words`, a bit for each.
    #[inline(always)]
    pub fn dropping(&self, words: u8) -> Vector {
        Vector::load(&self.0[usize::from(words)], 0)
    }
}
