//! Links the small figure's wasm, which exports the crate's bindings and runs nothing by itself.
//!
//! It is a target of its own because Cargo keeps only one `cdylib` of a crate. Two builds of that
//! would replace each other, and both would be compiled again every time.

#![no_main]

use unchoose as _;
