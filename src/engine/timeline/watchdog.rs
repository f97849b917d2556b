//! Keeps a search at its last good step when rules from outside Rust break.

use crate::{Error, Problem, Search};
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

    pub fn attempt<P: Problem, T>(
        &self,
        search: &mut Search<P>,
        step: fn(&mut Search<P>) -> T,
    ) -> Option<T> {
        let before = search.at().clone();
        let result = step(search);
        if self.has_fault() {
            search.restore(before);
            return None;
        }
        Some(result)
    }
}
