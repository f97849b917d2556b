//! The boundary with JavaScript: the only user of wasm-bindgen, js-sys and web-sys.
//!
//! Numbers arrive as `f64`, because a narrower parameter would wrap or round without a word.

mod canvas;
mod counter;
mod engine;
mod script;
mod text;
mod trace;

use crate::options::word;
use crate::problems::sudoku;
use crate::session::Display;
use crate::{Error, Kind, scene};
use js_sys::Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Validates the attributes that do not change the search.
#[wasm_bindgen(js_name = readDisplay)]
pub fn read_display(
    #[wasm_bindgen(unchecked_param_type = "string[]")] options: &Array,
) -> Result<Ts<Display>, Error> {
    Ok(typed(&Display::new(&pairs(options))?))
}

/// The grids in a text, a line each.
#[wasm_bindgen(js_name = sudokuPuzzles)]
pub fn sudoku_puzzles(text: &str) -> Result<String, Error> {
    Ok(sudoku::puzzles(text)?
        .iter()
        .fold(String::new(), |lines, grid| lines + &sudoku::written(grid) + "\n"))
}

/// SVG path data for the sign of a kind of step.
#[wasm_bindgen]
pub fn sign(kind: &str) -> Result<String, Error> {
    Ok(scene::sign(read_kind(kind)?).into())
}

fn read_kind(name: &str) -> Result<Kind, Error> {
    Ok(Kind::ALL[word("kind", name, &Kind::ALL.map(Kind::name))?])
}

/// Names and values, given in turns.
fn pairs(options: &Array) -> Vec<(String, String)> {
    let text = |place| options.get(place).as_string().unwrap_or_default();
    (0..options.length() / 2).map(|pair| (text(2 * pair), text(2 * pair + 1))).collect()
}

fn typed<T: Tsify + serde::Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    // Only a number past 2^53 can fail, and no search gets that far.
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}
