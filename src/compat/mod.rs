//! What earlier releases made public and the crate itself no longer uses: old names, and structs
//! that cannot grow. Other modules only re-export these under their released paths.

pub mod frame;
mod names;
pub mod script;
pub mod tree;
