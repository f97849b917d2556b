//! What a problem adds to its three rules in order to be shown.

use super::queens::Queens;
use crate::engine::search::Position;
use crate::engine::timeline::Shortcut;
use crate::view::scene::Scene;
use crate::words::counted;
use crate::{Kind, Problem, Stats};
use std::rc::Rc;

/// A problem that can be shown. Its choices are numbers with a meaning of its own, so that one
/// copy of the engine in the wasm serves every problem.
pub(crate) trait Puzzle: Rules {
    /// The longest that a path can be.
    fn max_depth(&self) -> usize;

    /// A choice as JavaScript sees it, in JSON; `None` if that is the number itself.
    fn json(&self, _base: &[usize], _choice: usize) -> Option<String> {
        None
    }

    /// A choice in a few characters, for the tree and the stack.
    fn label(&self, base: &[usize], choice: usize, numbering: usize) -> String;

    /// What the call at this depth decides, such as `row 2`.
    fn level(&self, depth: usize, numbering: usize) -> String;

    /// The board as text.
    fn text(&self, now: &Moment) -> String;

    /// What has just happened and why; the task, before the first step.
    fn sentence(&self, now: &Moment) -> String;

    /// The sentence for a decision, summing up the steps since the one before.
    fn recap(&self, now: &Moment, passed: &Passed) -> String {
        let mut text = String::new();
        if passed.taken_back > 0 {
            text += &format!("Take back {}. ", counted(passed.taken_back as u64, "choice"));
        }
        if now.kind == Some(Kind::Explore) && !passed.pruned.is_empty() {
            text += &format!("Skip {}. ", counted(passed.pruned.len() as u64, "hopeless choice"));
        }
        let kind = if now.kind == Some(Kind::Explore) { Some(Kind::Choose) } else { now.kind };
        text + &self.sentence(&Moment { kind, ..*now })
    }

    /// The picture.
    fn scene(&self, now: &Moment) -> Scene;

    /// The picture for a screen reader: rows of cells, each in words.
    fn grid(&self, now: &Moment) -> Vec<Vec<String>>;

    /// Whether a small picture of a solution says more than its text does.
    fn has_thumbnails(&self) -> bool {
        true
    }

    /// A quick way past whole branches.
    fn shortcut(&self) -> Option<Box<dyn Shortcut<usize>>> {
        None
    }

    /// How much work a page may spend on finding the total: about a second's worth.
    fn survey_work(&self) -> u64 {
        1_000_000
    }

    /// A step that the reader should not miss, and why.
    fn landmark(&self) -> Option<(u64, &'static str)> {
        None
    }

    /// The board to practise on.
    fn practice_board(&self) -> Option<&Queens> {
        None
    }
}

/// [`Problem`] without its types, so that it can stand behind `dyn`.
pub(crate) trait Rules {
    fn list_choices(&self, path: &[usize]) -> Vec<usize>;
    fn path_holds(&self, path: &[usize]) -> bool;
    fn path_succeeds(&self, path: &[usize]) -> bool;
}

impl<P: Problem<Choice = usize>> Rules for P {
    fn list_choices(&self, path: &[usize]) -> Vec<usize> {
        self.choices(path)
    }
    fn path_holds(&self, path: &[usize]) -> bool {
        self.holds(path)
    }
    fn path_succeeds(&self, path: &[usize]) -> bool {
        self.success(path)
    }
}

/// Any puzzle, as a problem for the engine.
pub(crate) type Shared = Rc<dyn Puzzle>;

impl Problem for Shared {
    type Choice = usize;
    type Reason = ();

    fn choices(&self, path: &[usize]) -> Vec<usize> {
        (**self).list_choices(path)
    }
    fn fail(&self, path: &[usize]) -> Option<()> {
        (!(**self).path_holds(path)).then_some(())
    }
    fn success(&self, path: &[usize]) -> bool {
        (**self).path_succeeds(path)
    }
}

/// A position, taken apart for pictures and sentences.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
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
    /// What the first row and column are called: 0 or 1.
    pub numbering: usize,
    /// A thumbnail has no labels.
    pub is_thumbnail: bool,
}

impl<'a> Moment<'a> {
    pub fn of(at: &'a Position<usize>, numbering: usize) -> Self {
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
            numbering,
            is_thumbnail: false,
        }
    }

    /// The call's path with one more choice.
    pub fn with(&self, choice: usize) -> Vec<usize> {
        let mut path = self.base.to_vec();
        path.push(choice);
        path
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

/// What happened between two decisions.
pub(crate) struct Passed {
    /// How much shorter the path became.
    pub taken_back: usize,
    /// The choices that the current call pruned, in order.
    pub pruned: Vec<usize>,
}
