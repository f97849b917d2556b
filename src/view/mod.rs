//! What a run looks like: functions of its position. It knows no problem.

pub mod scene;
pub mod svg;
pub mod tree;
