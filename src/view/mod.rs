//! What a run looks like: functions of its position. It knows no problem.

pub(crate) mod board;
pub(crate) mod diagram;
pub mod frame;
pub mod program;
pub mod run;
pub mod scene;
pub mod solutions;
mod style;
pub mod svg;
pub(crate) mod tiles;
pub mod tree;

pub use frame::{Frame, View};
pub use run::{Move, Run};
pub(crate) use style::Style;
