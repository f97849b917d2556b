//! Whether a search's answers depend on the path that led to them.
//!
//! A mark that is never taken away is right in a walk that visits each place once, and wrong in a
//! search through paths. The marks look alike, so the difference is sought in the calls.

use crate::trace::calls::{CallKind, Calls};
use crate::trace::mentions::{Found, uses::*};
use crate::trace::store::Store;
use crate::trace::value::{Shape, Value};

/// This many calls are enough to judge by.
pub(super) const SAMPLE: usize = 300;

pub(super) struct Progress {
    /// The places of the parameters that move by one with each deeper call.
    pub steps: Vec<usize>,
    /// Whether any other parameter varies, and so may say where the search stands.
    pub has_position: bool,
    /// Those of `steps` that the search tests for an exact value, or picks items by.
    pub counters: Vec<usize>,
    /// Whether one of those is a path, or picks items as `k` does in `word[k]`.
    pub counter_picks: bool,
    /// Whether the search tests how long its path is.
    pub tests_length: bool,
    /// Whether it collects or counts every path.
    pub wants_all: bool,
    /// Whether its calls return nothing.
    pub is_silent: bool,
    pub call_count: u32,
}

impl Progress {
    /// `find` gives the lines that use some names. `paths` are the names of lists that grow and shrink with the search.
    pub fn of(
        store: &Store,
        calls: &Calls,
        find: &dyn Fn(&[&str]) -> Found,
        function: u32,
        paths: &[&str],
    ) -> Self {
        let own: Vec<usize> = calls.of_function(store, function).collect();
        let sample = &own[..own.len().min(SAMPLE)];
        let is_measured = |(_, how): &(u32, u16)| how & LENGTH != 0 && how & EQUAL != 0;
        let tests_length = find(paths).iter().any(is_measured);
        let mut paths = paths.to_vec();
        let (mut counters, mut counter_picks) = (Vec::new(), false);
        let (mut steps, mut has_position) = (Vec::new(), false);
        for (place, name) in store.functions[function as usize].parameters.iter().enumerate() {
            let given = |call: usize| store.arguments(call).nth(place);
            if !moves_by_one(store, calls, sample, place) || is_origin(store, calls, sample, place)
            {
                let is_flag = matches!(given(sample[0]), Some(Value::TRUE | Value::FALSE));
                has_position |=
                    !is_flag && sample.iter().any(|call| given(*call) != given(sample[0]));
                continue;
            }
            steps.push(place);
            let name = store.text(*name);
            let how = find(&[name]).iter().fold(0, |all, (_, how)| all | how);
            let is_path = given(sample[0]).and_then(Value::integer).is_none();
            if is_path {
                paths.push(name);
            }
            if how & (EQUAL | PICK) != 0 {
                counters.push(place);
                counter_picks |= is_path || how & PICK != 0;
            }
        }
        let call_count = own.len() as u32;
        let found = find(&paths);
        let is_silent = sample.iter().all(|call| Calls::result(store, *call).is_nothing());
        let inner = own.iter().filter(|it| calls.children(**it, 0).next().is_some()).count();
        let collects = found.iter().any(|(line, how)| {
            how & KEEP != 0 && (1..inner as u32).contains(&calls.runs[*line as usize])
        });
        Self {
            steps,
            has_position,
            counters,
            counter_picks,
            tests_length,
            wants_all: is_silent && collects || counts_ways(store, calls, sample),
            is_silent,
            call_count,
        }
    }
}

/// A number itself, or the length of a string or a container.
pub(super) fn measure(store: &Store, value: Value, step: u32) -> Option<i32> {
    match store.shape(value) {
        Some(Shape::Instance) => None,
        Some(_) => Some(store.items(value, step).len() as i32),
        None if store.text_kind(value) == Some(b's') => Some(store.text(value).len() as i32),
        None => value.integer(),
    }
}

fn moves_by_one(store: &Store, calls: &Calls, sample: &[usize], place: usize) -> bool {
    let size = |call| measure(store, store.arguments(call).nth(place)?, store.calls[call].start);
    let mut differences = sample.iter().filter_map(|&call| {
        let callers = std::iter::successors(Some(call), |it| Some(calls.search_parent(store, *it)));
        let mut searching = callers.take_while(|it| calls.kinds[*it] == CallKind::Search).skip(1);
        let above = searching.find(|it| store.calls[*it].function == store.calls[call].function)?;
        Some(size(call).zip(size(above)).map_or(0, |(own, above)| own - above))
    });
    let first = differences.next().unwrap_or(0);
    first.abs() == 1 && differences.all(|it| it == first)
}

/// Whether a parameter says where the caller was, as `parent` does. On a chain it looks like a count.
fn is_origin(store: &Store, calls: &Calls, sample: &[usize], place: usize) -> bool {
    sample.iter().all(|&call| {
        let (above, own) = (calls.search_parent(store, call), store.arguments(call).nth(place));
        calls.kinds[above] != CallKind::Search || place > 0 && store.arguments(above).next() == own
    })
}

/// Whether each call returns the sum of its children, and all that counts is one goal.
fn counts_ways(store: &Store, calls: &Calls, sample: &[usize]) -> bool {
    let count = |call| Calls::result(store, call).integer().map(i64::from);
    let mut goal = None;
    let agrees = sample.iter().all(|&call| {
        if calls.children(call, 0).next().is_some() {
            return count(call).is_some()
                && count(call) == calls.children(call, 0).map(count).sum();
        }
        count(call) == Some(0)
            || count(call) == Some(1)
                && store.arguments(*goal.get_or_insert(call)).eq(store.arguments(call))
    });
    agrees && goal.is_some()
}
