//! The boundary with JavaScript: the only user of wasm-bindgen, js-sys and web-sys.
//!
//! Numbers arrive as `f64`, because a narrower parameter would wrap or round without a word.

mod canvas;
mod counter;
mod engine;
mod script;

use crate::options::{Options, word};
use crate::problems::{self, sudoku};
use crate::session::Display;
use crate::{Error, Kind, scene};
use js_sys::Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        JsError::new(&error.0).into()
    }
}

/// Validates the attributes that do not change the search.
#[wasm_bindgen(js_name = readDisplay)]
pub fn read_display(
    #[wasm_bindgen(unchecked_param_type = "string[]")] options: &Array,
) -> Result<Ts<Display>, Error> {
    Ok(typed(&Display::new(&pairs(options))?))
}

/// The name of the built-in problem that the options ask for, so that its code can be fetched.
#[wasm_bindgen(js_name = problemName)]
pub fn problem_name(
    #[wasm_bindgen(unchecked_param_type = "string[]")] options: &Array,
) -> Result<String, Error> {
    Ok(problems::look_up(&mut Options::new(&pairs(options)))?.0.into())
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
    // Only a number past 2^53 can fail, and no search gets that far.
    Ts::new_unchecked(serde_wasm_bindgen::to_value(value).unwrap_or_default())
}
