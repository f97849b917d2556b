//! N-Queens: one queen a row, no two in a column or on a diagonal. A choice is a column.

mod branches;
mod forgetful;
mod picture;
pub(crate) mod practice;
mod rules;
mod wording;

pub use branches::Branches;
pub use practice::{Attempt, Score};
pub use rules::{Attack, Cause, Line, MAX_N, Pruning, Queens, Refusal};

use super::{Moment, Passed, Puzzle, Shared};
use crate::Error;
use crate::engine::timeline::Shortcut;
use crate::options::Options;
use crate::view::scene::Scene;
use forgetful::Forgetful;
use picture::Picture;
use std::rc::Rc;

pub(super) fn open(options: &mut Options) -> Result<Shared, Error> {
    let n = options.whole("n", 8, 1..=MAX_N as i64)? as usize;
    let levels = [Pruning::Early, Pruning::None, Pruning::Lookahead];
    let pruning = levels[options.word("pruning", &["early", "none", "lookahead"])?];
    let (given, blocked) = (options.squares("given", n)?, options.squares("blocked", n)?);
    let queens = Queens::new(n)?.with_pruning(pruning).with_squares(given, blocked)?;
    if options.word("undo", &["on", "off"])? == 0 {
        return Ok(Rc::new(queens));
    }
    Ok(Rc::new(Forgetful::new(queens, options.order()?, options.find()?)?))
}

impl Puzzle for Queens {
    fn max_depth(&self) -> usize {
        self.n()
    }

    fn label(&self, _base: &[usize], col: usize, numbering: usize) -> String {
        (col + numbering).to_string()
    }

    fn level(&self, row: usize, numbering: usize) -> String {
        if row == self.n() { "full".into() } else { format!("row {}", row + numbering) }
    }

    fn text(&self, now: &Moment) -> String {
        Picture::of(self, now).text()
    }

    fn sentence(&self, now: &Moment) -> String {
        wording::sentence(self, now)
    }

    fn recap(&self, now: &Moment, passed: &Passed) -> String {
        wording::recap(self, now, passed)
    }

    fn scene(&self, now: &Moment) -> Scene {
        Picture::of(self, now).scene()
    }

    fn grid(&self, now: &Moment) -> Vec<Vec<String>> {
        Picture::of(self, now).grid()
    }

    fn shortcut(&self) -> Option<Box<dyn Shortcut<usize>>> {
        Some(Box::new(Branches::of(self)?))
    }

    fn survey_work(&self) -> u64 {
        // Enough to finish the index where there is one.
        if Branches::of(self).is_some_and(|it| it.is_indexed()) { 25_000_000 } else { 5_000_000 }
    }

    fn practice_board(&self) -> Option<&Queens> {
        Some(self)
    }
}
