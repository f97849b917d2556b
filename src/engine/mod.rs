//! The algorithm. It knows no problem, no word and no pixel.

pub mod problem;
pub mod search;
pub mod step;
pub mod timeline;
