//! The exported search.

use super::script::Rules;
use super::{pairs, read_kind, typed};
use crate::problems::queens::Attempt;
use crate::problems::{Script, Square};
use crate::session::{Frame, Session, Unknown, View};
use crate::view::scene::Scene;
use crate::{Error, Goal, Setting, Stats};
use js_sys::{Array, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a search was set up with.
#[derive(Serialize, Tsify)]
pub struct Settings(Vec<Setting>);

/// A [`Session`] for JavaScript. Once [`aim`](Self::aim) has set a goal, `run` works toward it.
#[wasm_bindgen]
pub struct Engine {
    session: Session,
    fault: Option<Error>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string[]")] options: &Array,
        is_strict: bool,
        rules: Option<Object>,
    ) -> Result<Engine, Error> {
        let unknown = if is_strict { Unknown::Refuse } else { Unknown::Ignore };
        let script =
            rules.map(Rules::of).transpose()?.map(|rules| Box::new(rules) as Box<dyn Script>);
        Ok(Self { session: Session::open(&pairs(options), unknown, script)?, fault: None })
    }

    /// Takes a step, and returns it as one number, since an object would cost several times more:
    /// the kind's place in `Kind::ALL` plus 8 times the choice, or -1 if there is no step. Then
    /// call [`check`](Self::check), because even a `Result` would cost an array for every step.
    pub fn advance(&mut self) -> i32 {
        match self.session.advance() {
            Ok(Some(kind)) => {
                kind as i32 + 8 * self.session.at().choice().map_or(0, |it| *it as i32)
            }
            ended => {
                self.fault = ended.err();
                -1
            }
        }
    }

    /// Throws if a broken rule, not the end of the search, is why there was no step.
    pub fn check(&mut self) -> Result<(), Error> {
        self.fault.take().map_or(Ok(()), Err)
    }

    /// Sets the goal. `numbers` holds an index, a count of moves, a node's route or a square.
    pub fn aim(&mut self, goal: &str, numbers: &[f64]) {
        let at = self.session.at();
        let amount = numbers.first().map_or(0, |&number| number as u64);
        let route: Vec<usize> = numbers.iter().map(|&number| number as usize).collect();
        match (goal, &route[..]) {
            ("place", &[row, col]) => self.session.attempt(Attempt::Place(Square { row, col })),
            ("backtrack", _) => self.session.attempt(Attempt::Backtrack),
            ("hint", _) => self.session.attempt(Attempt::Hint),
            ("steps", _) => self.session.aim(Goal::Index(at.index().saturating_add(amount))),
            ("back", _) => self.session.aim(Goal::Index(at.index().saturating_sub(1))),
            ("decisions", _) => self.session.aim(Goal::Decisions(amount)),
            ("previous-decision", _) => self.session.aim(Goal::PreviousDecision),
            ("over", _) => self.session.aim(Goal::over(at)),
            ("out", _) => self.session.aim(Goal::out(at)),
            ("node", [_, ..]) => self.session.aim(Goal::Node(route)),
            _ => self.session.aim(Goal::Index(amount)),
        }
    }

    /// Sets the goal to the next step of a kind, and returns that kind's place in `Kind::ALL`.
    #[wasm_bindgen(js_name = aimAtNext)]
    pub fn aim_at_next(&mut self, kind: &str) -> Result<i32, Error> {
        let kind = read_kind(kind)?;
        self.session.aim(Goal::Next(kind));
        Ok(kind as i32)
    }

    pub fn run(&mut self, budget: f64) -> Result<bool, Error> {
        self.session.run(budget as u64)
    }

    pub fn survey(&mut self, budget: f64) -> bool {
        self.session.survey(budget as u64)
    }

    pub fn index(&self) -> f64 {
        self.session.at().index() as f64
    }

    /// The kind's place in `Kind::ALL`, or -1 at the start.
    pub fn kind(&self) -> i32 {
        self.session.at().kind().map_or(-1, |kind| kind as i32)
    }

    pub fn depth(&self) -> usize {
        self.session.at().depth()
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.session.is_done()
    }

    #[wasm_bindgen(js_name = hasNumericChoices)]
    pub fn has_numeric_choices(&self) -> bool {
        self.session.has_numeric_choices()
    }

    #[wasm_bindgen(js_name = choiceJson)]
    pub fn choice_json(&self) -> String {
        self.session.choice_json()
    }

    #[wasm_bindgen(js_name = pathJson)]
    pub fn path_json(&self) -> String {
        self.session.path_json()
    }

    pub fn stats(&self) -> Ts<Stats> {
        typed(&self.session.at().stats())
    }

    pub fn settings(&self) -> Ts<Settings> {
        typed(&Settings(self.session.settings().to_vec()))
    }

    pub fn text(&self) -> String {
        self.session.text()
    }

    pub fn sentence(&self, numbering: usize) -> String {
        self.session.sentence(numbering, false)
    }

    pub fn scene(&self, numbering: usize) -> Ts<Scene> {
        typed(&self.session.scene(numbering))
    }

    pub fn frame(&self, view: &JsView, solutions_known: usize) -> Ts<Frame> {
        typed(&self.session.frame(&View {
            numbering: view.numbering(),
            by_decision: view.by_decision(),
            is_practice: view.is_practice(),
            tree: (view.tree_width() > 0).then(|| (view.tree_width(), view.tree_height())),
            has_stack: view.has_stack(),
            has_solutions: view.has_solutions(),
            solutions_known,
            is_glimpse: view.is_glimpse(),
        }))
    }
}

#[wasm_bindgen(typescript_custom_section)]
const VIEW: &str = "export interface View {
    numbering: number;
    byDecision: boolean;
    isPractice: boolean;
    /** 0 where no tree is shown. */
    treeWidth: number;
    treeHeight: number;
    hasStack: boolean;
    hasSolutions: boolean;
    isGlimpse?: boolean;
}";

// Getters, not `Deserialize`: its error messages would bring in float formatting.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "View")]
    pub type JsView;
    #[wasm_bindgen(method, getter)]
    fn numbering(this: &JsView) -> usize;
    #[wasm_bindgen(method, getter = byDecision)]
    fn by_decision(this: &JsView) -> bool;
    #[wasm_bindgen(method, getter = isPractice)]
    fn is_practice(this: &JsView) -> bool;
    #[wasm_bindgen(method, getter = treeWidth)]
    fn tree_width(this: &JsView) -> i32;
    #[wasm_bindgen(method, getter = treeHeight)]
    fn tree_height(this: &JsView) -> i32;
    #[wasm_bindgen(method, getter = hasStack)]
    fn has_stack(this: &JsView) -> bool;
    #[wasm_bindgen(method, getter = hasSolutions)]
    fn has_solutions(this: &JsView) -> bool;
    #[wasm_bindgen(method, getter = isGlimpse)]
    fn is_glimpse(this: &JsView) -> bool;
}
