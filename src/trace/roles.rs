//! What each step, and so each line, did for the search.

use super::calls::{Calls, Part};
use super::findings::Verdict;
use super::moves::{Fate, Habit, Moves, outlives, variable};
use super::store::{Event, NEVER, Store};
use super::value::{Shape, Value};

const MAX_HOLDERS: usize = 16;

/// What a step did for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It changed shared state, which then stood through a deeper call.
    Choose,
    /// It made a recursive call.
    Explore,
    /// It put shared state back.
    Unchoose,
    /// It recorded an answer.
    Answer,
}

impl Role {
    const ALL: [Self; 4] = [Self::Choose, Self::Explore, Self::Unchoose, Self::Answer];
}

pub(crate) struct Roles {
    steps: Vec<Option<Role>>,
    /// For each line, a bit for each role that it had.
    lines: Vec<u8>,
    /// For each call, the step in which it first recorded an answer.
    answers: Vec<u32>,
    /// The containers that answers are stored in.
    holders: Vec<Value>,
    /// The container that shows best where the search stands, and a step in which it is chosen in.
    pub main_state: (Value, u32),
}

impl Roles {
    pub fn of(store: &Store, calls: &Calls, moves: &Moves, verdicts: &[Verdict]) -> Self {
        let mut roles = Self {
            steps: vec![None; store.steps.len()],
            lines: vec![0; calls.runs.len()],
            answers: vec![NEVER; store.calls.len()],
            holders: Vec::new(),
            main_state: main_state(store, moves, verdicts),
        };
        for (place, call) in store.calls.iter().enumerate() {
            if calls.parts[place] == Part::Search && calls.is_searching(call.parent as usize) {
                roles.give(store, calls, call.start, Role::Explore);
            }
        }
        let mut chooses = false;
        for it in &moves.all {
            let role = match verdicts[it.habit as usize] {
                Verdict::Paired | Verdict::Undoing if it.fate == Fate::Undoes => Role::Unchoose,
                Verdict::Leaks(_) if it.fate == Fate::Undoes => Role::Unchoose,
                Verdict::Undoing => Role::Unchoose,
                Verdict::Paired
                | Verdict::Overwrites
                | Verdict::Marks
                | Verdict::Logs(_)
                | Verdict::Leaks(_) => Role::Choose,
                Verdict::Records => Role::Answer,
                Verdict::Other => continue,
            };
            let change = &store.changes[it.change as usize];
            if role != Role::Answer || outlives(store, calls, change.owner, it.host as usize) {
                chooses |= role == Role::Choose;
                roles.give(store, calls, change.step, role);
                let holder = change.owner.value();
                if role == Role::Answer
                    && !store.has_names(change.owner)
                    && roles.holders.len() < MAX_HOLDERS
                    && !roles.holds_answers(holder)
                {
                    roles.holders.push(holder);
                }
            }
        }
        if !roles.steps.contains(&Some(Role::Answer)) {
            roles.find_other_answers(store, calls, chooses);
        }
        roles
    }

    /// A search that stores no answers may yield them, print them or report success.
    fn find_other_answers(&mut self, store: &Store, calls: &Calls, chooses: bool) {
        let host = |step: u32| calls.host(store.actor(step));
        let is_leaf = |step: u32| calls.children(host(step), 0).next().is_none();
        let own = |event| {
            let numbered = (0..).zip(&store.steps);
            numbered.filter(move |(_, it)| {
                it.event == event && calls.parts[it.call as usize] == Part::Search
            })
        };
        // A call that passes on what a deeper one yields has found nothing itself.
        let is_passed_on = |step: u32| {
            let child = calls
                .children(host(step), 0)
                .take(1000)
                .find(|it| (store.calls[*it].start..store.calls[*it].end).contains(&step));
            child.is_some()
        };
        let mut found: Vec<u32> = own(Event::Yield).map(|(step, _)| step).collect();
        found.retain(|step| !is_passed_on(*step));
        if found.is_empty() {
            found = store.printed.iter().map(|(step, _)| *step).collect();
            found.retain(|step| calls.is_searching(host(*step)) && (chooses || is_leaf(*step)));
        }
        if found.is_empty()
            && (chooses || own(Event::Return).any(|(_, it)| it.value == Value::FALSE))
        {
            let succeeds = |value: Value, step| match store.shape(value) {
                Some(Shape::List) => !store.items(value, step).is_empty(),
                _ => value.is_truthy(),
            };
            let returns = own(Event::Return).filter(|(step, it)| succeeds(it.value, *step));
            found = returns.map(|(step, _)| step).filter(|step| is_leaf(*step)).collect();
        }
        for step in found {
            self.give(store, calls, step, Role::Answer);
        }
    }

    fn give(&mut self, store: &Store, calls: &Calls, step: u32, role: Role) {
        let actor = store.actor(step);
        self.steps[step as usize].get_or_insert(role);
        for line in [store.steps[step as usize].line, calls.host_lines[actor]] {
            self.lines[line as usize] |= 1 << role as u8;
        }
        if role == Role::Answer {
            let first = &mut self.answers[calls.host(actor)];
            *first = step.min(*first);
        }
    }

    pub fn of_step(&self, step: u32) -> Option<Role> {
        *self.steps.get(step as usize)?
    }

    pub fn of_line(&self, line: usize) -> impl Iterator<Item = Role> {
        let bits = self.lines.get(line).copied().unwrap_or(0);
        Role::ALL.into_iter().filter(move |role| bits & (1 << *role as u8) != 0)
    }

    pub fn holds_answers(&self, value: Value) -> bool {
        self.holders.contains(&value)
    }

    /// The step in which a call first recorded an answer, or `NEVER`.
    pub fn answer(&self, call: usize) -> u32 {
        self.answers[call]
    }
}

/// A board if there is one; otherwise a path; otherwise any list that is chosen in.
fn main_state(store: &Store, moves: &Moves, verdicts: &[Verdict]) -> (Value, u32) {
    let candidate = |(habit, verdict): (&Habit, &Verdict)| {
        let change = &store.changes[moves.all[habit.moves[0] as usize].change as usize];
        let state = variable(store, change).value;
        let chooses = !matches!(verdict, Verdict::Undoing | Verdict::Records | Verdict::Other);
        let rank = match store.at(change.step).grid(state) {
            Some(_) if state != change.owner.value() => 0,
            _ if change.old == Value::ABSENT => 1,
            _ => 2,
        };
        let is_list = store.shape(change.owner.value()) == Some(Shape::List);
        (chooses && is_list).then_some((rank, state, change.step))
    };
    let best = moves.habits.iter().zip(verdicts).filter_map(candidate).min_by_key(|it| it.0);
    best.map_or((Value::ABSENT, 0), |(_, state, step)| (state, step))
}
