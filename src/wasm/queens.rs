//! The small figure's search. With the feature `queens-only` this takes the place of `runner.rs`,
//! so the linker drops the other panels, practice, comparisons and a reader's own rules.

use super::request::{self, JsMove, JsView};
use super::text::Wording;
use super::{Texts, to_js};
use crate::session::{Session, Unknown};
use crate::view::Frame;
use crate::view::frame::Picture;
use crate::{Error, Kind};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The fields of a [`Frame`] that the small figure reads.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BoardFrame {
    index: u64,
    kind: Option<Kind>,
    step_json: String,
    name: String,
    sentence: String,
    ending: Option<String>,
    is_preview: bool,
    picture: Option<Picture>,
    sides: [(); 0],
}

#[wasm_bindgen]
pub struct Runner(Session);

#[wasm_bindgen]
impl Runner {
    pub fn search(options: &Texts) -> Result<Runner, Error> {
        Session::new(&options.pairs(), Unknown::Ignore).map(Self)
    }

    pub fn settings(&self) -> JsValue {
        to_js(&self.0.settings())
    }

    #[wasm_bindgen(js_name = headFor)]
    pub fn head_for(&mut self, goal: &JsMove) -> Result<(), Error> {
        request::goal(goal).map(|goal| self.0.head_for_step(goal))
    }

    pub fn work(&mut self, budget: f64) -> bool {
        self.0.timeline.work(budget as u64)
    }

    pub fn frame(&self, view: &JsView, wording: &Wording) -> JsValue {
        let view = request::board_view(view);
        let Frame { index, kind, step_json, name, sentence, ending, picture, .. } =
            self.0.board_frame(&view, wording);
        let (is_preview, sides) = (view.is_fleeting, []);
        to_js(&BoardFrame {
            index,
            kind,
            step_json,
            name,
            sentence,
            ending,
            is_preview,
            picture,
            sides,
        })
    }
}
