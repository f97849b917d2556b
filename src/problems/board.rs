//! What the problems on a square board share.

use super::Moment;
use crate::Kind;
use crate::view::scene::{Form, Ink, Point, SQUARE, Scene, rectangle, rounded};
use crate::words::{each, joined};
use std::fmt;

/// A square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Square {
    /// The square at this place in reading order.
    pub(crate) fn nth(place: usize, n: usize) -> Self {
        Self { row: place / n, col: place % n }
    }

    pub(crate) fn corner(self) -> Point {
        (self.col as i32 * SQUARE, self.row as i32 * SQUARE)
    }

    pub(crate) fn centre(self) -> Point {
        let (x, y) = self.corner();
        (x + SQUARE / 2, y + SQUARE / 2)
    }

    pub(crate) fn outline(self) -> String {
        rectangle(self.corner(), SQUARE, SQUARE)
    }

    pub(crate) fn in_words(self, numbering: usize) -> String {
        format!("row {}, column {}", self.row + numbering, self.col + numbering)
    }
}

/// As options write it: `4,1`.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.col)
    }
}

/// A line width that looks the same on a board of any size.
pub fn pen(n: usize) -> i32 {
    (n as i32 + 8) / 3
}

/// An empty board with numbered rows and columns. The numbers of `focus` are bold.
pub fn scene(
    n: usize,
    now: &Moment,
    focus: (Option<usize>, Option<usize>),
    is_dark: &dyn Fn(Square) -> bool,
) -> Scene {
    let side = n as i32 * SQUARE;
    let rim = pen(n);
    let margin = if now.is_thumbnail { rim } else { side / 16 + 6 };
    let mut scene = Scene::new(side + margin + rim, side + margin + rim);
    (scene.left, scene.top) = (-margin, -margin);

    scene.fill(&rectangle((0, 0), side, side), Ink::Light);
    scene.fill(&outlines(n, &|square| is_dark(square).then(|| square.outline())), Ink::Dark);
    scene.stroke(&rectangle((0, 0), side, side), Ink::Line, (rim / 3).max(1));
    if now.is_thumbnail {
        return scene;
    }
    let (size, offset) = ((side / 30 + 4).min(if n <= 20 { 56 } else { 84 }), -margin * 9 / 16);
    for place in 0..n {
        let middle = place as i32 * SQUARE + SQUARE / 2;
        for (focus, point) in [(focus.0, (offset, middle)), (focus.1, (middle, offset))] {
            let is_bold = focus == Some(place);
            // Every number would not fit along a large board.
            if is_bold || n <= 20 || place.is_multiple_of(2) {
                let ink = if is_bold { Ink::Text } else { Ink::Muted };
                scene.text(&(place + now.numbering).to_string(), ink, size, is_bold).at(point);
            }
        }
    }
    scene
}

pub fn is_chequered(square: Square) -> bool {
    (square.row + square.col) % 2 == 1
}

/// One outline made of a part for each square.
pub fn outlines(n: usize, part: &dyn Fn(Square) -> Option<String>) -> String {
    joined(&each(n * n, &|place| part(Square::nth(place, n)).unwrap_or_default()), "")
}

/// Washes and frames `width` by `height` squares in the colour of a kind of step.
pub fn highlight(
    scene: &mut Scene,
    n: usize,
    from: Square,
    (width, height): (usize, usize),
    kind: Kind,
) {
    let (width, height) = (width as i32 * SQUARE, height as i32 * SQUARE);
    let ((x, y), pen) = (from.corner(), pen(n) * 3 / 4);
    let frame = rounded((x + width / 2, y + height / 2), width - pen, height - pen, 3);
    let wash =
        if matches!(kind, Kind::Explore | Kind::Solution | Kind::Exhausted) { 9 } else { 17 };
    scene.fill(&frame, Ink::Of(kind)).faded(wash);
    let is_leaving = matches!(kind, Kind::Unchoose | Kind::Exhausted);
    scene.add(if is_leaving { Form::Dashed } else { Form::Stroke }, &frame, Ink::Of(kind), pen);
}

/// Puts a kind's sign in a square's top right corner.
pub fn badge(scene: &mut Scene, square: Square, kind: Kind) {
    let (x, y) = square.corner();
    scene.sign(kind).at((x + 85, y + 16)).scaled(75);
}

/// Something for each square, by rows.
pub fn rows(n: usize, cell: &dyn Fn(Square) -> String) -> Vec<Vec<String>> {
    (0..n).map(|row| each(n, &|col| cell(Square { row, col }))).collect()
}

/// The board as text, a line a row.
pub fn text(n: usize, gap: &str, cell: &dyn Fn(Square) -> String) -> String {
    let rows = rows(n, cell);
    joined(&each(n, &|row| joined(&rows[row], gap)), "\n")
}
