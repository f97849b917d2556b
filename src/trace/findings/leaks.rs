//! The step at which a choice that should be gone is seen to be still there.

use super::case::{Made, SiteEvidence};
use super::progress::SAMPLE;
use crate::trace::calls::Calls;
use crate::trace::value::Value;
use crate::trace::writes::WriteOutcome;

/// A call that passes a success on returns within this many steps of hearing of it.
const PROMPT: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Leak {
    /// The move that stayed.
    pub place: usize,
    pub shown_at: u32,
    /// Whether that step is a later choice, and not just the end of the call.
    pub goes_on: bool,
}

impl SiteEvidence<'_> {
    /// For a line that is mostly undone: a way out of its call that skips the undo.
    pub(super) fn skipped_undo(&self) -> Option<Leak> {
        let (store, calls) = (self.store, self.calls);
        let left = self.own.iter().filter(|it| it.outcome == WriteOutcome::Left);
        left.take(SAMPLE).find_map(|&Made { place, search_call, change, .. }| {
            let (end, result) = (store.calls[search_call].end, Calls::result(store, search_call));
            let next = self.own.get(self.own.partition_point(|it| it.change.step <= end))?;
            let shown_at = next.change.step;
            let is_success = result == Value::TRUE || result.object().is_some();
            let goes_on = shown_at < store.calls[calls.root(store, search_call)].end;
            let stays = store.get(change.owner, change.key, shown_at - 1) == change.value;
            (goes_on && stays && !is_success).then_some(Leak { place, shown_at, goes_on })
        })
    }

    /// The first move that a call leaves behind as it reports failure.
    pub(super) fn outlasting_failure(&self) -> Option<Leak> {
        let failed = self
            .own
            .iter()
            .filter(|it| it.child > 0 && Calls::result(self.store, it.search_call) == Value::FALSE);
        let leak = |it: &Made| Leak {
            place: it.place,
            shown_at: self.store.calls[it.search_call].end,
            goes_on: false,
        };
        failed.map(leak).min_by_key(|leak| leak.shown_at)
    }

    /// For a line that is never undone. If the code has a write that never ran, that may be the
    /// undo, so only a later choice counts.
    pub(super) fn missing_undo(
        &self,
        is_for_one_child: bool,
        has_idle_write: bool,
    ) -> Option<Leak> {
        let (store, calls) = (self.store, self.calls);
        let left = self.own.iter().filter(|it| it.outcome == WriteOutcome::Left && it.child > 0);
        let leaks =
            left.take(SAMPLE).filter_map(|&Made { place, search_call, child, change, .. }| {
                let (end, result) =
                    (store.calls[search_call].end, Calls::result(store, search_call));
                let returned = store.calls[child].end;

                let has_sibling = calls.children(search_call, returned).next().is_some();
                let due = if is_for_one_child && has_sibling { returned } else { end };
                let root_end = store.calls[calls.root(store, search_call)].end;
                let later =
                    store.calls.partition_point(|call| call.start <= due)..store.calls.len();
                let again = self.own.get(self.own.partition_point(|it| it.change.step <= due));
                let again = again.map(|it| it.change.step).filter(|step| *step < root_end);
                let next_call = later
                    .take_while(|call| store.calls[*call].start < root_end)
                    .find(|call| calls.search_call(*call) == *call)
                    .map(|call| store.calls[call].start);
                let next = again.or(next_call);
                let heard =
                    calls.children(search_call, 0).last().map_or(0, |it| store.calls[it].end);
                let is_success = result.is_truthy() && end.saturating_sub(heard) <= PROMPT;
                let is_excused = is_success || has_idle_write || result == Value::ABSENT;
                let shown_at = next.or((!is_excused).then_some(end))?;
                let stays = store.get(change.owner, change.key, shown_at) != change.old;
                stays.then_some(Leak { place, shown_at, goes_on: next.is_some() })
            });
        leaks.min_by_key(|leak| (!leak.goes_on, leak.shown_at))
    }
}
