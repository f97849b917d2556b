//! The options that change how a search is shown, but not the search.

use crate::Error;
use crate::options::{Options, refusal, typed, word};

const PANELS: [&str; 7] = ["board", "tree", "code", "stack", "stats", "solutions", "chart"];
const TOOLS: [&str; 5] = ["order", "find", "pruning", "undo", "squares"];
/// The largest whole number that JavaScript holds exactly.
const MAX_STEP: i64 = (1 << 53) - 1;
const MAX_SPEED: f64 = 1e9;

/// A player's validated attributes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Display {
    /// The step to open on.
    pub step: i64,
    /// The panels to show.
    pub panels: Vec<&'static str>,
    /// The options that the reader may change.
    pub tools: Vec<&'static str>,
    /// `step` or `decision`.
    pub stride: &'static str,
    /// The listing's language.
    pub language: &'static str,
    /// What the first row and column are called.
    pub numbering: i64,
    /// `watch` or `practice`.
    pub mode: &'static str,
    /// Steps a second.
    pub speed: f64,
    /// `auto`, `light` or `dark`.
    pub theme: &'static str,
}

impl Display {
    /// Validates pairs of a name and its text, and ignores the names that it does not know.
    pub fn new(given: &[(String, String)]) -> Result<Self, Error> {
        let mut options = Options::new(given);
        let mut one_of =
            |name, words: &[&'static str]| options.word(name, words).map(|place| words[place]);
        Ok(Self {
            stride: one_of("stride", &["step", "decision"])?,
            language: one_of("language", &["javascript", "python", "java", "rust"])?,
            mode: one_of("mode", &["watch", "practice"])?,
            theme: one_of("theme", &["auto", "light", "dark"])?,
            step: options.whole("step", 0, 0..=MAX_STEP)?,
            numbering: options.whole("numbering", 0, 0..=1)?,
            panels: some_of("panels", options.text("panels").unwrap_or("board"), &PANELS)?,
            tools: some_of("tools", options.text("tools").unwrap_or(""), &TOOLS)?,
            speed: speed(options.text("speed").unwrap_or("2"))?,
        })
    }
}

fn some_of(name: &str, text: &str, words: &[&'static str]) -> Result<Vec<&'static str>, Error> {
    let mut found = Vec::new();
    for token in typed::tokens(&typed::tidy(text), ",;+") {
        found.push(words[word(name, token, words)?]);
    }
    Ok(found)
}

fn speed(text: &str) -> Result<f64, Error> {
    typed::decimal(text)
        .filter(|speed| (0.01..=MAX_SPEED).contains(speed))
        .ok_or_else(|| refusal("speed", text, "from 0.01 to 1,000,000,000 steps a second"))
}
