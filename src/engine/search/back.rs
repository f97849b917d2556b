//! Stepping backwards with no history: the rules say what must have come before.
//!
//! Counters saturate, so that rules which are not pure give wrong answers but never a panic.

use super::{Call, Position, Search};
use crate::{Kind, Order, Problem, Step};

impl<P: Problem> Search<P> {
    /// Undoes one step and returns the step now current, which is `None` at the start.
    ///
    /// It costs the same at step ten and at step ten billion.
    pub fn back(&mut self) -> Option<Step<P::Choice>> {
        self.retreat();
        self.at.step()
    }

    /// Undoes one step. False if there was none to undo.
    pub(crate) fn retreat(&mut self) -> bool {
        let Some(undone) = self.at.kind else { return false };
        if let Some(counter) = self.at.stats.counter(undone) {
            *counter = counter.saturating_sub(1);
        }
        self.at.index -= 1;
        self.at.kind = match (undone, self.order) {
            (Kind::Choose, _) => {
                self.at.path.pop();
                self.put_choice_back()
            }
            (Kind::Prune, Order::CheckFirst) => self.put_choice_back(),
            (Kind::Prune, Order::PlaceFirst) => Some(Kind::Choose),
            (Kind::Explore, _) => {
                let call = self.at.innermost();
                call.explored = call.explored.saturating_sub(1);
                Some(Kind::Choose)
            }
            (Kind::Unchoose, _) => Some(self.choose_again()),
            (Kind::DeadEnd | Kind::Exhausted, _) => self.end_of_previous_choice(),
            (Kind::Solution, _) => self.before_entering(),
        };
        if self.at.index == 0 || self.at.kind.is_none() {
            self.at = Position::start();
        }
        true
    }

    fn put_choice_back(&mut self) -> Option<Kind> {
        self.at.stats.tried = self.at.stats.tried.saturating_sub(1);
        self.at.innermost().taken -= 1;
        self.end_of_previous_choice()
    }

    fn end_of_previous_choice(&mut self) -> Option<Kind> {
        let Some(previous) = self.at.innermost().tried().last().cloned() else {
            self.at.calls.pop();
            return self.before_entering();
        };
        let was_placed = self.order == Order::PlaceFirst || self.holds_with(previous);
        Some(if was_placed { Kind::Unchoose } else { Kind::Prune })
    }

    fn before_entering(&self) -> Option<Kind> {
        (!self.at.path.is_empty()).then_some(Kind::Explore)
    }

    /// Undoes an un-choose, and rebuilds the call that had just returned.
    fn choose_again(&mut self) -> Kind {
        let choice = self.at.choice().cloned();
        self.at.path.extend(choice);
        if self.order == Order::PlaceFirst && !self.problem.holds(&self.at.path) {
            return Kind::Prune;
        }
        if self.problem.success(&self.at.path) {
            return Kind::Solution;
        }
        let mut call = Call::new(self.problem.choices(&self.at.path));
        while let Some(choice) = call.take_next() {
            call.explored += usize::from(self.holds_with(choice));
        }
        let ending = call.ending();
        self.at.calls.push(call);
        ending
    }

    fn holds_with(&mut self, choice: P::Choice) -> bool {
        self.at.path.push(choice);
        let holds = self.problem.holds(&self.at.path);
        self.at.path.pop();
        holds
    }
}
