//! An answer was recorded that is not expected.

use super::Clue;
use crate::text::message;
use crate::trace::Trace;

/// `index` is the step that recorded it.
pub(crate) fn find(trace: &Trace, index: u32, answer: &str) -> Clue {
    let (store, step) = (&trace.store, &trace.store.steps[index as usize]);
    let message = message!("clue.extra-answer", answer = answer, made = step.line);
    let guard = store.statement(step.statement).map_or(0, |statement| statement.parent);
    let test = (store.calls[step.call as usize].start..index).rfind(|earlier| {
        let earlier = &store.steps[*earlier as usize];
        guard > 0 && (earlier.call, earlier.statement) == (step.call, guard)
    });
    let because = test.and_then(|test| {
        let line = store.steps[test as usize].line;
        Some(message!("clue.let-in", line = line, reason = trace.reason(test)?))
    });
    trace.clue("extra-answer", 58, index, because.into_iter().fold(message, |all, it| all.then(it)))
}
