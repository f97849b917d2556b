//! Pictures made of labelled tiles, for problems that have no board.

use super::Situation;
use crate::Kind;
use crate::text::{Message, message, shortened};
use crate::view::scene::{Form, Ink, Point, Scene, rounded};

/// The side of a tile picture.
pub const SIDE: i32 = 1000;
const MARGIN: i32 = 30;
const LARGEST_PITCH: i32 = 200;

/// How a tile looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// A place that is still to be filled.
    Empty,
    /// Available.
    Plain,
    /// Used up, or passed over.
    Spent,
    /// Part of the path.
    Held,
    /// The subject of this step.
    Active(Kind),
}

impl Look {
    /// The look of the place for the path's choice at `depth`.
    pub fn of_place(now: &Situation, depth: usize) -> Look {
        match now.kind {
            Some(Kind::Solution) if depth < now.base.len() => Look::Active(Kind::Solution),
            _ if depth < now.base.len() => Look::Held,
            Some(kind) if depth == now.base.len() && kind != Kind::Solution => Look::Active(kind),
            _ => Look::Empty,
        }
    }
}

/// Places for tiles, in reading order, as large as fits in a horizontal band.
pub struct Shelf {
    columns: i32,
    pitch: i32,
    origin: Point,
}

impl Shelf {
    pub fn new(count: usize, top: i32, height: i32) -> Self {
        let (count, width) = (count.max(1) as i32, SIDE - 2 * MARGIN);
        let rows = |columns: i32| (count + columns - 1) / columns;
        let pitch = |columns: i32| (width / columns).min(height / rows(columns)).min(LARGEST_PITCH);
        let columns = (1..=count).max_by_key(|&columns| pitch(columns)).unwrap_or(1);
        let (pitch, rows) = (pitch(columns), rows(columns));
        let origin = ((SIDE - (columns - 1) * pitch) / 2, top + (height - (rows - 1) * pitch) / 2);
        Self { columns, pitch, origin }
    }

    pub fn draw(&self, scene: &mut Scene, place: usize, label: &str, look: Look) {
        let (row, col) = (place as i32 / self.columns, place as i32 % self.columns);
        let (x, y) = (self.origin.0 + col * self.pitch, self.origin.1 + row * self.pitch);
        let side = self.pitch * 88 / 100;
        let (tile, pen) = (rounded((x, y), side, side, side / 7), (side / 30).max(2));
        let ink = match look {
            Look::Empty | Look::Spent => {
                scene.add(Form::Dashed, &tile, Ink::Line, pen);
                Ink::Muted
            }
            Look::Plain | Look::Held => {
                scene.fill(&tile, if look == Look::Held { Ink::Dark } else { Ink::Light });
                scene.stroke(
                    &tile,
                    if look == Look::Held { Ink::Text } else { Ink::Line },
                    pen / 2 + 1,
                );
                Ink::Text
            }
            Look::Active(kind) => {
                scene.fill(&tile, Ink::Of(kind)).faded(14);
                scene.stroke(&tile, Ink::Of(kind), pen);
                if label.is_empty() {
                    scene.sign(kind).at((x, y)).scaled(side * 2);
                } else if kind != Kind::Solution {
                    scene.sign(kind).at((x + side / 3, y - side / 3)).scaled(side * 3 / 4);
                }
                Ink::Of(kind)
            }
        };
        let label = shortened(label, 12);
        let size = (side * 42 / 100).min(side * 13 / 10 / label.chars().count().max(1) as i32);
        scene.text(&label, ink, size, !matches!(look, Look::Plain | Look::Spent)).at((x, y));
    }
}

/// A centred line of small text.
pub fn caption(scene: &mut Scene, text: &str, y: i32) {
    scene.text(text, Ink::Muted, 40, false).at((SIDE / 2, y));
}

/// The sentence for a step that every tile problem words alike. `label` names the step's choice.
pub fn plain_sentence(now: &Situation, label: &str, level: Message) -> Message {
    let id = match now.kind {
        Some(Kind::Choose) => "tiles.choose",
        Some(Kind::Explore) => "tiles.explore",
        Some(Kind::Unchoose) => "tiles.unchoose",
        Some(Kind::DeadEnd) => "tiles.dead-end",
        _ => "tiles.exhausted",
    };
    message!(id, label = label, level = level)
}
