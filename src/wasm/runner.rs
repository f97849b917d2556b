//! Any [`Run`], for the player.

use super::request::{self, JsMove, JsView};
use super::script;
use super::text::Wording;
use super::{Texts, typed};
use crate::session::{Comparison, Unknown};
use crate::view::{Frame, Run};
use crate::{Error, Setting};
use js_sys::Object;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Runner {
    run: Box<dyn Run>,
    settings: Vec<Setting>,
}

impl Runner {
    /// A run that has no options, such as a recorded program.
    pub fn of(run: impl Run + 'static) -> Self {
        Self { run: Box::new(run), settings: Vec::new() }
    }
}

#[wasm_bindgen]
impl Runner {
    /// A search. Options that its problem does not have are ignored.
    pub fn search(options: &Texts, rules: Option<Object>) -> Result<Runner, Error> {
        let options = options.pairs();
        let open = |given: &_| Ok(script::open(given, Unknown::Ignore, rules.clone())?.0);
        if let Some(pair) = Comparison::of(&options, open)? {
            return Ok(Self { settings: pair.settings().to_vec(), ..Self::of(pair) });
        }
        let session = open(&options)?;
        Ok(Self { settings: session.settings().to_vec(), ..Self::of(session) })
    }

    #[wasm_bindgen(unchecked_return_type = "Setting[]")]
    pub fn settings(&self) -> JsValue {
        super::to_js(&self.settings)
    }

    #[wasm_bindgen(js_name = headFor)]
    pub fn head_for(&mut self, goal: &JsMove) -> Result<(), Error> {
        self.run.head_for(request::goal(goal)?);
        Ok(())
    }

    pub fn work(&mut self, budget: f64) -> Result<bool, Error> {
        self.run.work(budget as u64)
    }

    #[wasm_bindgen(js_name = measureTotal)]
    pub fn measure_total(&mut self, budget: f64) -> bool {
        self.run.measure_total(budget as u64)
    }

    pub fn prepare(&mut self, budget: f64) -> bool {
        self.run.prepare(budget as u64)
    }

    pub fn frame(&self, view: &JsView, wording: &Wording) -> Ts<Frame> {
        typed(&self.run.show(&request::view(view), wording))
    }
}
