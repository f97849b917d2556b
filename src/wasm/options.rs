//! The schema, and options that belong to no search.

use super::{Texts, to_js, typed};
use crate::Error;
use crate::options::{self, Options, Spec, Type, refusal, schema};
use crate::problems::{Entry, PROBLEM, REGISTRY};
use crate::session::are_moves;
use crate::text::message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Every option there is.
#[derive(Serialize, Tsify)]
pub struct Schema {
    problem: Spec,
    #[tsify(type = "Entry[]")]
    problems: &'static [Entry],
    #[tsify(type = "Spec[]")]
    search: &'static [Spec],
    #[tsify(type = "Spec[]")]
    display: &'static [Spec],
}

/// For the build, which makes the types, the attributes and the manifest from it.
#[cfg(not(feature = "queens-only"))]
#[wasm_bindgen(js_name = describeOptions)]
pub fn describe_options() -> Ts<Schema> {
    let (search, display) = (schema::SEARCH, schema::DISPLAY);
    typed(&Schema { problem: PROBLEM, problems: REGISTRY, search, display })
}

/// Validates the options that do not change the search.
#[wasm_bindgen(js_name = readDisplay, unchecked_return_type = "Setting[]")]
pub fn read_display(given: &Texts) -> Result<JsValue, Error> {
    let given = given.pairs();
    let mut options = Options::new(&given);
    for spec in schema::DISPLAY {
        let text = options.text(spec)?;
        match spec.kind {
            Type::Word => drop(options.word(spec)?),
            Type::Words => drop(options.words(spec)?),
            Type::Whole => drop(options.whole(spec)?),
            Type::Decimal => drop(options.speed(spec)?),
            _ if spec.name != "moves" || are_moves(text) => {
                options.note(spec, text.into(), text.is_empty())
            }
            _ => return Err(refusal(spec.name, text, message!("allowed.moves"))),
        }
    }
    Ok(to_js(&options.into_settings()))
}

/// What was read from a list, a grid or a graph, to show under its field.
#[cfg(not(feature = "queens-only"))]
#[wasm_bindgen(js_name = optionSummary, unchecked_return_type = "Message | undefined")]
pub fn option_summary(option: &str, value: &str) -> JsValue {
    to_js(&crate::problems::summary::summary(option, value))
}

/// Squares with each number moved by `shift`, and turned if a board is shown column by column.
/// Text that is not squares comes back as it is, for its option to refuse.
#[cfg(not(feature = "queens-only"))]
#[wasm_bindgen(js_name = shiftSquares)]
pub fn shift_squares(text: &str, shift: i32, is_turned: bool) -> String {
    let write = |(row, col): (i64, i64)| {
        let (row, col) = if is_turned { (col, row) } else { (row, col) };
        format!("{},{}", row.saturating_add(shift.into()), col.saturating_add(shift.into()))
    };
    let pairs = options::typed::pairs(text);
    pairs.map_or(text.into(), |it| it.into_iter().map(write).collect::<Vec<_>>().join(" "))
}
