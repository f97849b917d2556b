//! What earlier releases made public and the crate itself no longer uses: old names, and structs
//! that cannot grow. Other modules only re-export these under their released paths.

mod names;
