//! Methods under the names with which they were released.

use crate::session::Session;
use crate::view::Run;
use crate::{Error, Goal, Problem, Timeline};

#[doc(hidden)]
impl<P: Problem> Timeline<P> {
    pub fn aim(&mut self, goal: Goal) {
        self.head_for(goal);
    }

    pub fn aim_at_solution(&mut self, number: u64) {
        self.head_for_solution(number);
    }

    pub fn run(&mut self, budget: u64) -> bool {
        self.work(budget)
    }

    pub fn survey(&mut self, budget: u64) -> bool {
        self.measure_total(budget)
    }

    pub fn surveyed(&self) -> u64 {
        self.measuring_work()
    }
}

#[doc(hidden)]
impl Session {
    pub fn aim(&mut self, goal: Goal) {
        self.head_for_goal(goal);
    }

    pub fn run(&mut self, budget: u64) -> Result<bool, Error> {
        self.work(budget)
    }

    pub fn survey(&mut self, budget: u64) -> bool {
        self.measure_total(budget)
    }
}
