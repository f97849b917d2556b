//! Counts queens without stepping through the search. `docs/kernel.md` explains the method.

#![warn(missing_docs)]

mod board;
mod branch;
mod level;
mod packing;
mod solutions;
mod sweep;
mod symmetry;
mod vector;

pub use branch::BranchCounter;
pub use solutions::{Counts, MAX_N, SolutionCounter, count_solutions};
pub use sweep::Tally;
