//! Judges a line whose changes are never put back.
//!
//! Most such lines are right: they store answers, count, remember results, or mark a walk. One is
//! called a choice that lacks its undo only on evidence that the search takes it for its path.

use super::case::SiteEvidence;
use super::habits::SiteKind;
use super::progress::Progress;
use crate::trace::calls::Calls;
use crate::trace::mentions::{Found, Mentions, uses::*};
use crate::trace::value::{Shape, Value};
use crate::trace::writes::WriteOutcome;

pub(super) struct Unpaired<'a> {
    case: &'a SiteEvidence<'a>,
    progress: Progress,
    /// The search's lines that use the variable, and how.
    found: Found,
    /// How the other lines read it.
    reads: u16,
    /// Whether the line is in one loop with the recursive call.
    is_looped: bool,
    /// Whether a parameter says which item it writes: `queens[row] = col`.
    is_addressed: bool,
    /// Whether the same search does keep a path, and undoes that.
    has_path: bool,
}

/// Whether the line must be undone, and if it need not be, what it is.
type Judgement = (bool, SiteKind);

impl<'a> Unpaired<'a> {
    pub fn judge(case: &'a SiteEvidence, mentions: &Mentions, paths: &[&str]) -> SiteKind {
        let SiteEvidence { store, calls, site, .. } = case;
        let search = store.calls[calls.root(store, case.own[0].search_call)].function;
        let find = |names: &[&str]| mentions.find(search, names);
        let found = find(&case.names);
        let elsewhere = found.iter().filter(|(line, _)| *line != site.line);
        let reads = elsewhere.fold(0, |all, (_, how)| all | how) & ANY_READ;
        let Some(stood) = case.own.iter().find(|it| it.child > 0) else {
            return record(case, reads);
        };
        let parameters = &store.function_of(stood.search_call).parameters;
        let parameters: Vec<&str> = parameters.iter().map(|it| store.text(*it)).collect();
        let is_flat =
            store.first_stored(case.first().owner).is_none_or(|it| store.has_names(it.owner));
        let call_line = store.calls[stood.child].line;
        let this = Self {
            case,
            progress: Progress::of(
                store,
                calls,
                &find,
                store.calls[stood.search_call].function,
                paths,
            ),
            is_looped: calls.share_a_loop(site.search_line, call_line)
                || mentions.share_a_loop(site.search_line, call_line),
            is_addressed: is_flat && uses(&find(&parameters), site.line) & ADDRESS != 0,
            has_path: !find(paths).is_empty(),
            found,
            reads,
        };
        let (is_choice, otherwise) = this.judgement();
        if !is_choice {
            return otherwise;
        }
        let is_idle =
            |(line, how): &(u32, u16)| how & WRITE != 0 && calls.runs[*line as usize] == 0;
        let leak = case
            .missing_undo(this.is_looped || this.is_the_answer(), this.found.iter().any(is_idle));
        // With no leak, the first path led to the answer, and nothing had to be put back.
        leak.map_or(SiteKind::Paired, SiteKind::Leaks)
    }

    fn judgement(&self) -> Judgement {
        let (case, is_copied) = (self.case, self.reads & COPY != 0);
        let is_shown_path = is_copied && case.grows(|it| it.value);
        if case.pushes() && !self.is_addressed {
            (self.is_path() && !case.is_overwritten(), self.unread())
        } else if self.reads == 0 || !case.leads() {
            (false, self.unread())
        } else if uses(&self.found, case.site.line) & ADJUST != 0 {
            (self.is_running_total() || is_shown_path, SiteKind::Other)
        } else if case.swaps() {
            (self.is_looped && self.is_deep() && is_copied, SiteKind::Other)
        } else if case.is_single() {
            (self.is_looped && is_shown_path, SiteKind::Other)
        } else if case.is_overwritten()
            || self.is_addressed && self.is_looped && case.shape() != Some(Shape::Map)
        {
            (false, SiteKind::Overwrites)
        } else if case.any(&|it| it.outcome == WriteOutcome::Repeated) {
            // As in a Sudoku, no later call writes the cell again: they all take it for filled.
            let is_tested = !self.is_addressed || self.reads & (LENGTH | MEMBER) != 0;
            (is_tested && !case.is_returned(), SiteKind::Overwrites)
        } else if case.grows(|it| it.key) {
            // The paths already seen.
            (false, SiteKind::Other)
        } else {
            (self.marks_a_path(), SiteKind::Marks)
        }
    }

    fn unread(&self) -> SiteKind {
        let case = self.case;
        match case.outlasting_failure().filter(|_| !case.is_single() && case.leads()) {
            Some(leak) => SiteKind::Logs(leak),
            None => record(case, self.reads),
        }
    }

    fn is_deep(&self) -> bool {
        !self.progress.counters.is_empty() || self.progress.tests_length
    }

    fn is_measured(&self) -> bool {
        self.found.iter().any(|(_, how)| how & LENGTH != 0 && how & EQUAL != 0)
    }

    /// A list that grows is a path if the search copies it now and then, or steers by it.
    fn is_path(&self) -> bool {
        let (runs, is_set) = (&self.case.calls.runs, self.reads & MEMBER != 0);
        let is_copied =
            self.found.iter().filter(|it| it.0 != self.case.site.line).any(|(line, how)| {
                let count = runs[*line as usize];
                let is_sometimes =
                    count != runs[self.case.site.line as usize] && count < self.progress.call_count;
                how & COPY != 0 && (is_sometimes || self.is_looped && !is_set)
            });
        let steers = self.reads & (SCAN | READ) != 0 && (self.is_deep() || self.is_measured())
            || is_set
                && (self.is_measured() || self.progress.wants_all)
                && !self.case.grows(|it| it.value);
        is_copied || self.is_looped && steers || self.is_the_answer()
    }

    /// A list that a yes-or-no search fills on its way down, for its caller to read.
    fn is_the_answer(&self) -> bool {
        let fails = |call| Calls::result(self.case.store, call) == Value::FALSE;
        self.reads == 0
            && self.is_deep()
            && self.case.any(&|it| fails(it.child))
            && !self.is_logged()
    }

    /// Whether each call adds its own argument, as a list of the places visited does.
    fn is_logged(&self) -> bool {
        let store = self.case.store;
        self.case.all(&|it| {
            let is_given = |value| store.arguments(it.search_call).any(|given| given == value);
            is_given(it.change.value)
                || store
                    .items(it.change.value, it.change.step)
                    .iter()
                    .any(|item| is_given(item.value))
        })
    }

    /// Whether what is marked is where the search goes next, as in a walk through a graph.
    fn is_of_places(&self) -> bool {
        let is_key = |place: &usize| self.case.is_keyed_by(*place, self.is_looped);
        self.progress.has_position || self.progress.steps.iter().any(is_key)
    }

    /// Whether a loop takes one of the same options at each level, wherever the search has been.
    fn takes_options(&self) -> bool {
        let Progress { steps, is_silent, .. } = &self.progress;
        self.is_looped && !self.is_of_places() && (!steps.is_empty() || !is_silent)
    }

    fn is_running_total(&self) -> bool {
        let is_counter = self.case.is_single() && self.case.steps_evenly();
        let is_tally = self.is_addressed && !self.is_looped;
        let follows_path =
            self.is_deep() || self.progress.wants_all || self.is_looped && self.has_path;
        !is_counter && !is_tally && (follows_path || self.takes_options() && !self.case.is_single())
    }

    fn marks_a_path(&self) -> bool {
        let Self { case, progress, is_looped, reads, .. } = self;
        let is_shown = !is_looped && reads & (COPY | SCAN) != 0;
        // A key that holds the count stands for a state, as in a memo, or the count is just a place.
        let is_free = |place: &usize| is_shown || !case.is_keyed_by(*place, *is_looped);
        // A walk may stop at a given distance.
        let may_be_a_walk = progress.is_silent && !progress.counter_picks && reads & COPY == 0;
        progress.counters.iter().any(is_free) && (!may_be_a_walk || self.has_path)
            || progress.tests_length
            || progress.wants_all
            || self.takes_options()
            || *is_looped && self.is_measured() && !progress.is_silent
    }
}

fn uses(found: &[(u32, u16)], line: u32) -> u16 {
    found.iter().find(|it| it.0 == line).map_or(0, |it| it.1)
}

/// Whether changes that are no choices are answers.
fn record(case: &SiteEvidence, reads: u16) -> SiteKind {
    let at_leaves = case.all(&|it| case.calls.children(it.search_call, 0).next().is_none());
    let is_whole = |value: Value| value.object().is_some() || value.text().is_some();
    let first = case.first();
    let records = match case.shape() {
        Some(Shape::List) if case.pushes() => at_leaves || is_whole(first.value),
        // A count in a list of one, for want of `nonlocal`.
        Some(Shape::List) => at_leaves && case.all(&|it| it.change.key == Value::index(0)),
        Some(Shape::Set) => at_leaves || is_whole(first.key) && reads & MEMBER == 0,
        Some(Shape::Map) => false,
        _ => at_leaves,
    };
    if records && !case.site.removes { SiteKind::Records } else { SiteKind::Other }
}
