//! A backtracking search that you can step through and rewind.
//!
//! A [`Problem`] is three rules. A [`Search`] walks it as an iterator of [`Step`]s, and a
//! [`Timeline`] jumps about in that walk.
//!
//! ```
//! use unchoose::{Kind, Queens, Search};
//!
//! for step in Search::new(Queens::new(4)?) {
//!     if step.kind == Kind::Solution {
//!         println!("{:?} at step {}", step.path, step.index);
//!     }
//! }
//! # Ok::<(), unchoose::Error>(())
//! ```
//!
//! To learn how it works, read [`step`], [`problem`] and [`search`], in that order.

#![warn(missing_docs)]
#![cfg_attr(feature = "queens-only", allow(unused, reason = "the linker drops the rest"))]

mod compat;
pub mod engine;
mod error;
mod options;
pub mod problems;
pub mod session;
pub mod text;
pub mod trace;
pub mod view;
#[cfg(feature = "wasm")]
mod wasm;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustGuide;

pub use engine::{problem, search, step, timeline};
pub use error::Error;
pub use options::Setting;
pub use problem::Problem;
pub use problems::queens::Queens;
pub use search::Search;
pub use step::{Find, Kind, Order, Stats, Step};
pub use timeline::{Goal, Timeline};
#[doc(inline)]
pub use unchoose_count as count;
pub use view::{scene, svg, tree};
