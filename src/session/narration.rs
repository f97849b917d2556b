//! The words for a position.

use super::Session;
use crate::problems::{Moment, Passed};
use crate::words::counted;
use crate::{Find, Kind};

impl Session {
    /// What the current step did and why. With `by_decision`, a decision sums up the steps before it.
    pub fn sentence(&self, numbering: usize, by_decision: bool) -> String {
        let now = Moment::of(self.at(), numbering);
        self.looking(|| match now.kind {
            Some(kind) if by_decision && kind.is_decision() => {
                self.puzzle().recap(&now, &self.passed())
            }
            _ => self.puzzle().sentence(&now),
        })
    }

    /// How the search came out; `None` before its last step.
    pub fn ending(&self) -> Option<String> {
        self.is_done().then(|| {
            match (self.at().stats().solutions, self.timeline.search().finds()) {
                (0, _) => "No solution.".into(),
                (_, Find::First) => "That is the first solution.".into(),
                (count, Find::All) => format!("Done: {} found.", counted(count, "solution")),
            }
        })
    }

    /// Rewinds a copy of the search, so the summary is the same however the position was reached.
    fn passed(&self) -> Passed {
        let depth = self.at().depth();
        let mut earlier = self.timeline.search().clone();
        let mut pruned = Vec::new();
        while earlier.retreat() && !self.watchdog.has_fault() {
            let at = earlier.at();
            match at.kind() {
                Some(kind) if kind.is_decision() => break,
                Some(Kind::Prune) if at.depth() == depth => pruned.extend(at.choice()),
                _ => {}
            }
        }
        pruned.reverse();
        Passed { taken_back: earlier.at().path().len().saturating_sub(depth), pruned }
    }
}
