//! The solutions found so far.

use super::scene::Scene;

/// Which solutions are wanted.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
#[non_exhaustive]
pub struct SolutionsRequest {
    /// How many to leave out at the start.
    pub first: usize,
}

/// The first solutions.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type Solutions = Vec<Solution>;

/// A solution found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Solution {
    /// Its step.
    pub index: u64,
    /// Its thumbnail, if the problem has them.
    pub scene: Option<Scene>,
    /// Otherwise, the start of its text.
    pub text: String,
}
