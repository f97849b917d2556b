//! Practice: the learner makes each decision, and this judges it.

use super::picture::Picture;
use super::rules::squares;
use super::{Pruning, Queens, Refusal, wording};
use crate::problems::{Moment, Square};
use crate::view::scene::Scene;
use crate::words::{capitalised, counted};
use crate::{Kind, Problem};

/// What the learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// Puts the next queen on a square.
    Place(Square),
    /// Takes the newest queen back.
    Backtrack,
    /// Asks for help. The first hint shows the attacked squares, the second gives the move.
    Hint,
}

/// How the learner is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Score {
    /// Decisions made.
    pub decisions: u32,
    /// Decisions made with no wrong move and no hint.
    pub right: u32,
    /// Wrong moves.
    pub mistakes: u32,
    /// Hints taken.
    pub hints: u32,
}

/// The decision that a position calls for.
pub struct Question<'a> {
    board: &'a Queens,
    /// The position, with only the settled queens in its path.
    now: Moment<'a>,
    /// Columns before this one are done with.
    first_open: usize,
    /// The column that the search takes next; `None` if it backtracks.
    pub answer: Option<usize>,
}

impl<'a> Question<'a> {
    pub fn at(board: &'a Queens, now: &Moment<'a>) -> Self {
        let (path, first_open) = match (now.kind, now.choice) {
            (Some(Kind::Choose), Some(col)) => (now.base, col),
            (Some(Kind::Prune | Kind::Unchoose), Some(col)) => (now.base, col + 1),
            (None | Some(Kind::Explore), _) if !board.success(now.path) => (now.path, 0),
            _ => (now.path, board.n()),
        };
        let now = Moment { path, base: path, choice: None, earlier: &[], ..*now };
        let answer = (first_open..board.n()).find(|&col| board.holds(&now.with(col)));
        Self { board, now, first_open, answer }
    }

    pub fn path(&self) -> &[usize] {
        self.now.path
    }

    fn row(&self) -> usize {
        self.now.path.len()
    }

    fn is_solved(&self) -> bool {
        self.board.success(self.now.path)
    }

    fn refusal(&self, square: Square) -> Option<Refusal> {
        (square.row == self.row()).then(|| self.board.fail(&self.now.with(square.col)))?
    }

    /// What is wrong with a move, as a name for programs and a sentence for the learner.
    fn fault(&self, attempt: Attempt) -> Option<(&'static str, String)> {
        let (numbering, row) = (self.now.numbering, self.row() + self.now.numbering);
        let safe = if self.board.pruning() == Pruning::None { "open" } else { "safe" };
        let Attempt::Place(square) = attempt else {
            let text = format!("Not yet: row {row} still has an untried square that is {safe}.");
            return self.answer.map(|_| ("square-left", text));
        };
        let col = square.col + numbering;
        Some(match self.refusal(square) {
            _ if self.is_solved() => {
                ("wrong-row", "The board is full. Backtrack to look for more.".into())
            }
            _ if square.row != self.row() => (
                "wrong-row",
                format!("The search fills one row at a time, and it is in row {row}."),
            ),
            Some(refusal) => {
                ("attacked", capitalised(wording::reason(self.board, &refusal, numbering)) + ".")
            }
            None if square.col < self.first_open => (
                "already-tried",
                format!("Column {col} was already tried here. The search never returns to it."),
            ),
            None if Some(square.col) == self.answer => return None,
            None => {
                let text = format!(
                    "Column {col} is {safe}, but an earlier column comes first: go left to right."
                );
                ("out-of-order", text)
            }
        })
    }

    fn hint(&self, is_second: bool) -> String {
        let row = self.row() + self.now.numbering;
        match self.answer {
            _ if self.is_solved() => "This is a solution. Backtrack to look for more.".into(),
            _ if !is_second => {
                let advice = match self.board.pruning() {
                    Pruning::Early => "",
                    Pruning::None => " With no pruning, they matter only in the last row.",
                    Pruning::Lookahead => " Each later row must also keep a safe one.",
                };
                format!("Dots mark attacked squares.{advice} Look along row {row} from the left.")
            }
            Some(col) => {
                format!("Put the queen in row {row}, column {}.", col + self.now.numbering)
            }
            None => format!("Row {row} has nothing left to try. Press Backtrack."),
        }
    }
}

/// A learner's progress through one search.
#[derive(Default)]
pub struct Practice {
    pub score: Score,
    /// The latest attempt, and whether it moved the search.
    latest: Option<(Attempt, bool)>,
    hints_here: u32,
    needed_help: bool,
}

impl Practice {
    /// Forgets the current decision but keeps the score.
    pub fn move_on(&mut self) {
        *self = Self { score: self.score, ..Self::default() };
    }

    /// Scores an attempt. True if it is what the search does next.
    pub fn judge(&mut self, question: &Question, attempt: Attempt) -> bool {
        let is_right = attempt != Attempt::Hint && question.fault(attempt).is_none();
        if is_right {
            self.score.decisions += 1;
            self.score.right += u32::from(!self.needed_help);
            self.move_on();
        } else if attempt != Attempt::Hint {
            self.score.mistakes += 1;
        } else if self.hints_here < 2 {
            self.score.hints += 1;
            self.hints_here += 1;
        }
        self.needed_help = !is_right;
        self.latest = Some((attempt, is_right));
        is_right
    }

    /// The name of the latest attempt's result, and what to tell the learner.
    pub fn feedback(&self, question: &Question, is_done: bool) -> (&'static str, String) {
        let row = question.row() + question.now.numbering;
        let solution = format!("Solved: {}.", wording::columns(&question.now));
        let Score { decisions, right, .. } = self.score;
        let tally = match decisions {
            0 => "The search is at its end. Press Reset to try it yourself.".into(),
            _ => format!(
                "You got {right} of {} right at the first try.",
                counted(decisions.into(), "decision")
            ),
        };
        let prompt = match (is_done, question.is_solved()) {
            (true, true) => format!("{solution} {tally}"),
            (true, false) => tally,
            (false, true) => format!("{solution} Backtrack to look for more."),
            (false, false) => {
                format!("Pick the square for the queen in row {row}, or press Backtrack.")
            }
        };
        match self.latest {
            None => ("ask", prompt),
            Some((_, true)) => ("right", prompt),
            Some((Attempt::Hint, _)) => ("hint", question.hint(self.hints_here > 1)),
            Some((attempt, false)) => question.fault(attempt).unwrap_or(("ask", prompt)),
        }
    }

    /// The board, with nothing on it that gives the answer away.
    fn picture<'a>(&self, question: &Question<'a>) -> Picture<'a> {
        let (board, row) = (question.board, question.row());
        let was_explored = |square: &Square| row < board.n() && question.refusal(*square).is_none();
        let tried = (0..question.first_open).map(|col| Square { row, col }).filter(was_explored);
        let (subject, refusal) = match self.latest {
            Some((Attempt::Place(square), false)) => match question.refusal(square) {
                Some(refusal) => (Some((square, Kind::Prune)), Some(refusal)),
                None => (Some((square, Kind::Exhausted)), None),
            },
            Some((Attempt::Hint, _)) if self.hints_here > 1 => {
                (question.answer.map(|col| (Square { row, col }, Kind::Choose)), None)
            }
            _ => (None, None),
        };
        // A Backtrack that came too soon lights the row where a square is left.
        let is_too_soon = self.latest == Some((Attempt::Backtrack, false));
        Picture {
            board,
            now: question.now,
            queens: squares(question.now.path).collect(),
            row: (row < board.n())
                .then_some((row, if is_too_soon { Kind::Exhausted } else { Kind::Explore })),
            subject,
            tried: tried.map(|square| (square, Kind::Unchoose)).collect(),
            refusal,
            shows_attacks: self.hints_here > 0,
        }
    }

    pub fn scene(&self, question: &Question) -> Scene {
        self.picture(question).scene()
    }

    pub fn grid(&self, question: &Question) -> Vec<Vec<String>> {
        self.picture(question).grid()
    }
}
