//! How a Sudoku search is drawn and told.

use super::{Entry, Sudoku, shared_unit};
use crate::problems::{Illustration, Naming, Narration, Situation, Square, Style, board};
use crate::text::{Arg, Message, Place, args, message};
use crate::view::scene::{Ink, Scene, circle, line};
use crate::{Kind, Problem};

const BOX_LINES: &str = "M0 0H900V900H0ZM300 0V900M600 0V900M0 300H900M0 600H900";

impl Sudoku {
    /// The cell that the step is about.
    fn cell_at_work(&self, now: &Situation) -> Option<Square> {
        now.kind.and(self.next_cell(now.base)).map(|cell| Square::nth(cell, 9))
    }

    /// Writes the digits that each empty cell has left, each in its own ninth of the cell.
    fn draw_marks(&self, scene: &mut Scene, now: &Situation) {
        // A digit that clashes rules nothing out.
        let path = if self.holds(now.path) { now.path } else { now.base };
        let (before, after) = (self.marks(now.base), self.marks(path));
        let grid = self.filled(&now.subject());
        for cell in (0..81).filter(|&cell| grid[cell] == 0) {
            let (x, y) = Square::nth(cell, 9).centre();
            // The marks that this step's digit takes away, or gives back, stand out.
            let rivalled =
                now.choice.map(Entry::of).filter(|entry| shared_unit(entry.cell, cell).is_some());
            for digit in before.digits(cell) {
                let point =
                    (x + (digit as i32 - 1) % 3 * 28 - 28, y + (digit as i32 - 1) / 3 * 28 - 28);
                let is_rivalled = rivalled.is_some_and(|entry| usize::from(entry.digit) == digit);
                let ink = match now.kind {
                    Some(kind @ (Kind::Choose | Kind::Unchoose)) if is_rivalled => Ink::Of(kind),
                    _ => Ink::Muted,
                };
                if after.left(cell) >> digit & 1 == 1 {
                    scene.text(&digit.to_string(), ink, 26, ink != Ink::Muted).at(point);
                } else if now.kind == Some(Kind::Choose) {
                    scene.text(&digit.to_string(), ink, 26, false).at(point);
                    scene.stroke("M-10 9L10-9", ink, 3).at(point);
                }
            }
        }
    }
}

impl Naming for Sudoku {
    fn max_depth(&self) -> usize {
        self.blanks()
    }

    fn json(&self, _base: &[usize], choice: usize) -> Option<String> {
        let entry = Entry::of(choice);
        let Square { row, col } = entry.square();
        Some(format!(r#"{{"row":{row},"col":{col},"digit":{}}}"#, entry.digit))
    }

    fn label(&self, _base: &[usize], choice: usize) -> Message {
        Message::of(u32::from(Entry::of(choice).digit))
    }

    fn level(&self, depth: usize) -> Message {
        let id = if depth == self.blanks() { "level.full" } else { "sudoku.level" };
        message!(id, blank = Place(depth))
    }
}

impl Narration for Sudoku {
    fn sentence(&self, now: &Situation) -> Message {
        let digit = u32::from(Entry::of(now.choice.unwrap_or(0)).digit);
        let about = |cell: Option<usize>, id| {
            Square::nth(cell.unwrap_or(0), 9).message(id).with("digit", digit.into())
        };
        let (here, next) = (self.next_cell(now.base), self.next_cell(now.path));
        match now.kind {
            None => message!("sudoku.task", count = self.blanks()),
            Some(Kind::Choose) => about(here, "sudoku.choose"),
            Some(Kind::Explore) => {
                let digits = args(next.iter().flat_map(|&cell| self.marks(now.path).digits(cell)));
                let id = match next {
                    None => "sudoku.explore.last",
                    Some(_) if digits.is_empty() => "sudoku.explore.stuck",
                    Some(_) if self.fewest_first => "sudoku.explore.fewest",
                    Some(_) => "sudoku.explore",
                };
                about(next, id).with("count", digits.len().into()).with("digits", Arg::And(digits))
            }
            Some(Kind::Prune) => {
                let clashes = self.fail(&now.subject()).unwrap_or_default();
                let units = args(clashes.iter().map(|clash| message!(clash.unit)));
                about(here, "sudoku.prune").with("units", Arg::And(units))
            }
            Some(Kind::Unchoose) => about(here, "sudoku.unchoose"),
            Some(Kind::DeadEnd) => about(here, "sudoku.dead-end"),
            Some(Kind::Exhausted) => about(here, "sudoku.exhausted"),
            Some(Kind::Solution) => message!("sudoku.solution"),
        }
    }
}

impl Illustration for Sudoku {
    fn scene(&self, now: &Situation, style: &Style) -> Scene {
        let square = self.cell_at_work(now);
        let focus = (square.map(|it| it.row), square.map(|it| it.col));
        let mut scene = board::scene(9, style, focus, &|it| (it.row / 3 + it.col / 3) % 2 == 1);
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
        if !style.is_thumbnail {
            self.draw_marks(&mut scene, now);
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

    fn grid(&self, now: &Situation, _style: &Style) -> Vec<Vec<Message>> {
        let grid = self.filled(now.path);
        let marks = self.marks(if self.holds(now.path) { now.path } else { now.base });
        board::rows(9, &|square| match grid[square.row * 9 + square.col] {
            0 => match args(marks.digits(square.row * 9 + square.col)) {
                digits if digits.is_empty() => message!("cell.digits.none"),
                digits => message!("cell.digits", digits = Arg::Or(digits)),
            },
            digit => Message::of(u32::from(digit)),
        })
    }

    fn text(&self, now: &Situation) -> String {
        let grid = self.filled(now.path);
        board::text(9, "", &|square| match grid[square.row * 9 + square.col] {
            0 => ".".into(),
            digit => digit.to_string(),
        })
    }

    fn is_board(&self) -> bool {
        true
    }
}
