//! A problem whose three rules are written in another language.
//!
//! A choice is its place in the list that `choices` gave. The values themselves are kept as JSON,
//! so a rule is always handed a fresh copy of the path.

use super::puzzle::PracticeOffer;
use super::tiles::{self, Look, SIDE, Shelf};
use super::{Extras, Illustration, Naming, Narration, Situation, Style};
use crate::engine::timeline::Watchdog;
use crate::text::{Message, Place, message, shortened};
use crate::view::scene::Scene;
use crate::{Error, Kind, Problem};
use std::cell::RefCell;
use std::rc::Rc;

const MAX_DEPTH: usize = 500;
/// The most choices that one path may have.
pub const MAX_CHOICES: usize = 1000;
/// How many answers are remembered, to notice a rule that changes its mind.
const MEMORY: usize = 4096;
/// The picture shows the end of a path longer than this.
const MAX_TILES: usize = 81;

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

pub(crate) struct Custom {
    script: Box<dyn Script>,
    watchdog: Rc<Watchdog>,
    /// The lists of choices along the path last asked about, each with the choice that led to it.
    lists: RefCell<Vec<(usize, Rc<[Value]>)>>,
    /// Digests of a question and of its answer.
    memory: RefCell<Vec<(u64, u64)>>,
}

impl Custom {
    pub fn new(script: Box<dyn Script>, watchdog: Rc<Watchdog>) -> Self {
        Self {
            script,
            watchdog,
            lists: RefCell::default(),
            memory: RefCell::new(vec![(0, 0); MEMORY]),
        }
    }

    /// The values of a path. After a jump, the lists along it are asked for again.
    fn values(&self, path: &[usize]) -> Vec<Value> {
        let mut values = Vec::new();
        for (depth, &choice) in path.iter().enumerate() {
            let Some(value) = self.list(&path[..depth], &values).get(choice).cloned() else {
                self.blame("choices", &json(&values), "gave a shorter list than it did before");
                break;
            };
            values.push(value);
        }
        values
    }

    /// The choices after `path`, whose own `values` have just been looked up.
    fn list(&self, path: &[usize], values: &[Value]) -> Rc<[Value]> {
        let newest = path.last().copied().unwrap_or(0);
        if let Some((_, list)) =
            self.lists.borrow().get(path.len()).filter(|(led, _)| *led == newest)
        {
            return list.clone();
        }
        let path_json = json(values);
        let answer = match self.script.choices(&path_json) {
            Ok(list) if path.len() >= MAX_DEPTH && !list.is_empty() => Err(format!(
                "would make the path longer than {MAX_DEPTH}, the limit: check that success can be true"
            )),
            answer => answer,
        };
        let Some(list) = self.vet("choices", &path_json, answer, &|list| digest(&json(list)))
        else {
            return Rc::from([]);
        };
        let list: Rc<[Value]> = list.into();
        let mut lists = self.lists.borrow_mut();
        lists.truncate(path.len());
        if lists.len() == path.len() {
            lists.push((newest, list.clone()));
        }
        list
    }

    fn vet<T>(
        &self,
        rule: &str,
        path: &str,
        answer: Result<T, String>,
        sum_up: &dyn Fn(&T) -> u64,
    ) -> Option<T> {
        let answer = answer.map_err(|deed| self.blame(rule, path, &deed)).ok()?;
        let question = digest(rule) ^ digest(path);
        // Similar paths have digests that agree in most bits, so those are mixed first.
        let place = question.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMORY.ilog2());
        let slot = &mut self.memory.borrow_mut()[place as usize];
        if slot.0 == question && slot.1 != sum_up(&answer) {
            self.blame(rule, path, "changed its answer, but a rule must depend on the path alone");
            return None;
        }
        *slot = (question, sum_up(&answer));
        Some(answer)
    }

    fn blame(&self, rule: &str, path: &str, deed: &str) {
        let blame = message!("rules.fault", rule = rule, path = shortened(path, 120), deed = deed);
        self.watchdog.report(Error::new(blame));
    }

    fn value(&self, base: &[usize], choice: usize) -> Option<Value> {
        self.list(base, &self.values(base)).get(choice).cloned()
    }

    fn labels(&self, path: &[usize]) -> Vec<String> {
        self.values(path).into_iter().map(|value| value.label).collect()
    }
}

fn json(values: &[Value]) -> String {
    format!("[{}]", values.iter().map(|it| it.json.as_str()).collect::<Vec<_>>().join(","))
}

/// FNV-1a.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl Problem for Custom {
    type Choice = usize;
    type Reason = String;

    fn choices(&self, path: &[usize]) -> Vec<usize> {
        (0..self.list(path, &self.values(path)).len()).collect()
    }

    fn fail(&self, path: &[usize]) -> Option<String> {
        let path = json(&self.values(path));
        self.vet("fail", &path, self.script.fail(&path), &|reason| reason.is_some().into())?
    }

    fn success(&self, path: &[usize]) -> bool {
        let path = json(&self.values(path));
        self.vet("success", &path, self.script.success(&path), &|&answer| answer.into())
            == Some(true)
    }
}

impl Extras for Custom {
    fn survey_work(&self) -> u64 {
        200_000
    }

    fn practice(&self) -> PracticeOffer<'_> {
        PracticeOffer::None
    }
}

impl Naming for Custom {
    fn max_depth(&self) -> usize {
        MAX_DEPTH
    }

    fn json(&self, base: &[usize], choice: usize) -> Option<String> {
        Some(self.value(base, choice).map_or("null".into(), |value| value.json))
    }

    fn label(&self, base: &[usize], choice: usize) -> Message {
        Message::of(self.value(base, choice).map_or("?".into(), |value| value.label))
    }

    fn level(&self, depth: usize) -> Message {
        message!("level.place", place = Place(depth))
    }
}

impl Narration for Custom {
    fn sentence(&self, now: &Situation) -> Message {
        let value = now.choice.and_then(|choice| self.value(now.base, choice));
        let label = value.map_or(String::new(), |value| shortened(&value.label, 60));
        let level = self.level(now.base.len());
        match now.kind {
            None => message!("rules.task"),
            Some(Kind::Prune) => {
                let reason = shortened(&self.fail(&now.subject()).unwrap_or_default(), 200);
                let id = if reason.is_empty() { "rules.prune" } else { "rules.prune.reason" };
                message!(id, label = label, level = level, reason = reason)
            }
            Some(Kind::Solution) => {
                message!("rules.solution", path = shortened(&self.labels(now.path).join(", "), 160))
            }
            _ => tiles::plain_sentence(now, &label, level),
        }
    }
}

impl Illustration for Custom {
    fn scene(&self, now: &Situation, style: &Style) -> Scene {
        let mut scene = Scene::new(SIDE, SIDE);
        let labels = self.labels(&now.subject());
        let places = now.base.len() + usize::from(now.kind != Some(Kind::Solution));
        let hidden = places.saturating_sub(MAX_TILES);
        // The shelf grows in a few big steps, so that tiles seldom move.
        let slots = [4, 16, 36].into_iter().find(|slots| places <= *slots).unwrap_or(MAX_TILES);
        let shelf = Shelf::new(slots, 110, SIDE - 140);
        for depth in hidden..places {
            let label = labels.get(depth).map_or("", |label| label);
            shelf.draw(&mut scene, depth - hidden, label, Look::of_place(now, depth));
        }
        let caption = message!(if hidden == 0 { "rules.path" } else { "rules.path.end" });
        tiles::caption(&mut scene, &style.say(caption), 70);
        scene
    }

    fn grid(&self, now: &Situation, _style: &Style) -> Vec<Vec<Message>> {
        if now.path.is_empty() {
            return vec![vec![message!("rules.path.empty")]];
        }
        vec![self.labels(now.path).into_iter().map(Message::of).collect()]
    }

    fn text(&self, now: &Situation) -> String {
        self.labels(now.path).join(" ")
    }
}
