//! The built-in problems. Each is a module with its rules, options, picture and sentences.

mod board;
pub(crate) mod custom;
mod knights_tour;
mod permutations;
mod puzzle;
pub mod queens;
mod subset_sum;
pub mod sudoku;
mod tiles;

pub use board::Square;
pub use custom::{MAX_CHOICES, Script, Value};
pub(crate) use puzzle::{Moment, Passed, Puzzle, Shared};

use crate::Error;
use crate::options::Options;

type Open = fn(&mut Options) -> Result<Shared, Error>;

/// Every built-in problem by name, the default first.
const REGISTRY: [(&str, Open); 5] = [
    ("queens", queens::open),
    ("subset-sum", subset_sum::open),
    ("permutations", permutations::open),
    ("sudoku", sudoku::open),
    ("knights-tour", knights_tour::open),
];

/// The problem that the options name, set up by the rest of them.
pub(crate) fn open(options: &mut Options) -> Result<(&'static str, Shared), Error> {
    let (name, open) = look_up(options)?;
    Ok((name, open(options)?))
}

/// The registry's line for the problem that the options name.
pub(crate) fn look_up(options: &mut Options) -> Result<(&'static str, Open), Error> {
    Ok(REGISTRY[options.word("problem", &REGISTRY.map(|(name, _)| name))?])
}

/// Reads `pick`: whether the most constrained candidate goes first.
fn picks_fewest_first(options: &mut Options) -> Result<bool, Error> {
    Ok(options.word("pick", &["in-order", "fewest-first"])? == 1)
}
