//! The boundary with JavaScript: the only user of wasm-bindgen, js-sys and web-sys.
//!
//! Numbers arrive as `f64`, because a narrower parameter would wrap or round without a word.

mod canvas;
#[cfg(not(feature = "queens-only"))]
mod clues;
#[cfg(not(feature = "queens-only"))]
mod counter;
mod data;
#[cfg(not(feature = "queens-only"))]
mod engine;
mod options;
#[cfg(feature = "queens-only")]
mod queens;
mod request;
#[cfg(not(feature = "queens-only"))]
mod runner;
#[cfg(not(feature = "queens-only"))]
mod script;
mod text;
#[cfg(not(feature = "queens-only"))]
mod trace;

use crate::options::{Type, word};
use crate::problems::{REGISTRY, sudoku};
use crate::view::scene;
use crate::{Error, Kind};
use js_sys::{Array, JsString, Object};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Text is cut at this length, which every option refuses, because wasm memory never shrinks.
const MAX_TEXT: u32 = 1_000_001;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Kind } from "../core/types.js";"#;

#[wasm_bindgen]
extern "C" {
    /// Options by name, as an attribute would spell them.
    #[wasm_bindgen(extends = Object, typescript_type = "Record<string, string>")]
    pub type Texts;
}

impl Texts {
    fn pairs(&self) -> Vec<(String, String)> {
        let pair = |entry: Array| {
            let [name, text] = [0, 1].map(|place| entry.get(place).unchecked_into::<JsString>());
            let name = limited(&name);
            // An accent can be saved in two ways, and a document's names are the same in both.
            let text = if is_document(&name) { text.normalize("NFC") } else { text };
            (name, limited(&text))
        };
        Object::entries(self).into_iter().map(Array::unchecked_from_js).map(pair).collect()
    }
}

fn is_document(name: &str) -> bool {
    let mut specs = REGISTRY.iter().flat_map(|problem| problem.options);
    specs.any(|spec| spec.name == name && spec.kind == Type::Document)
}

fn limited(text: &JsString) -> String {
    text.slice(0, MAX_TEXT).as_string().unwrap_or_default()
}

/// The grids in a text.
#[cfg(not(feature = "queens-only"))]
#[wasm_bindgen(js_name = sudokuPuzzles)]
pub fn sudoku_puzzles(text: &JsString) -> Result<Vec<String>, Error> {
    Ok(sudoku::puzzles(&limited(text))?.iter().map(sudoku::written).collect())
}

/// SVG path data for the sign of a kind of step.
#[wasm_bindgen]
pub fn sign(kind: &str) -> Result<String, Error> {
    Ok(scene::sign(read_kind(kind)?).into())
}

fn read_kind(name: &str) -> Result<Kind, Error> {
    Ok(Kind::ALL[word("kind", name, &Kind::ALL.map(Kind::name))?])
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

fn to_js(value: &impl Serialize) -> JsValue {
    // Only a number past 2^53 can fail, and no search gets that far.
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}
