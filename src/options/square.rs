//! A square of a board.

use crate::text::{Message, Place, message};
use std::fmt;

/// A square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Square {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Square {
    /// The square at this place in reading order.
    pub(crate) fn nth(place: usize, n: usize) -> Self {
        Self { row: place / n, col: place % n }
    }

    pub(crate) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// A message whose `{row}` and `{col}` are this square's.
    pub(crate) fn message(self, id: &'static str) -> Message {
        message!(id, row = Place(self.row), col = Place(self.col))
    }

    /// As a reader would type it.
    pub(crate) fn pair(self) -> Message {
        self.message("square.pair")
    }
}

/// As options write it: `4,1`.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.col)
    }
}
