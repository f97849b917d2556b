//! A recorded program at one step.

/// The code and the variables.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Program {
    /// The line that has just run, from 1.
    pub line: u32,
}
