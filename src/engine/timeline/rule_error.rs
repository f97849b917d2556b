//! Keeps a search at its last good step when rules from outside Rust break.

use crate::{Error, Kind, Problem, Search};
use std::cell::RefCell;

/// A rule cannot return an error, so it leaves one here and gives a dummy answer. The step that
/// used that answer is then thrown away.
#[derive(Default)]
pub(crate) struct RuleErrorSlot {
    error: RefCell<Option<Error>>,
}

impl RuleErrorSlot {
    /// The first error is kept: later ones tend to follow from it.
    pub fn report(&self, error: Error) {
        self.error.borrow_mut().get_or_insert(error);
    }

    pub fn has_error(&self) -> bool {
        self.error.borrow().is_some()
    }

    /// Hands over the error, if there is one, and starts afresh.
    pub fn take(&self) -> Result<(), Error> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Forgets the error of a rule that was asked out of turn. If it is real, the search will meet
    /// it again at the step where it belongs.
    pub fn clear(&self) {
        self.error.take();
    }

    /// [`Search::advance`], unless a rule breaks.
    pub fn advance<P: Problem>(&self, search: &mut Search<P>) -> Option<Kind> {
        search.advance_unless(|| self.has_error())
    }

    /// Undoes one step, unless a rule breaks.
    pub fn retreat<P: Problem>(&self, search: &mut Search<P>) -> bool {
        let before = search.at().clone();
        let has_moved = search.retreat();
        if self.has_error() {
            search.restore(before);
        }
        has_moved && !self.has_error()
    }
}
