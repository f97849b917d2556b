//! What runs rules that are written in another language.

use crate::engine::problem::Objective;
use crate::problems::diagram::{Cell, Diagram};
use crate::text::{Message, message};
use std::cell::RefCell;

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

/// The rules. Each takes the path as JSON; an error says what the rule did, such as `threw "…"`.
pub trait Script {
    /// At most [`MAX_CHOICES`] values.
    fn choices(&self, path: &str) -> Result<Vec<Value>, String>;
    /// The reason may be empty.
    fn fail(&self, path: &str) -> Result<Option<String>, String>;
    /// Whether the path is an answer.
    fn success(&self, path: &str) -> Result<bool, String>;
}

/// A rule's answer, or a sentence on what it did that still lacks its `rule` and its `path`.
pub(crate) type Answer<T> = Result<T, Message>;

/// Which of the optional rules there are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offered {
    pub is_deeper: bool,
    pub objective: Option<Objective>,
    pub has_bound: bool,
    pub has_picture: bool,
    /// Whether `success` looks as if its author forgot to return the answer.
    pub success_lacks_return: bool,
}

/// Keeps one path, and the list of choices at each of its depths, so that no value need be passed
/// for a step. A choice is its rank in such a list, and a question is about the first `depth` choices.
pub(crate) trait Host {
    fn choose(&self, depth: usize, rank: usize);
    /// Asks for the choices and keeps them. Gives their count and a digest of them.
    fn list(&self, depth: usize) -> Answer<(usize, u64)>;
    fn choice(&self, depth: usize, rank: usize) -> Value;
    fn fails(&self, depth: usize) -> Answer<bool>;
    /// What `fail` gives as its reason, which may be nothing.
    fn reason(&self, depth: usize) -> String;
    fn succeeds(&self, depth: usize) -> Answer<bool>;

    fn offered(&self) -> Offered {
        Offered::default()
    }
    fn value(&self, _depth: usize) -> Answer<f64> {
        Ok(0.0)
    }
    fn bound(&self, _depth: usize) -> Answer<f64> {
        Ok(0.0)
    }
    /// A value that is not whole: exact, as JSON, or else rounded for a sentence.
    fn written(&self, _number: f64, _is_exact: bool) -> String {
        String::new()
    }
    /// Empty where the rules give none.
    fn label(&self, _depth: usize, _rank: usize) -> Answer<String> {
        Ok(String::new())
    }
    /// Likewise.
    fn level(&self, _depth: usize) -> Answer<String> {
        Ok(String::new())
    }
    fn picture(&self, _depth: usize) -> Answer<(Diagram, Vec<Cell>)> {
        Ok((Diagram::Row, Vec::new()))
    }
}

/// A [`Script`] as a host.
pub(crate) struct Scripted {
    script: Box<dyn Script>,
    /// At each depth, the choices and the rank of the one that is made.
    levels: RefCell<Vec<(Vec<Value>, usize)>>,
}

impl Scripted {
    pub fn new(script: Box<dyn Script>) -> Self {
        Self { script, levels: RefCell::default() }
    }

    fn ask<T>(&self, depth: usize, rule: impl Fn(&str) -> Result<T, String>) -> Answer<T> {
        let levels = self.levels.borrow();
        let path: Vec<&str> =
            levels[..depth].iter().map(|(list, rank)| &*list[*rank].json).collect();
        rule(&format!("[{}]", path.join(","))).map_err(|deed| message!("rules.did", deed = deed))
    }
}

impl Host for Scripted {
    fn choose(&self, depth: usize, rank: usize) {
        self.levels.borrow_mut()[depth].1 = rank;
    }

    fn list(&self, depth: usize) -> Answer<(usize, u64)> {
        let list = self.ask(depth, |path| self.script.choices(path))?;
        let bytes = list.iter().flat_map(|value| value.json.bytes().chain([b',']));
        let summary = (list.len(), bytes.map(u64::from).fold(0, super::mix));
        let mut levels = self.levels.borrow_mut();
        levels.truncate(depth);
        levels.push((list, 0));
        Ok(summary)
    }

    fn choice(&self, depth: usize, rank: usize) -> Value {
        self.levels.borrow()[depth].0[rank].clone()
    }

    fn fails(&self, depth: usize) -> Answer<bool> {
        Ok(self.ask(depth, |path| self.script.fail(path))?.is_some())
    }

    fn reason(&self, depth: usize) -> String {
        self.ask(depth, |path| self.script.fail(path)).ok().flatten().unwrap_or_default()
    }

    fn succeeds(&self, depth: usize) -> Answer<bool> {
        self.ask(depth, |path| self.script.success(path))
    }
}
