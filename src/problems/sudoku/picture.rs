//! How a Sudoku search is drawn and told.

use super::{Entry, Sudoku};
use crate::problems::{Moment, Puzzle, Square, board};
use crate::view::scene::{Ink, Scene, circle, line};
use crate::words::{counted, each, series};
use crate::{Kind, Problem};

const BOX_LINES: &str = "M0 0H900V900H0ZM300 0V900M600 0V900M0 300H900M0 600H900";

impl Sudoku {
    /// The cell that the step is about.
    fn cell_at_work(&self, now: &Moment) -> Option<Square> {
        now.kind.and(self.next_cell(now.base)).map(|cell| Square::nth(cell, 9))
    }

    fn digits(&self, now: &Moment, blank: &'static str) -> impl Fn(Square) -> String {
        let grid = self.filled(now.path);
        move |square| match grid[square.row * 9 + square.col] {
            0 => blank.into(),
            digit => digit.to_string(),
        }
    }
}

impl Puzzle for Sudoku {
    fn max_depth(&self) -> usize {
        self.blanks()
    }

    fn json(&self, _base: &[usize], choice: usize) -> Option<String> {
        let entry = Entry::of(choice);
        let Square { row, col } = entry.square();
        Some(format!(r#"{{"row":{row},"col":{col},"digit":{}}}"#, entry.digit))
    }

    fn label(&self, _base: &[usize], choice: usize, _numbering: usize) -> String {
        Entry::of(choice).digit.to_string()
    }

    fn level(&self, depth: usize, numbering: usize) -> String {
        if depth == self.blanks() { "full".into() } else { format!("blank {}", depth + numbering) }
    }

    fn text(&self, now: &Moment) -> String {
        board::text(9, "", &self.digits(now, "."))
    }

    fn sentence(&self, now: &Moment) -> String {
        let place =
            self.cell_at_work(now).map_or(String::new(), |cell| cell.in_words(now.numbering));
        let digit = Entry::of(now.choice.unwrap_or(0)).digit;
        let left = counted((self.blanks() - now.path.len()) as u64, "empty cell");
        match now.kind {
            None => format!("Fill {left} so that no digit is twice in a row, column or box."),
            Some(Kind::Choose) => format!("Write {digit} in {place}."),
            Some(Kind::Explore) => match self.next_cell(now.path) {
                Some(cell) => format!(
                    "{digit} fits. Next is {}, the {}.",
                    Square::nth(cell, 9).in_words(now.numbering),
                    if self.fewest_first {
                        "cell with the fewest legal digits"
                    } else {
                        "first empty cell"
                    }
                ),
                None => format!("{digit} fits, and no cell is left empty."),
            },
            Some(Kind::Prune) => {
                let clashes = self.fail(&now.subject()).unwrap_or_default();
                let units = series(&each(clashes.len(), &|i| clashes[i].unit.into()), "and");
                format!("{digit} cannot go in {place}: it is already in that {units}.")
            }
            Some(Kind::Unchoose) => format!("Rub out the {digit} in {place}."),
            Some(Kind::DeadEnd) => format!("No digit fits in {place}."),
            Some(Kind::Exhausted) => format!("Every digit has been tried in {place}."),
            Some(Kind::Solution) => "Every cell is filled, and no digit clashes.".into(),
        }
    }

    fn scene(&self, now: &Moment) -> Scene {
        let square = self.cell_at_work(now);
        let focus = (square.map(|it| it.row), square.map(|it| it.col));
        let mut scene = board::scene(9, now, focus, &|it| (it.row / 3 + it.col / 3) % 2 == 1);
        scene.stroke(&board::outlines(9, &|it| Some(it.outline())), Ink::Muted, 1).faded(50);
        scene.stroke(BOX_LINES, Ink::Muted, 4);
        if let (Some(square), Some(kind)) = (square, now.kind) {
            board::highlight(&mut scene, 9, square, (1, 1), kind);
            board::badge(&mut scene, square, kind);
            for clash in
                self.fail(&now.subject()).filter(|_| kind == Kind::Prune).unwrap_or_default()
            {
                let from = Square::nth(clash.cell, 9).centre();
                scene.stroke(&line(from, square.centre()), Ink::Of(kind), 4).faded(45);
                scene.stroke(&circle(from, 40), Ink::Of(kind), 5);
            }
        }
        for (cell, digit) in
            self.filled(&now.subject()).iter().enumerate().filter(|(_, digit)| **digit != 0)
        {
            let (here, is_clue) = (Square::nth(cell, 9), self.clues[cell] != 0);
            let ink = match now.kind {
                _ if is_clue => Ink::Text,
                Some(kind) if square == Some(here) || kind == Kind::Solution => Ink::Of(kind),
                _ => Ink::Of(Kind::Choose),
            };
            scene.text(&digit.to_string(), ink, 58, is_clue).at(here.centre());
        }
        scene
    }

    fn grid(&self, now: &Moment) -> Vec<Vec<String>> {
        board::rows(9, &self.digits(now, "empty"))
    }
}
