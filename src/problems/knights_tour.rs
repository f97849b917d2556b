//! The knight's tour: visit every square once. A choice is a square's place in reading order.

use super::{Moment, Puzzle, Shared, Square, board, picks_fewest_first};
use crate::options::{Options, refusal};
use crate::view::scene::{Form, Ink, Scene, circle, line};
use crate::words::{capitalised, counted, each, joined};
use crate::{Error, Kind, Problem};
use std::rc::Rc;

const MAX_N: i64 = 16;

/// Down and across, in reading order of where they land.
const LEAPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A horse's head on a base, centred in a square of 100.
const KNIGHT: &str = "M-17 23C-17 9-4 5-2-7C-7-2-12-3-16 1C-20 5-29 1-27-6L-12-24L-11-33L-3-27\
    C17-27 25-6 21 23ZM-21 26H23a3.5 3.5 0 0 1 0 7H-21a3.5 3.5 0 0 1 0-7";

struct KnightsTour {
    n: usize,
    start: usize,
    /// Warnsdorff's rule: go first where the fewest onward moves are left.
    fewest_first: bool,
}

pub(super) fn open(options: &mut Options) -> Result<Shared, Error> {
    let n = options.whole("n", 5, 1..=MAX_N)? as usize;
    let start = match (options.text("start"), options.squares("start", n)?.as_slice()) {
        (None, _) => 0,
        (_, [square]) => square.row * n + square.col,
        (Some(text), _) => return Err(refusal("start", text, "one square, such as 0,0")),
    };
    Ok(Rc::new(KnightsTour { n, start, fewest_first: picks_fewest_first(options)? }))
}

impl KnightsTour {
    fn square(&self, place: usize) -> Square {
        Square::nth(place, self.n)
    }

    fn leaps(&self, from: usize) -> impl Iterator<Item = usize> {
        let (Square { row, col }, n) = (self.square(from), self.n);
        LEAPS.iter().filter_map(move |&(down, across)| {
            let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
            (row < n && col < n).then_some(row * n + col)
        })
    }

    fn onward(&self, path: &[usize], from: usize) -> usize {
        self.leaps(from).filter(|to| !path.contains(to)).count()
    }

    fn visit(&self, now: &Moment, square: Square) -> Option<usize> {
        let visit = now.path.iter().position(|&place| self.square(place) == square)?;
        Some(visit + now.numbering)
    }
}

impl Problem for KnightsTour {
    type Choice = usize;
    /// The move that visited the square.
    type Reason = usize;

    fn choices(&self, path: &[usize]) -> Vec<usize> {
        let Some(&here) = path.last() else { return vec![self.start] };
        let mut ranked: Vec<(usize, usize)> = Vec::new();
        for to in self.leaps(here) {
            let rank = if self.fewest_first { self.onward(path, to) } else { 0 };
            // Inserting after equals keeps ties in reading order.
            ranked.insert(ranked.partition_point(|(other, _)| *other <= rank), (rank, to));
        }
        ranked.iter().map(|(_, to)| *to).collect()
    }

    fn fail(&self, path: &[usize]) -> Option<usize> {
        let (newest, earlier) = path.split_last()?;
        earlier.iter().position(|place| place == newest)
    }

    fn success(&self, path: &[usize]) -> bool {
        path.len() == self.n * self.n
    }
}

impl Puzzle for KnightsTour {
    fn max_depth(&self) -> usize {
        self.n * self.n
    }

    fn json(&self, _base: &[usize], place: usize) -> Option<String> {
        let Square { row, col } = self.square(place);
        Some(format!(r#"{{"row":{row},"col":{col}}}"#))
    }

    fn label(&self, _base: &[usize], place: usize, numbering: usize) -> String {
        let Square { row, col } = self.square(place);
        Square { row: row + numbering, col: col + numbering }.to_string()
    }

    fn level(&self, depth: usize, numbering: usize) -> String {
        if depth == self.max_depth() {
            "done".into()
        } else {
            format!("move {}", depth + numbering)
        }
    }

    fn text(&self, now: &Moment) -> String {
        board::text(self.n, " ", &|square| {
            self.visit(now, square).map_or(".".into(), |visit| visit.to_string())
        })
    }

    fn sentence(&self, now: &Moment) -> String {
        let name = |place: Option<&usize>| {
            self.square(*place.unwrap_or(&self.start)).in_words(now.numbering)
        };
        let (there, here) = (name(now.choice.as_ref()), name(now.base.last()));
        let left = counted((self.max_depth() - now.path.len()) as u64, "square");
        match (now.kind, now.choice) {
            (None, _) => format!("From {here}, lead the knight to every square exactly once."),
            (Some(Kind::Choose), _) if now.base.is_empty() => {
                format!("The knight starts on {there}.")
            }
            (Some(Kind::Choose), Some(to)) if self.fewest_first => {
                let onward = counted(self.onward(now.base, to) as u64, "onward move");
                format!("Jump to {there}, which has {onward}: no untried jump has fewer.")
            }
            (Some(Kind::Choose), _) => format!("Jump to {there}."),
            (Some(Kind::Explore), _) => {
                format!("That square is new, so go on from it, with {left} to visit.")
            }
            (Some(Kind::Prune), _) => {
                let visit = self.level(self.fail(&now.subject()).unwrap_or(0), now.numbering);
                format!("{} was already visited, at {visit}.", capitalised(there))
            }
            (Some(Kind::Unchoose), _) => format!("Take back the move to {there}."),
            (Some(Kind::DeadEnd), _) => {
                format!("The knight is stuck on {here}, with {left} to visit.")
            }
            (Some(Kind::Exhausted), _) => format!("Every jump from {here} has been tried."),
            (Some(Kind::Solution), _) => {
                format!("The knight has visited every square, ending on {here}.")
            }
        }
    }

    fn scene(&self, now: &Moment) -> Scene {
        let (n, pen) = (self.n, board::pen(self.n));
        let centre = |place: usize| self.square(place).centre();
        let subject = now.choice.or(now.path.last().copied()).map(|place| self.square(place));
        let focus = (subject.map(|it| it.row), subject.map(|it| it.col));
        let mut scene = board::scene(n, now, focus, &board::is_chequered);

        let trail = if now.kind == Some(Kind::Solution) { Kind::Solution } else { Kind::Explore };
        let legs = each(now.path.len().saturating_sub(1), &|i| {
            line(centre(now.path[i]), centre(now.path[i + 1]))
        });
        scene
            .stroke(
                &joined(&legs, ""),
                Ink::Of(trail),
                if now.is_thumbnail { 3 * pen } else { pen },
            )
            .faded(60);
        if now.is_thumbnail {
            return scene;
        }
        if let (Some(square), Some(kind)) = (subject, now.kind) {
            board::highlight(&mut scene, n, square, (1, 1), kind);
            board::badge(&mut scene, square, kind);
            if let Some(&from) = now.base.last() {
                let form = if now.is_placed() { Form::Stroke } else { Form::Dashed };
                scene.add(form, &line(centre(from), square.centre()), Ink::Of(kind), pen);
            }
        }
        for (visit, &place) in now.path.iter().enumerate().rev().skip(1) {
            scene.fill(&circle(centre(place), 25), Ink::Paper);
            scene.text(&(visit + now.numbering).to_string(), Ink::Text, 27, true).at(centre(place));
        }
        let ink = if now.path.is_empty() { Ink::Muted } else { Ink::Text };
        let slide = if now.kind == Some(Kind::Choose) { -16 } else { 0 };
        scene.fill(KNIGHT, ink).at(centre(*now.path.last().unwrap_or(&self.start))).sliding(slide);
        scene
    }

    fn grid(&self, now: &Moment) -> Vec<Vec<String>> {
        board::rows(self.n, &|square| {
            self.visit(now, square).map_or("empty".into(), |visit| format!("move {visit}"))
        })
    }
}
