//! What a run looks like: functions of its position. It knows no problem.

pub mod frame;
pub mod program;
pub mod run;
pub mod scene;
pub mod solutions;
pub mod svg;
pub mod tree;

pub use frame::{Frame, View};
pub use run::{Move, Run};
