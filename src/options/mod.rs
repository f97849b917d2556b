//! Options by name, as text: the one place where scripts, attributes and links are validated.

pub(crate) mod typed;

use crate::problems::Square;
use crate::words::{each, grouped, joined, series, shortened};
use crate::{Error, Find, Order};
use std::ops::RangeInclusive;

/// An option as it was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Setting {
    /// The option's name.
    pub name: &'static str,
    /// Its value, in the spelling that links use.
    pub value: String,
    /// Whether a link may leave it out.
    pub is_implied: bool,
}

/// Hands out typed values for named pieces of text, and notes what it has handed out.
pub(crate) struct Options<'a> {
    given: &'a [(String, String)],
    settings: Vec<Setting>,
}

impl<'a> Options<'a> {
    /// Reads from pairs of a name and its text.
    pub fn new(given: &'a [(String, String)]) -> Self {
        Self { given, settings: Vec::new() }
    }

    /// The text given for an option. The caller [notes](Self::note) what it made of it.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.given.iter().find(|(given, _)| given == name).map(|(_, text)| text.as_str())
    }

    pub fn note(&mut self, name: &'static str, value: String, is_implied: bool) {
        if !self.is_read(name) {
            self.settings.push(Setting { name, value, is_implied });
        }
    }

    fn is_read(&self, name: &str) -> bool {
        self.settings.iter().any(|setting| setting.name == name)
    }

    pub fn order(&mut self) -> Result<Order, Error> {
        Ok([Order::CheckFirst, Order::PlaceFirst]
            [self.word("order", &["check-first", "place-first"])?])
    }

    pub fn find(&mut self) -> Result<Find, Error> {
        Ok([Find::All, Find::First][self.word("find", &["all", "first"])?])
    }

    /// The place of the option's value among `words`, the first of which is the default.
    pub fn word(&mut self, name: &'static str, words: &[&str]) -> Result<usize, Error> {
        let place = self.text(name).map_or(Ok(0), |text| word(name, text, words))?;
        self.note(name, words[place].into(), place == 0);
        Ok(place)
    }

    pub fn whole(
        &mut self,
        name: &'static str,
        default: i64,
        range: RangeInclusive<i64>,
    ) -> Result<i64, Error> {
        let number = self.text(name).map_or(Ok(default), |text| whole(name, text, range))?;
        self.note(name, number.to_string(), false);
        Ok(number)
    }

    /// Distinct squares of an `n` by `n` board.
    pub fn squares(&mut self, name: &'static str, n: usize) -> Result<Vec<Square>, Error> {
        let text = self.text(name).unwrap_or("");
        let pairs = typed::pairs(text)
            .ok_or_else(|| refusal(name, text, "written as row,column from 0, such as 2,1"))?;
        let mut squares = Vec::new();
        for (row, col) in pairs {
            if row.min(col) < 0 || row.max(col) >= n as i64 {
                return Err(off_board(name, row, col, n));
            }
            let square = Square { row: row as usize, col: col as usize };
            if !squares.contains(&square) {
                squares.push(square);
            }
        }
        let value = joined(&each(squares.len(), &|place| squares[place].to_string()), " ");
        self.note(name, value, squares.is_empty());
        Ok(squares)
    }

    /// Refuses any name that nobody asked for: a misspelling, or another problem's option.
    pub fn refuse_unread(&self, owner: &str) -> Result<(), Error> {
        let Some((name, _)) = self.given.iter().find(|(name, _)| !self.is_read(name)) else {
            return Ok(());
        };
        let known = series(&each(self.settings.len(), &|i| self.settings[i].name.into()), "and");
        let name = shortened(name, 40);
        Err(Error::verbatim(format!(
            "\"{name}\" is not an option of {owner}. Its options are {known}."
        )))
    }

    pub fn into_settings(self) -> Vec<Setting> {
        self.settings
    }
}

/// The place of `text` among `words`, whatever its case, spaces and hyphens.
pub(crate) fn word(name: &str, text: &str, words: &[&str]) -> Result<usize, Error> {
    words.iter().position(|word| typed::is_word(text, word)).ok_or_else(|| {
        refusal(name, text, &series(&each(words.len(), &|place| words[place].into()), "or"))
    })
}

pub(crate) fn whole(name: &str, text: &str, range: RangeInclusive<i64>) -> Result<i64, Error> {
    typed::whole(text).filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (grouped(*range.start()), grouped(*range.end()));
        refusal(name, text, &format!("a whole number from {least} to {most}"))
    })
}

pub(crate) fn refusal(name: &str, text: &str, allowed: &str) -> Error {
    let found = match typed::tidy(text).as_str() {
        "" => "it is empty".into(),
        text => format!("it is \"{}\"", shortened(text, 40)),
    };
    Error::verbatim(format!("{name} must be {allowed}, but {found}."))
}

pub(crate) fn off_board(name: &str, row: i64, col: i64, n: usize) -> Error {
    Error::verbatim(format!(
        "{name} has the square {row},{col}, which is off the board: rows and columns run from 0 to {}.",
        n - 1
    ))
}
