//! Decides what each line's changes to each variable are for, and whether they lack an undo.

use super::progress::{Progress, SAMPLE, measure};
use crate::trace::calls::Calls;
use crate::trace::mentions::{Mentions, uses::*};
use crate::trace::moves::{Fate, Habit, Move, Moves, outlives, variable};
use crate::trace::store::{Change, NEVER, Store};
use crate::trace::value::{Shape, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Choices that are put back.
    Paired,
    /// The putting back.
    Undoing,
    /// Choices that need no undo, as the next one takes their place: `queens[row] = col`.
    Overwrites,
    /// Marks that stay, in what may be a plain walk.
    Marks,
    /// Choices that should have been put back.
    Leaks(Leak),
    /// Answers, a count of them, or the best so far.
    Records,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Leak {
    /// The move that stayed.
    pub place: u32,
    pub shown_at: u32,
    /// Whether that step is a later choice, and not just the end of the call.
    pub goes_on: bool,
}

pub(crate) fn judge(
    store: &Store,
    calls: &Calls,
    moves: &Moves,
    mentions: &Mentions,
) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::Other; moves.habits.len()];
    for it in moves.all.iter().filter(|it| it.child > 0) {
        let Fate::UndoneBy(undo) = it.fate else { continue };
        let undo = moves.all[undo as usize].habit as usize;
        // Writing over a cell brings back its old value now and then, by chance.
        if !moves.habits[undo].leaves_any {
            verdicts[it.habit as usize] = Verdict::Paired;
            if verdicts[undo] == Verdict::Other {
                verdicts[undo] = Verdict::Undoing;
            }
        }
    }
    let cases: Vec<Case> =
        moves.habits.iter().map(|it| Case::new(store, calls, moves, it)).collect();
    let paired = cases.iter().zip(&verdicts).filter(|(_, it)| **it == Verdict::Paired);
    let paths: Vec<&str> =
        paired.filter(|(it, _)| it.pushes()).flat_map(|(it, _)| it.names.clone()).collect();
    for (case, verdict) in cases.iter().zip(&mut verdicts).filter(|(it, _)| !it.own.is_empty()) {
        *verdict = match *verdict {
            Verdict::Paired => case.slip().map_or(Verdict::Paired, Verdict::Leaks),
            Verdict::Other => case.unpaired(mentions, &paths),
            settled => settled,
        };
    }
    verdicts
}

/// One habit, with what is needed to judge it.
struct Case<'a> {
    store: &'a Store,
    calls: &'a Calls,
    moves: &'a Moves,
    habit: &'a Habit,
    /// Its moves within the search, on state that the call did not make for itself.
    own: Vec<(u32, &'a Move, &'a Change)>,
    /// Every name that the variable went by.
    names: Vec<&'a str>,
}

impl<'a> Case<'a> {
    fn new(store: &'a Store, calls: &'a Calls, moves: &'a Moves, habit: &'a Habit) -> Self {
        let mut own = Vec::new();
        for (place, it) in habit.moves.iter().zip(moves.of_habit(habit)) {
            let (change, host) = (&store.changes[it.change as usize], it.host as usize);
            if calls.is_searching(host) && outlives(store, calls, change.owner, host) {
                own.push((*place, it, change));
            }
        }
        let mut keys = vec![habit.name];
        if let Some((.., first)) = own.first().filter(|(.., it)| !store.has_names(it.owner)) {
            let held = variable(store, first).value;
            for change in store.changes.iter().filter(|it| it.value == held) {
                if keys.len() < 16 && !keys.contains(&change.key) && store.has_names(change.owner) {
                    keys.push(change.key);
                }
            }
        }
        let names = keys.iter().map(|key| store.text(*key)).filter(|it| !it.is_empty()).collect();
        Self { store, calls, moves, habit, own, names }
    }

    fn shape(&self) -> Option<Shape> {
        self.store.shape(self.own.first()?.2.owner.value())
    }

    fn pushes(&self) -> bool {
        let is_new = |it: &Change| it.old == Value::ABSENT || it.key == Value::MORE;
        let is_large = |it: &Change| self.store.object(it.owner).is_some_and(|it| it.is_large);
        self.shape() == Some(Shape::List)
            && self.own.iter().all(|it| is_new(it.2) || is_large(it.2))
    }

    /// A line that is mostly undone, and a path through the code that skips the undo.
    fn slip(&self) -> Option<Leak> {
        let (store, calls) = (self.store, self.calls);
        let left = self.own.iter().filter(|(_, it, _)| it.fate == Fate::Left);
        left.take(SAMPLE).find_map(|&(place, it, change)| {
            let (host, end) = (it.host as usize, store.calls[it.host as usize].end);
            let result = Calls::result(store, host);
            let (.., next) = self.own.get(self.own.partition_point(|it| it.2.step <= end))?;
            let is_kept = result == Value::TRUE || result.object().is_some();
            let goes_on = next.step < store.calls[calls.root(store, host)].end;
            let stays = store.get(change.owner, change.key, next.step - 1) == change.value;
            (goes_on && stays && !is_kept).then_some(Leak { place, shown_at: next.step, goes_on })
        })
    }

    /// The first moment at which a move that should be gone is still there.
    fn leak(&self, is_looped: bool, has_idle_write: bool) -> Option<Leak> {
        let (store, calls) = (self.store, self.calls);
        let left = self.own.iter().filter(|(_, it, _)| it.fate == Fate::Left && it.child > 0);
        let leaks = left.take(SAMPLE).filter_map(|&(place, it, change)| {
            let (host, end) = (it.host as usize, store.calls[it.host as usize].end);
            let returned = store.calls[it.child as usize].end;
            let result = Calls::result(store, host);
            let sibling = calls.children(host, returned).next();
            // Otherwise the move is meant for all of its call's children, unless it is a path's.
            let due = if is_looped && sibling.is_some() { returned } else { end };
            let root_end = store.calls[calls.root(store, host)].end;
            let after = store.calls.partition_point(|call| call.start <= due);
            let next = (after..store.calls.len())
                .take_while(|call| store.calls[*call].start < root_end)
                .find(|call| calls.host(*call) == *call)
                .map(|call| store.calls[call].start);
            let last_child = calls.children(host, 0).last().map_or(0, |it| store.calls[it].end);
            let is_success = result.is_truthy() && end.saturating_sub(last_child) <= 3;
            let is_excused = is_success || has_idle_write || result == Value::ABSENT;
            let shown_at = next.or((!is_excused).then_some(end))?;
            let stays = store.get(change.owner, change.key, shown_at) != change.old;
            stays.then_some(Leak { place, shown_at, goes_on: next.is_some() })
        });
        leaks.min_by_key(|leak| (!leak.goes_on, leak.shown_at))
    }

    fn unpaired(&self, mentions: &Mentions, paths: &[&str]) -> Verdict {
        let (store, calls, habit) = (self.store, self.calls, self.habit);
        let found = mentions.find(&self.names);
        let elsewhere = found.iter().filter(|(line, _)| *line != habit.line);
        let reads = elsewhere.fold(0, |all, (_, how)| all | how) & ANY_READ;
        let stood = self.own.iter().find(|(_, it, _)| it.child > 0);
        let Some((_, first, _)) = stood else { return self.keepsake(reads) };
        let function = store.calls[first.host as usize].function;
        let progress = Progress::of(store, calls, mentions, function, paths);
        let is_looped = calls.share_a_loop(habit.host_line, store.calls[first.child as usize].line);
        let has_idle_write =
            found.iter().any(|(line, how)| how & WRITE != 0 && calls.runs[*line as usize] == 0);
        let on_own_line = |found: &[(u32, u16)], bit| {
            found.iter().any(|(line, how)| *line == habit.line && how & bit != 0)
        };
        let parameters = &store.functions[function as usize].parameters;
        let parameters: Vec<&str> = parameters.iter().map(|it| store.text(*it)).collect();
        let is_addressed = on_own_line(&mentions.find(&parameters), ADDRESS)
            && store.home(self.own[0].2.owner).is_none_or(|it| store.has_names(it.owner));
        let is_deep = !progress.counters.is_empty() || progress.tests_length;
        let adjusts = on_own_line(&found, ADJUST);
        let leads = self.leads();

        let (is_choice, otherwise) = if self.pushes() && !is_addressed {
            let own_runs = calls.runs[habit.line as usize];
            let is_copied = |(line, how): &(u32, u16)| {
                let runs = calls.runs[*line as usize];
                let is_sometimes = runs != own_runs && runs < progress.call_count;
                how & COPY != 0 && (is_sometimes || is_looped && reads & MEMBER == 0)
            };
            let is_measured = found.iter().any(|(_, how)| how & LENGTH != 0 && how & EQUAL != 0);
            let is_consulted = reads & (SCAN | READ) != 0 && (is_deep || is_measured)
                || reads & MEMBER != 0 && (is_measured || progress.wants_all) && !self.grows(false);
            let is_path = found.iter().any(is_copied) || is_looped && is_consulted;
            let fails = |it: &Move| Calls::result(store, it.host as usize) == Value::FALSE;
            let keeps_failures = self.own.iter().any(|it| fails(it.1));
            (
                is_path && !self.is_overwritten(),
                if keeps_failures { Verdict::Marks } else { self.keepsake(reads) },
            )
        } else if reads == 0 || !leads {
            (false, self.keepsake(reads))
        } else if adjusts {
            let is_counter = store.has_names(self.own[0].2.owner) && self.steps_evenly();
            let is_tally = is_addressed && !is_looped;
            let has_path = is_deep
                || progress.wants_all
                || is_looped && !paths.is_empty()
                || reads & COPY != 0 && self.grows(false);
            (!is_counter && !is_tally && has_path, Verdict::Other)
        } else if self.swaps() {
            (is_looped && is_deep && reads & COPY != 0, Verdict::Other)
        } else if self.own[0].2.owner.call().is_some() || self.is_one_field() {
            (self.grows(false) && is_looped && reads & COPY != 0, Verdict::Other)
        } else if self.is_overwritten()
            || is_addressed && is_looped && self.shape() != Some(Shape::Map)
        {
            (false, Verdict::Overwrites)
        } else if self.own.iter().any(|(_, it, _)| it.fate == Fate::Repeated) {
            let is_tested = !is_addressed || reads & (LENGTH | MEMBER) != 0;
            (is_tested && !self.is_returned(), Verdict::Overwrites)
        } else if self.grows(true) {
            (false, Verdict::Other)
        } else {
            let is_plain = progress.is_silent && !progress.counter_picks && !is_looped;
            let is_measured = found.iter().any(|(_, how)| how & LENGTH != 0 && how & EQUAL != 0);
            let is_shown = !is_looped && reads & (COPY | SCAN) != 0;
            let is_free = |place: &usize| is_shown || !self.is_keyed_by(*place, is_looped);
            let is_deep = progress.counters.iter().any(is_free) || progress.tests_length;
            let counts = is_deep && (!is_plain || progress.tests_length || reads & COPY != 0);
            (
                counts || progress.wants_all || is_measured && is_looped && !progress.is_silent,
                Verdict::Marks,
            )
        };
        match self.leak(is_looped, has_idle_write).filter(|_| is_choice) {
            Some(leak) => Verdict::Leaks(leak),
            // Nothing had to be put back, as the first path led to the answer.
            None if is_choice => Verdict::Paired,
            None => otherwise,
        }
    }

    /// Whether changes that are no choices are answers.
    fn keepsake(&self, reads: u16) -> Verdict {
        let is_leaf = |host: u32| self.calls.children(host as usize, 0).next().is_none();
        let at_leaves = self.own.iter().all(|(_, it, _)| is_leaf(it.host));
        let (_, _, first) = self.own[0];
        let is_whole = |value: Value| value.object().is_some() || value.text().is_some();
        let records = match self.shape() {
            Some(Shape::List) => self.pushes() && (at_leaves || is_whole(first.value)),
            Some(Shape::Set) => at_leaves || is_whole(first.key) && reads & MEMBER == 0,
            Some(Shape::Map) => false,
            _ => at_leaves && first.value != Value::ABSENT,
        };
        let is_count =
            self.shape() == Some(Shape::List) && at_leaves && first.key == Value::index(0);
        if (records || is_count) && !self.habit.removes { Verdict::Records } else { Verdict::Other }
    }

    /// Whether the line runs before a call's first child, as a choice does and a summing up does not.
    fn leads(&self) -> bool {
        self.own.iter().filter(|(_, it, _)| it.child > 0).take(SAMPLE).any(|(_, it, _)| {
            let call = &self.store.calls[it.host as usize];
            let first = self.calls.children(it.host as usize, 0).next().unwrap_or(0);
            let before =
                &self.store.steps[call.start as usize..=self.store.calls[first].start as usize];
            before.iter().any(|step| step.line == self.habit.line && step.call >= it.host)
        })
    }

    /// Whether another call of the search deals with what is left, other than by undoing its own.
    fn is_overwritten(&self) -> bool {
        let left = self.own.iter().filter(|(_, it, _)| it.fate == Fate::Left);
        left.take(SAMPLE).any(|(_, it, change)| {
            let is_followed = !self.store.object(change.owner).is_some_and(|it| it.is_large);
            let next = self
                .store
                .next_change(change)
                .filter(|_| is_followed)
                .and_then(|it| self.moves.of_change(it));
            next.is_some_and(|next| {
                let (own, other) = (it.host as usize, next.host as usize);
                next.fate != Fate::Undoes
                    && self.calls.is_searching(other)
                    && self.calls.root(self.store, own) == self.calls.root(self.store, other)
            })
        }) || self.own.iter().any(|(_, it, _)| it.fate == Fate::Replaced)
    }

    fn swaps(&self) -> bool {
        let is_pair = |a: &Change, b: &Change| {
            a.owner == b.owner && a.key != b.key && a.old == b.value && a.value == b.old
        };
        self.own.iter().take(SAMPLE).any(|&(place, it, change)| {
            let near = self.moves.all.iter().skip((place as usize).saturating_sub(1)).take(3);
            near.filter(|other| other.host == it.host)
                .any(|other| is_pair(change, &self.store.changes[other.change as usize]))
        })
    }

    /// Whether it always adds the same amount, as a counter does.
    fn steps_evenly(&self) -> bool {
        let amount = |it: &Change| Some(it.value.integer()? - it.old.integer()?);
        amount(self.own[0].2)
            .is_some_and(|first| self.own.iter().all(|it| amount(it.2) == Some(first)))
    }

    fn is_one_field(&self) -> bool {
        let first = self.own[0].2;
        self.shape() == Some(Shape::Instance)
            && self.own.iter().all(|it| (it.2.owner, it.2.key) == (first.owner, first.key))
    }

    /// Whether its keys, or else its values, are longer with each deeper call, as paths are.
    fn grows(&self, by_key: bool) -> bool {
        let size = |it: &Change| {
            let value = if by_key { it.key } else { it.value };
            measure(self.store, value, it.step).filter(|_| value.integer().is_none())
        };
        let sample = &self.own[..self.own.len().min(SAMPLE)];
        let mut deeper = sample.windows(2).filter(|it| it[0].1.child == it[1].1.host).peekable();
        deeper.peek().is_some()
            && deeper.all(|it| size(it[0].2).is_some() && size(it[0].2) < size(it[1].2))
    }

    /// Whether calls return what they leave in the cell, as with a table of results.
    fn is_returned(&self) -> bool {
        let mut left = self.own.iter().filter(|(_, it, _)| it.fate == Fate::Left);
        left.all(|(_, it, change)| {
            let host = it.host as usize;
            self.store.calls[host].end == NEVER || Calls::result(self.store, host) == change.value
        })
    }

    /// Whether each key holds a parameter. The mark then stands for that call's state, as in a
    /// memo, or the parameter is just the number of a place.
    fn is_keyed_by(&self, place: usize, is_for_child: bool) -> bool {
        let store = self.store;
        let holds = |it: &Move, change: &Change| {
            let call = if is_for_child { it.child } else { it.host };
            let count = store.arguments(call as usize).nth(place).unwrap_or(Value::ABSENT);
            let written = store.at(change.step).brief(count);
            change.key == count
                || store.home(change.owner).is_some_and(|row| row.key == count)
                || store.items(change.key, change.step).iter().any(|item| item.value == count)
                || store.text(change.key).contains(written.trim_matches(['"', '\'']))
        };
        self.own.iter().filter(|it| it.1.child > 0).take(SAMPLE).all(|it| holds(it.1, it.2))
    }
}
