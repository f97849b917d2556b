//! A position, taken apart for pictures and sentences.

use super::AnyPuzzle;
use crate::engine::search::{Best, Cut};
use crate::{Kind, Search, Stats};

#[derive(Clone, Copy, Default)]
pub(crate) struct Situation<'a> {
    pub kind: Option<Kind>,
    /// The path after the step.
    pub path: &'a [usize],
    /// The path of the call that takes the step: `path` without `choice`.
    pub base: &'a [usize],
    pub choice: Option<usize>,
    /// The choices that this call has finished with.
    pub earlier: &'a [usize],
    pub stats: Stats,
    pub index: u64,
    /// The best answer so far, in a search for the best.
    pub best: Option<&'a Best<usize>>,
    /// Set where a bound, not `fail`, is why the choice is pruned.
    pub cut: Option<Cut>,
}

impl<'a> Situation<'a> {
    pub fn of(search: &'a Search<AnyPuzzle>) -> Self {
        let at = search.at();
        let choice = at.choice().copied();
        let tried = at.calls().get(at.depth()).map_or(&[][..], |call| call.tried());
        Self {
            kind: at.kind(),
            path: at.path(),
            base: &at.path()[..at.depth()],
            choice,
            earlier: &tried[..tried.len() - usize::from(choice.is_some())],
            stats: at.stats(),
            index: at.index(),
            best: at.best(),
            cut: search.cut(),
        }
    }

    /// A path by itself, with no choice in question.
    pub fn resting(path: &'a [usize], kind: Option<Kind>) -> Self {
        Self { kind, path, base: path, ..Self::default() }
    }

    /// The call's path with one more choice.
    pub fn with(&self, choice: usize) -> Vec<usize> {
        [self.base, &[choice]].concat()
    }

    /// The path that the step is about: `base` and `choice`, whether or not that is in place.
    pub fn subject(&self) -> Vec<usize> {
        self.choice.map_or_else(|| self.base.to_vec(), |choice| self.with(choice))
    }

    /// Whether `choice` is in the path.
    pub fn is_placed(&self) -> bool {
        self.path.len() > self.base.len()
    }
}
