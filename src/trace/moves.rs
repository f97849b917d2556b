//! The changes that a call makes to state that is not its own, and what becomes of each.

use super::calls::{Calls, Part};
use super::store::{Change, NEVER, Store};
use super::value::{Owner, Shape, Value};

/// How many moves back to look for the one that a change puts back.
const REACH: usize = 128;
/// No search changes state from more places than this, and a larger program must not take long.
const MAX_HABITS: usize = 200;

/// What became of a move within its own call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It was still there when the call ended.
    Left,
    /// The same line wrote over it.
    Repeated,
    /// Another line wrote something new over it.
    Replaced,
    /// The move in this place put it back.
    UndoneBy(u32),
    /// It put an earlier move back.
    Undoes,
}

pub(crate) struct Move {
    pub change: u32,
    pub host: u32,
    pub habit: u32,
    pub fate: Fate,
    /// The first search call that it stood through; 0 if none.
    pub child: u32,
}

/// All the moves that one line makes on one variable.
pub(crate) struct Habit {
    pub line: u32,
    /// The line in the search itself, where `line` is in a helper.
    pub host_line: u32,
    /// The name under which the variable was first seen.
    pub name: Value,
    /// Whether they take items away.
    pub removes: bool,
    /// Places in [`Moves::all`].
    pub moves: Vec<u32>,
    /// Whether any of them stood through a deeper call and was never put back.
    pub leaves_any: bool,
}

pub(crate) struct Moves {
    /// In order of time.
    pub all: Vec<Move>,
    pub habits: Vec<Habit>,
}

impl Moves {
    pub fn of(store: &Store, calls: &Calls) -> Self {
        let mut moves = Self { all: Vec::new(), habits: Vec::new() };
        for (place, change) in store.changes.iter().enumerate() {
            let actor = store.actor(change.step);
            if change.step <= store.total() && is_move(store, calls, change, actor) {
                moves.add(store, calls, place, actor);
            }
        }
        let mut by_host: Vec<_> =
            moves.all.iter().enumerate().map(|(place, it)| [it.host, place as u32, 0]).collect();
        by_host.sort_unstable();
        for own in by_host.chunk_by(|a, b| a[0] == b[0]) {
            let own: Vec<usize> = own.iter().map(|it| it[1] as usize).collect();
            moves.follow(store, calls, &own);
        }
        for it in &moves.all {
            let is_left = matches!(it.fate, Fate::Left | Fate::Repeated | Fate::Replaced);
            moves.habits[it.habit as usize].leaves_any |= is_left && it.child > 0;
        }
        moves
    }

    /// The move that a change is, if it is one.
    pub fn of_change(&self, change: u32) -> Option<&Move> {
        self.all.get(self.all.binary_search_by_key(&change, |it| it.change).ok()?)
    }

    fn add(&mut self, store: &Store, calls: &Calls, place: usize, actor: usize) {
        let change = &store.changes[place];
        let line = store.steps[change.step as usize].line;
        let host_line = Some(calls.host_lines[actor]).filter(|it| *it > 0).unwrap_or(line);
        let (name, removes) = (variable(store, change).key, change.value == Value::ABSENT);
        let known = self.habits.iter().position(|it| {
            (it.line, it.host_line, it.name, it.removes) == (line, host_line, name, removes)
        });
        let habit = known.unwrap_or(self.habits.len());
        if habit == MAX_HABITS {
            return;
        }
        if known.is_none() {
            let moves = Vec::new();
            self.habits.push(Habit { line, host_line, name, removes, moves, leaves_any: false });
        }
        self.habits[habit].moves.push(self.all.len() as u32);
        let (change, host, habit) = (place as u32, calls.host(actor) as u32, habit as u32);
        self.all.push(Move { change, host, habit, fate: Fate::Left, child: 0 });
    }

    /// Settles the fates of one call's moves.
    fn follow(&mut self, store: &Store, calls: &Calls, own: &[usize]) {
        let all = &mut self.all;
        let changes: Vec<&Change> =
            own.iter().map(|it| &store.changes[all[*it].change as usize]).collect();
        let mut until = vec![NEVER; own.len()];
        for (now, change) in changes.iter().enumerate() {
            let open = (now.saturating_sub(REACH)..now).rev().filter(|earlier| {
                changes[*earlier].owner == change.owner
                    && !matches!(all[own[*earlier]].fate, Fate::UndoneBy(_) | Fate::Undoes)
            });
            let mut earlier: Vec<usize> =
                open.clone().filter(|it| changes[*it].key == change.key).collect();
            let mut undone = earlier.iter().position(|it| restores(store, changes[*it], change));
            // If a deeper call left an item behind, this one's `pop` takes that and not its own.
            let is_list = store.shape(change.owner.value()) == Some(Shape::List);
            if earlier.is_empty() && is_list && change.value == Value::ABSENT {
                earlier.extend(open.clone().find(|it| changes[*it].old == Value::ABSENT));
                undone = earlier.first().map(|_| 0);
            }
            for it in earlier.iter().take(undone.unwrap_or(0) + 1) {
                until[*it] = until[*it].min(change.step);
                all[own[*it]].fate = match undone {
                    Some(_) => Fate::UndoneBy(own[now] as u32),
                    None if all[own[*it]].habit == all[own[now]].habit => Fate::Repeated,
                    None => Fate::Replaced,
                };
            }
            if undone.is_some() {
                all[own[now]].fate = Fate::Undoes;
            }
        }
        for (now, change) in changes.iter().enumerate() {
            let child = calls.children(all[own[now]].host as usize, change.step).next();
            let stood = child.filter(|child| store.calls[*child].start < until[now]);
            all[own[now]].child = stood.unwrap_or(0) as u32;
        }
    }
}

/// The change that names what a change is in: `board = …` for `board[r][c] = 1`.
pub(crate) fn variable<'a>(store: &'a Store, change: &'a Change) -> &'a Change {
    let homes = std::iter::successors(Some(change), |it| {
        store.first_stored(it.owner).filter(|_| !store.has_names(it.owner))
    });
    homes.take(8).last().unwrap_or(change)
}

fn is_move(store: &Store, calls: &Calls, change: &Change, actor: usize) -> bool {
    let host = calls.host(actor);
    let is_shared = match (change.owner.call(), store.object(change.owner)) {
        (Some(call), _) => call < host,
        (_, object) => object.is_some_and(|it| {
            let is_helper = calls.host_lines[actor] > 0;
            it.first_seen < change.step && !(is_helper && it.first_seen > store.calls[actor].start)
        }),
    };
    is_shared && change.old != change.value
}

/// Whether an owner was there before a search call began, and is not a copy made for it.
pub(crate) fn outlives(store: &Store, calls: &Calls, owner: Owner, host: usize) -> bool {
    let is_first = calls.parts[calls.above(store, host)] != Part::Search;
    store
        .object(owner)
        .is_none_or(|it| it.first_seen < store.calls[host].start + u32::from(is_first))
}

/// Whether `later` brings back what was there before `earlier`, or a list just like it.
fn restores(store: &Store, earlier: &Change, later: &Change) -> bool {
    let values = |value, step| store.items(value, step).into_iter().map(|it| it.value.0);
    let is_copy = |value| matches!(store.shape(value), Some(Shape::List | Shape::Set));
    earlier.old == later.value
        || is_copy(earlier.old)
            && is_copy(later.value)
            && values(earlier.old, earlier.step - 1).eq(values(later.value, later.step))
}
