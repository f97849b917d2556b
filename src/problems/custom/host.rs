//! What runs rules that are written in another language.

use crate::engine::problem::Objective;
use crate::text::Message;
use crate::view::diagram::{Cell, Diagram};

/// The most choices that one path may have.
pub const MAX_CHOICES: usize = 1000;

/// A choice's value.
#[derive(Clone)]
pub struct Value {
    /// As a rule and a program get it.
    pub json: String,
    /// As a reader sees it.
    pub label: String,
}

/// A rule's answer, or what it did wrong. The caller adds the arguments `rule` and `path` to that.
pub(crate) type RuleResult<T> = Result<T, Message>;

/// Which of the optional rules there are.
#[derive(Clone, Copy, Default)]
pub(crate) struct OptionalRules {
    pub is_deeper: bool,
    pub objective: Option<Objective>,
    pub has_bound: bool,
    pub has_picture: bool,
    /// Whether `success` looks as if its author forgot to return the answer.
    pub success_lacks_return: bool,
}

/// Runs the rules. It keeps the current path and the list of choices at each depth, so only numbers
/// are passed: a choice is its `rank` in such a list, and `depth` means that many choices of the path.
pub(crate) trait Host {
    fn choose(&self, depth: usize, rank: usize);
    /// Asks for the choices and keeps them. Gives their count and a digest of them.
    fn list(&self, depth: usize) -> RuleResult<(usize, u64)>;
    fn choice(&self, depth: usize, rank: usize) -> Value;
    fn fails(&self, depth: usize) -> RuleResult<bool>;
    /// What `fail` gives as its reason, which may be nothing.
    fn reason(&self, depth: usize) -> String;
    fn succeeds(&self, depth: usize) -> RuleResult<bool>;

    fn optional_rules(&self) -> OptionalRules {
        OptionalRules::default()
    }
    fn value(&self, _depth: usize) -> RuleResult<f64> {
        Ok(0.0)
    }
    fn bound(&self, _depth: usize) -> RuleResult<f64> {
        Ok(0.0)
    }
    /// A value that is not whole: exact, as JSON, or else rounded for a sentence.
    fn written(&self, _number: f64, _is_exact: bool) -> String {
        String::new()
    }
    /// A choice's name; empty where the rules give none.
    fn label(&self, _depth: usize, _rank: usize) -> RuleResult<String> {
        Ok(String::new())
    }
    /// The name of a level; empty where the rules give none.
    fn level(&self, _depth: usize) -> RuleResult<String> {
        Ok(String::new())
    }
    fn picture(&self, _depth: usize) -> RuleResult<(Diagram, Vec<Cell>)> {
        Ok((Diagram::Row, Vec::new()))
    }
}
