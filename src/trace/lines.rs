//! How often each line ran.

use super::Trace;
use super::store::{Event, Step};

impl Trace {
    /// How often each line ran, by its number. Of two statements on one line, the busier counts.
    pub fn line_counts(&self) -> &[u32] {
        self.line_counts.get_or_init(|| {
            let store = &self.store;
            let mut lines = vec![0; store.functions[0].last_line as usize + 1];
            let mut statements = vec![0; store.statements.len() + 1];
            let mut count = |statement: u32, line: u32| {
                statements[statement as usize] += 1;
                let runs = &mut lines[line as usize];
                *runs = if statement == 0 {
                    *runs + 1
                } else {
                    statements[statement as usize].max(*runs)
                };
            };
            for step in store.steps[1..].iter().filter(|step| self.runs_line(step)) {
                count(step.statement, step.line);
            }
            // A line that is still waiting for its call has begun to run.
            for (_, line) in store.stack(store.total()).into_iter().rev().skip(1) {
                count(0, line);
            }
            lines
        })
    }

    /// A call begins in the middle of a line, and may end without one.
    fn runs_line(&self, step: &Step) -> bool {
        match step.event {
            Event::Call | Event::Yield => false,
            Event::Return => {
                step.statement > 0 || !self.store.has_outline() && !step.value.is_nothing()
            }
            _ => true,
        }
    }

    /// The next step in which a line runs, going round to the start. For the first line of a
    /// function, that is its next call.
    pub(crate) fn next_run(&self, line: u32, after: u32) -> Option<u32> {
        let (store, mut later) = (&self.store, (after + 1..=self.total()).chain(1..=after));
        later.find(|index| match &store.steps[*index as usize] {
            step if step.event == Event::Call => {
                step.line == line || store.function_of(step.call as usize).first_line == line
            }
            step => step.line == line && self.runs_line(step),
        })
    }
}
