//! A host's rules as a [`Problem`]: it is led along each path, and its answers are vetted.

use super::host::{Answer, Host, Value};
use super::{Custom, mix};
use crate::engine::problem::Objective;
use crate::text::{Message, message, shortened};
use crate::{Error, Problem};
use std::cell::Cell;

pub const MAX_DEPTH: usize = 500;
/// A longer path loses its middle in a message, so that the advice after it stays in sight.
const MAX_QUOTED: usize = 48;

/// What the host holds.
#[derive(Default)]
pub struct Held {
    path: Vec<usize>,
    /// A digest of the path up to each of its choices.
    digests: Vec<u64>,
    /// The length of the list of choices at each depth.
    counts: Vec<usize>,
}

/// Digests of recent questions and of their answers, to notice a rule that changes its mind.
pub struct Memory(Vec<Cell<(u64, u64)>>);

impl Memory {
    const SIZE: usize = 4096;

    pub fn new() -> Self {
        Self(vec![Cell::new((0, 0)); Self::SIZE])
    }

    /// Notes an answer, unless it contradicts the one that is remembered.
    fn accepts(&self, question: u64, answer: u64) -> bool {
        let slot = &self.0[(question >> (64 - Self::SIZE.ilog2())) as usize];
        let (asked, answered) = slot.get();
        if asked != question {
            slot.set((question, answer));
        }
        asked != question || answered == answer
    }
}

impl Custom {
    /// Has the host hold this path. After a jump, the lists along it are asked for again.
    pub fn reach(&self, path: &[usize]) -> Option<()> {
        let shared = self.held.borrow().path.iter().zip(path).take_while(|(a, b)| a == b).count();
        for (depth, &rank) in path.iter().enumerate().skip(shared) {
            if rank >= self.count(depth)? {
                return self.blame("choices", depth, message!("rules.shorter"));
            }
            self.host.choose(depth, rank);
            let digest = mix(self.digest(depth), rank as u64);
            let held = &mut *self.held.borrow_mut();
            held.path.truncate(depth);
            held.path.push(rank);
            held.digests.truncate(depth);
            held.digests.push(digest);
            held.counts.truncate(depth + 1);
        }
        Some(())
    }

    /// Has the host hold the choices after `base`, and counts them.
    pub fn list(&self, base: &[usize]) -> Option<usize> {
        self.reach(base)?;
        self.count(base.len())
    }

    pub fn choice(&self, base: &[usize], rank: usize) -> Option<Value> {
        (rank < self.list(base)?).then(|| self.host.choice(base.len(), rank))
    }

    /// Completes a sentence on what a rule did with the first `depth` choices that the host holds.
    pub fn accusation(&self, rule: &str, depth: usize, deed: Message) -> Message {
        let held = self.held.borrow();
        let mut choices: Vec<String> =
            (0..depth).map(|at| self.host.choice(at, held.path[at]).json).collect();
        if choices.join(",").len() > MAX_QUOTED {
            // The newest choice is the likeliest culprit.
            let newest = shortened(&choices.pop().unwrap_or_default(), MAX_QUOTED);
            let fits =
                |count: &usize| choices[..*count].join(",").len() + newest.len() < MAX_QUOTED / 2;
            let kept = (1..=choices.len()).take_while(fits).count();
            choices.truncate(kept);
            choices.extend((kept + 1 < depth).then(|| "…".into()));
            choices.push(newest);
        }
        deed.with("rule", rule.into()).with("path", format!("[{}]", choices.join(",")).into())
    }

    fn digest(&self, depth: usize) -> u64 {
        depth.checked_sub(1).map_or(1, |newest| self.held.borrow().digests[newest])
    }

    fn count(&self, depth: usize) -> Option<usize> {
        if let Some(&count) = self.held.borrow().counts.get(depth) {
            return Some(count);
        }
        let ask = |host: &dyn Host, depth| match host.list(depth)? {
            (1.., _) if depth >= MAX_DEPTH => {
                let id = if self.offered.success_lacks_return {
                    "rules.never-ends"
                } else {
                    "rules.too-long"
                };
                Err(message!(id, limit = MAX_DEPTH))
            }
            list => Ok(list),
        };
        let (count, _) =
            self.vet("choices", depth, ask, |(count, digest)| mix(digest, count as u64))?;
        self.held.borrow_mut().counts.push(count);
        Some(count)
    }

    fn vet<T: Copy>(
        &self,
        rule: &'static str,
        depth: usize,
        ask: impl Fn(&dyn Host, usize) -> Answer<T>,
        sum_up: fn(T) -> u64,
    ) -> Option<T> {
        if self.watchdog.has_fault() {
            return None;
        }
        let answer = match ask(&*self.host, depth) {
            Ok(answer) => answer,
            Err(deed) => return self.blame(rule, depth, deed),
        };
        // The rules of one problem differ in their first letters.
        let question = mix(self.digest(depth), u64::from(rule.as_bytes()[0]) << 32);
        if !self.memory.accepts(question, sum_up(answer)) {
            return self.blame(rule, depth, message!("rules.changed"));
        }
        Some(answer)
    }

    #[cold]
    fn blame<T>(&self, rule: &str, depth: usize, deed: Message) -> Option<T> {
        self.watchdog.report(Error::new(self.accusation(rule, depth, deed)));
        None
    }
}

impl Problem for Custom {
    type Choice = usize;
    type Reason = String;

    fn choices(&self, path: &[usize]) -> Vec<usize> {
        (0..self.list(path).unwrap_or(0)).collect()
    }

    fn fail(&self, path: &[usize]) -> Option<String> {
        (!self.holds(path)).then(|| self.host.reason(path.len()))
    }

    fn holds(&self, path: &[usize]) -> bool {
        let ask = |()| self.vet("fail", path.len(), |host, depth| host.fails(depth), u64::from);
        self.reach(path).and_then(ask) != Some(true)
    }

    fn success(&self, path: &[usize]) -> bool {
        let ask =
            |()| self.vet("success", path.len(), |host, depth| host.succeeds(depth), u64::from);
        self.reach(path).and_then(ask) == Some(true)
    }

    fn deeper(&self) -> bool {
        self.offered.is_deeper
    }

    fn objective(&self) -> Option<Objective> {
        self.offered.objective
    }

    fn value(&self, path: &[usize]) -> f64 {
        let rule =
            if self.objective() == Some(Objective::Maximize) { "maximize" } else { "minimize" };
        let ask = |()| self.vet(rule, path.len(), |host, depth| host.value(depth), f64::to_bits);
        self.reach(path).and_then(ask).unwrap_or(0.0)
    }

    fn bound(&self, path: &[usize]) -> Option<f64> {
        self.offered.has_bound.then(|| self.reach(path))??;
        self.vet("bound", path.len(), |host, depth| host.bound(depth), f64::to_bits)
    }
}
