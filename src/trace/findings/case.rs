//! What can be seen in the moves that one line makes on one variable.

use super::progress::{SAMPLE, measure};
use crate::trace::calls::Calls;
use crate::trace::store::{Change, NEVER, Store};
use crate::trace::value::{Shape, Value};
use crate::trace::writes::{WriteOutcome, WriteSite, Writes, outlives, variable};

/// A move, with its change.
pub(super) struct Made {
    /// Its place among all moves.
    pub place: usize,
    pub search_call: usize,
    pub child: usize,
    pub outcome: WriteOutcome,
    pub change: Change,
}

pub(super) struct SiteEvidence<'a> {
    pub store: &'a Store,
    pub calls: &'a Calls,
    pub writes: &'a Writes,
    pub site: &'a WriteSite,
    /// The moves within the search, on state that the call did not make for itself.
    pub own: Vec<Made>,
    /// Every name that the variable went by.
    pub names: Vec<&'a str>,
}

impl<'a> SiteEvidence<'a> {
    pub fn new(
        store: &'a Store,
        calls: &'a Calls,
        writes: &'a Writes,
        site: &'a WriteSite,
    ) -> Self {
        let mut own = Vec::new();
        for place in site.writes.iter().map(|it| *it as usize) {
            let it = &writes.all[place];
            let (change, search_call) =
                (store.changes[it.change as usize], it.search_call as usize);
            if calls.is_searching(search_call) && outlives(store, calls, change.owner, search_call)
            {
                own.push(Made {
                    place,
                    search_call,
                    child: it.child as usize,
                    outcome: it.outcome,
                    change,
                });
            }
        }
        let mut keys = vec![site.name];
        if let Some(first) = own.first().filter(|it| !store.has_names(it.change.owner)) {
            let held = variable(store, &first.change).value;
            for change in store.changes.iter().filter(|it| it.value == held) {
                if keys.len() < 16 && !keys.contains(&change.key) && store.has_names(change.owner) {
                    keys.push(change.key);
                }
            }
        }
        let names = keys.iter().map(|key| store.text(*key)).filter(|it| !it.is_empty()).collect();
        Self { store, calls, writes, site, own, names }
    }

    pub fn first(&self) -> &Change {
        &self.own[0].change
    }

    pub fn shape(&self) -> Option<Shape> {
        self.store.shape(self.own.first()?.change.owner.value())
    }

    /// Whether any of the first moves passes a test.
    pub fn any(&self, test: &dyn Fn(&Made) -> bool) -> bool {
        self.own.iter().take(SAMPLE).any(test)
    }

    pub fn all(&self, test: &dyn Fn(&Made) -> bool) -> bool {
        !self.any(&|it| !test(it))
    }

    fn is_large(&self, it: &Made) -> bool {
        self.store.object(it.change.owner).is_some_and(|object| object.is_large)
    }

    /// Whether it makes a list longer.
    pub fn pushes(&self) -> bool {
        self.shape() == Some(Shape::List)
            && self.all(&|it| it.change.old == Value::ABSENT || self.is_large(it))
    }

    /// Whether it is one variable or field, and not a place among many.
    pub fn is_single(&self) -> bool {
        let first = self.first();
        self.store.has_names(first.owner)
            && (first.owner.call().is_some() || self.all(&|it| it.change.owner == first.owner))
    }

    /// Whether the line runs before a call's first child, as a choice does and a sum does not.
    pub fn leads(&self) -> bool {
        let store = self.store;
        self.any(&|it| {
            self.calls.children(it.search_call, 0).next().is_some_and(|first| {
                let before = store.calls[it.search_call].start..=store.calls[first].start;
                before.into_iter().any(|step| store.steps[step as usize].line == self.site.line)
            })
        })
    }

    /// Whether the search deals with what is left, other than by a call undoing its own move.
    pub fn is_overwritten(&self) -> bool {
        let root = |call| self.calls.root(self.store, call);
        self.any(&|it| {
            let next = self.store.next_change(&it.change).and_then(|it| self.writes.of_change(it));
            let next =
                next.filter(|next| next.outcome != WriteOutcome::Undoes && !self.is_large(it));
            it.outcome == WriteOutcome::Replaced
                || it.outcome == WriteOutcome::Left
                    && next.is_some_and(|by| root(by.search_call as _) == root(it.search_call))
        })
    }

    pub fn swaps(&self) -> bool {
        self.any(&|it| {
            let near = self.writes.all.iter().skip(it.place.saturating_sub(1)).take(3);
            near.filter(|other| other.search_call as usize == it.search_call).any(|other| {
                let (a, b) = (&it.change, &self.store.changes[other.change as usize]);
                a.owner == b.owner && a.key != b.key && a.old == b.value && a.value == b.old
            })
        })
    }

    /// Whether it always adds the same amount, as a counter does.
    pub fn steps_evenly(&self) -> bool {
        let amount = |it: &Change| Some(it.value.integer()? - it.old.integer()?);
        amount(self.first()).is_some() && self.all(&|it| amount(&it.change) == amount(self.first()))
    }

    /// Whether a part of each change is longer with each deeper call, as a path is.
    pub fn grows(&self, part: fn(&Change) -> Value) -> bool {
        let size = |it: &Made| {
            let value = part(&it.change);
            measure(self.store, value, it.change.step).filter(|_| value.integer().is_none())
        };
        let pairs = self.own.windows(2).take(SAMPLE);
        let mut deeper = pairs.filter(|it| it[0].child == it[1].search_call).peekable();
        deeper.peek().is_some()
            && deeper.all(|it| size(&it[0]).is_some() && size(&it[0]) < size(&it[1]))
    }

    /// Whether calls return what they leave in the cell, as with a table of results.
    pub fn is_returned(&self) -> bool {
        self.all(&|it| {
            it.outcome != WriteOutcome::Left
                || self.store.calls[it.search_call].end == NEVER
                || Calls::result(self.store, it.search_call) == it.change.value
        })
    }

    /// Whether each key holds an argument of the call, or of the child that follows.
    pub fn is_keyed_by(&self, place: usize, is_of_child: bool) -> bool {
        let store = self.store;
        self.all(&|it| {
            let Change { owner, key, step, .. } = it.change;
            let call = if is_of_child { it.child } else { it.search_call };
            let given = store.arguments(call).nth(place).unwrap_or(Value::ABSENT);
            it.child == 0
                || key == given
                || store.first_stored(owner).is_some_and(|row| row.key == given)
                || store.items(key, step).iter().any(|item| item.value == given)
                || store.text(key).contains(&store.at(step).bare(given, 100))
        })
    }
}
