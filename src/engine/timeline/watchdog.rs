//! Keeps a search at its last good step when rules from outside Rust break.

use crate::{Error, Kind, Problem, Search};
use std::cell::RefCell;

/// A broken rule reports here and returns any answer; the step that used it is then thrown away.
#[derive(Default)]
pub(crate) struct Watchdog {
    fault: RefCell<Option<Error>>,
}

impl Watchdog {
    /// The first fault is kept: later ones tend to follow from it.
    pub fn report(&self, fault: Error) {
        self.fault.borrow_mut().get_or_insert(fault);
    }

    pub fn has_fault(&self) -> bool {
        self.fault.borrow().is_some()
    }

    /// Hands over the fault, if there is one, and starts afresh.
    pub fn check(&self) -> Result<(), Error> {
        self.fault.take().map_or(Ok(()), Err)
    }

    /// Forgets the error of a rule that was asked out of turn. If it is real, the search will meet
    /// it again at the step where it belongs.
    pub fn clear(&self) {
        self.fault.take();
    }

    /// [`Search::advance`], unless a rule breaks.
    pub fn advance<P: Problem>(&self, search: &mut Search<P>) -> Option<Kind> {
        search.advance_unless(|| self.has_fault())
    }

    /// Undoes one step, unless a rule breaks.
    pub fn retreat<P: Problem>(&self, search: &mut Search<P>) -> bool {
        let before = search.at().clone();
        let has_moved = search.retreat();
        if self.has_fault() {
            search.restore(before);
        }
        has_moved && !self.has_fault()
    }
}
