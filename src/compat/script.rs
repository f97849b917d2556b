//! Rules that take their path as JSON. The page's own rules go straight to a [`Host`].

use crate::Error;
use crate::problems::custom::{Custom, Host, RuleResult, Value, mix};
use crate::session::{Session, Unknown};
use crate::text::message;
use std::cell::RefCell;
use std::rc::Rc;

/// The rules. Each takes the path as JSON; an error says what the rule did, such as `threw "…"`.
pub trait Script {
    /// At most [`MAX_CHOICES`](crate::problems::MAX_CHOICES) values.
    fn choices(&self, path: &str) -> Result<Vec<Value>, String>;
    /// The reason may be empty.
    fn fail(&self, path: &str) -> Result<Option<String>, String>;
    /// Whether the path is an answer.
    fn success(&self, path: &str) -> Result<bool, String>;
}

impl Session {
    /// Like [`new`](Self::new). A script, if there is one, takes the place of the `problem` option.
    pub fn open(
        options: &[(String, String)],
        unknown: Unknown,
        script: Option<Box<dyn Script>>,
    ) -> Result<Self, Error> {
        let host = script.map(|script| Box::new(Scripted { script, levels: RefCell::default() }));
        Self::with_rules(options, unknown, host.map(|host| Rc::new(Custom::new(host))))
    }
}

/// A [`Script`] as a host.
struct Scripted {
    script: Box<dyn Script>,
    /// At each depth, the choices and the rank of the one that is made.
    levels: RefCell<Vec<(Vec<Value>, usize)>>,
}

impl Scripted {
    fn ask<T>(&self, depth: usize, rule: impl Fn(&str) -> Result<T, String>) -> RuleResult<T> {
        let levels = self.levels.borrow();
        let path: Vec<&str> =
            levels[..depth].iter().map(|(list, rank)| &*list[*rank].json).collect();
        rule(&format!("[{}]", path.join(","))).map_err(|error| message!("rules.did", deed = error))
    }
}

impl Host for Scripted {
    fn choose(&self, depth: usize, rank: usize) {
        self.levels.borrow_mut()[depth].1 = rank;
    }

    fn list(&self, depth: usize) -> RuleResult<(usize, u64)> {
        let list = self.ask(depth, |path| self.script.choices(path))?;
        let bytes = list.iter().flat_map(|value| value.json.bytes().chain([b',']));
        let summary = (list.len(), bytes.map(u64::from).fold(0, mix));
        let mut levels = self.levels.borrow_mut();
        levels.truncate(depth);
        levels.push((list, 0));
        Ok(summary)
    }

    fn choice(&self, depth: usize, rank: usize) -> Value {
        self.levels.borrow()[depth].0[rank].clone()
    }

    fn fails(&self, depth: usize) -> RuleResult<bool> {
        Ok(self.ask(depth, |path| self.script.fail(path))?.is_some())
    }

    fn reason(&self, depth: usize) -> String {
        self.ask(depth, |path| self.script.fail(path)).ok().flatten().unwrap_or_default()
    }

    fn succeeds(&self, depth: usize) -> RuleResult<bool> {
        self.ask(depth, |path| self.script.success(path))
    }
}
