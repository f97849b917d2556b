//! The experiment `undo="off"`: what the listing does with its un-choose line struck out.
//!
//! That program is no backtracking search, as its checks depend on every queen that it has ever
//! placed. It is run once, here. The engine then replays it as a problem whose `fail` rule gives
//! the recorded answers, so every panel works unchanged.

use super::picture::Picture;
use super::{Pruning, Queens, Refusal, wording};
use crate::problems::{Moment, Passed, Puzzle, Shared, Square};
use crate::view::scene::Scene;
use crate::words::counted;
use crate::{Error, Find, Kind, Order, Problem, Search};
use std::rc::Rc;

/// The right search is run too, for comparison, and should take no noticeable time.
const MAX_N: usize = 8;

#[derive(Clone)]
pub struct Forgetful {
    board: Queens,
    /// The shared list, which only ever grows. After `k` choose steps it is the first `k` of these.
    pushed: Vec<Square>,
    refusals: Vec<(Vec<usize>, Refusal)>,
    /// The first step that differs from the right search's.
    parting: Option<u64>,
    last_step: u64,
    right_solutions: u64,
}

impl Forgetful {
    pub fn new(board: Queens, order: Order, find: Find) -> Result<Self, Error> {
        if board.n() > MAX_N || board.pruning() == Pruning::None {
            return Err(Error::verbatim(format!(
                "undo can be off only with n from 1 to {MAX_N}, and with early or lookahead pruning."
            )));
        }
        let mut run = Self {
            board: board.clone(),
            pushed: Vec::new(),
            refusals: Vec::new(),
            parting: None,
            last_step: 0,
            right_solutions: 0,
        };
        run.solve(&mut Vec::new(), order);

        let search = |puzzle: Shared| Search::new(puzzle).with_order(order).with_find(find);
        let (mut right, mut wrong) = (search(Rc::new(board)), search(Rc::new(run.clone())));
        while let Some(kind) = wrong.advance() {
            run.last_step += 1;
            if right.advance() != Some(kind) {
                run.parting.get_or_insert(run.last_step);
            }
        }
        while right.advance().is_some() {}
        run.right_solutions = right.at().stats().solutions;
        Ok(run)
    }

    /// The listing. `path` stands for its call stack, which does unwind.
    fn solve(&mut self, path: &mut Vec<usize>, order: Order) {
        let row = path.len();
        if row == self.board.n() {
            return;
        }
        for col in 0..self.board.n() {
            let refusal = self.board.refusal(&self.pushed, Square { row, col });
            if refusal.is_none() || order == Order::PlaceFirst {
                self.pushed.push(Square { row, col });
            }
            path.push(col);
            match refusal {
                Some(refusal) => self.refusals.push((path.clone(), refusal)),
                None => self.solve(path, order),
            }
            path.pop();
        }
    }

    fn picture<'a>(&'a self, now: &Moment<'a>) -> Picture<'a> {
        let queens = self.pushed[..now.stats.chosen as usize].to_vec();
        Picture { queens, ..Picture::judged(&self.board, now, &|path| self.fail(path)) }
    }
}

impl Problem for Forgetful {
    type Choice = usize;
    type Reason = Refusal;

    fn choices(&self, path: &[usize]) -> Vec<usize> {
        self.board.choices(path)
    }

    fn fail(&self, path: &[usize]) -> Option<Refusal> {
        self.refusals.iter().find(|(failed, _)| failed == path).map(|(_, refusal)| refusal.clone())
    }

    fn success(&self, path: &[usize]) -> bool {
        self.board.success(path)
    }
}

impl Puzzle for Forgetful {
    fn max_depth(&self) -> usize {
        self.board.max_depth()
    }

    fn label(&self, base: &[usize], col: usize, numbering: usize) -> String {
        self.board.label(base, col, numbering)
    }

    fn level(&self, row: usize, numbering: usize) -> String {
        self.board.level(row, numbering)
    }

    fn text(&self, now: &Moment) -> String {
        self.picture(now).text()
    }

    fn sentence(&self, now: &Moment) -> String {
        let mut text = match (now.kind, now.choice, self.fail(&now.subject())) {
            (Some(Kind::Unchoose), Some(col), _) => {
                let place = Square { row: now.base.len(), col }.in_words(now.numbering);
                format!("The un-choose line is gone, so a stale queen stays on {place}.")
            }
            (Some(Kind::Prune), _, Some(refusal)) if self.board.holds(&now.subject()) => {
                let reason = wording::reason(&self.board, &refusal, now.numbering);
                format!("Only stale queens spoil this square: {reason}.")
            }
            _ => wording::sentence(&self.board, now),
        };
        if self.parting == Some(now.index) {
            text.insert_str(0, "Here the run parts from the right one. ");
        }
        if now.index == self.last_step {
            text += &format!(
                " With un-choose, the search finds {}. Without it:",
                counted(self.right_solutions, "solution")
            );
        }
        text
    }

    fn recap(&self, now: &Moment, _passed: &Passed) -> String {
        let stale = now.stats.chosen - now.path.len() as u64;
        if stale == 0 || now.index == self.last_step {
            return self.sentence(now);
        }
        format!("{} The board holds {}.", self.sentence(now), counted(stale, "stale queen"))
    }

    fn scene(&self, now: &Moment) -> Scene {
        self.picture(now).scene()
    }

    fn grid(&self, now: &Moment) -> Vec<Vec<String>> {
        self.picture(now).grid()
    }

    fn landmark(&self) -> Option<(u64, &'static str)> {
        Some((self.parting?, "First wrong step"))
    }
}
