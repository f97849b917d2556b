//! Draws a node: a dot from afar, its label nearer, and its picture close up.

mod wedge;

use super::layout::{BODY, LETTER, MAX_LETTERS, STUB};
use super::lens::LEGIBLE;
use super::sketch::{Figure, Pen, Pixel, Sketch};
use super::stage::{Look, Stage};

use crate::Kind;
use crate::text::{abridged, shortened};
use crate::view::scene::Ink;

const CROSS: Figure = &[&[(-7, -7), (7, 7)], &[(7, -7), (-7, 7)]];
const CUT: Figure = &[&[(-9, 1), (9, -7)], &[(-9, 8), (9, 0)]];
const DEAD_END: Figure = &[&[(0, -8), (0, 7)], &[(-9, 7), (9, 7)]];
const WEDGE: Figure = &[&[(0, -10), (10, 10), (-10, 10), (0, -10)]];
#[rustfmt::skip]
const STAR: Figure = &[&[
    (0, -11), (3, -4), (10, -3), (5, 2), (6, 9), (0, 5), (-6, 9), (-5, 2), (-10, -3), (-3, -4),
]];

/// The height of a node with a label of full size, and the size of that label.
const HEIGHT: f64 = 20.0;
const FONT: f64 = 12.0;

fn ink(look: Look) -> Ink {
    match look {
        Look::Open => Ink::Text,
        Look::DeadEnd => Ink::Of(Kind::DeadEnd),
        Look::Solution => Ink::Of(Kind::Solution),
        Look::Pruned | Look::Cut => Ink::Of(Kind::Prune),
        Look::Untried | Look::Explored | Look::Folded | Look::Unknown => Ink::Muted,
    }
}

/// The shape that stands for a look, with no label.
pub fn draw_sign(sketch: &mut Sketch, look: Look, point: Pixel, side: f64) {
    let (fill, line) = (Pen::fill(ink(look)), Pen::line(ink(look), (side / 6.0).min(1.6)));
    match look {
        Look::Pruned => sketch.figure(line.faded(85), CROSS, point, side),
        Look::Cut => sketch.figure(line, CUT, point, side),
        Look::DeadEnd => sketch.figure(line, DEAD_END, point, side),
        Look::Solution => sketch.figure(fill, STAR, point, side),
        Look::Folded => sketch.figure(fill.faded(50), WEDGE, point, side),
        Look::Open | Look::Explored => sketch.pill(fill, point, side * 0.7, side * 0.7),
        Look::Untried | Look::Unknown => {
            sketch.pill(Pen::fill(Ink::Paper), point, side * 0.7, side * 0.7);
            sketch.pill(Pen::line(Ink::Muted, 0.8).faded(60), point, side * 0.7, side * 0.7);
        }
    }
}

/// One node, ready to draw.
pub struct Mark<'a> {
    stage: &'a Stage<'a>,
    place: usize,
    node: usize,
    look: Look,
    point: Pixel,
    /// Pixels for each unit of its width.
    zoom: f64,
}

impl<'a> Mark<'a> {
    pub fn new(stage: &'a Stage, place: usize, look: Look) -> Self {
        let at = stage.at(place);
        let mut zoom = stage.zoom(at.depth);
        // The path has one node a level, so it can be read however crowded the rest is.
        if stage.is_on_path(place) {
            zoom = zoom.max((stage.lens.rise / f64::from(BODY)).min(0.8));
        }
        Self { stage, place, node: at.node, look, point: stage.point(place), zoom }
    }

    /// `least` is the side below which a sign is left out.
    pub fn draw(&self, sketch: &mut Sketch, least: f64) {
        let room = self.zoom * f64::from(self.stage.at(self.place).width);
        let is_current = self.place == self.stage.current;
        let is_stub = self.look.fails() || (self.look == Look::Untried && self.is_minor());
        match self.look {
            Look::Folded => self.draw_wedge(sketch, room),
            _ if self.draw_picture(sketch, room) => {}
            _ if is_stub && !is_current => self.draw_stub(sketch, least),
            Look::Unknown => draw_sign(sketch, self.look, self.point, room.min(7.0)),
            _ if self.zoom >= LEGIBLE || is_current => self.draw_labelled(sketch),
            Look::Solution => draw_sign(sketch, self.look, self.point, self.star_side()),
            _ => {
                let side = (self.zoom * f64::from(BODY) * 0.7).min(9.0);
                match self.look {
                    _ if side < least => {}
                    Look::Explored => {
                        sketch.pill(Pen::fill(self.ink()), self.point, side * 0.7, side * 0.7)
                    }
                    look => draw_sign(sketch, look, self.point, side),
                }
            }
        }
    }

    /// Untried choices have labels only in the current call, and only if all of them have room.
    fn is_minor(&self) -> bool {
        let (stage, at) = (self.stage, self.stage.at(self.place));
        let is_narrow = |sibling| stage.at(sibling).width == STUB;
        let is_outer = at.depth < stage.at(stage.current).depth && !stage.layout.is_whole();
        is_outer
            || (stage.stub_room(at.depth) < 20.0 && stage.layout.children(at.parent).any(is_narrow))
    }

    /// A star stays in sight from afar, unless there are so many that they would be a bar.
    fn star_side(&self) -> f64 {
        let share = self.stage.size.0 / self.stage.outline.solutions(0, usize::MAX).max(1) as f64;
        (self.zoom * f64::from(BODY)).max(share * 0.85).clamp(3.0, 14.0)
    }

    fn ink(&self) -> Ink {
        let (stage, place) = (self.stage, self.place);
        match (stage.kind(place), self.look) {
            (Some(kind), _) => Ink::Of(kind),
            (_, Look::Folded) if stage.is_on_path(place) => ink(Look::Open),
            (_, Look::Explored | Look::Folded) if stage.is_lit(place) => ink(Look::Solution),
            (_, look) => ink(look),
        }
    }

    fn label(&self, letters: usize) -> String {
        abridged(&self.stage.source.label(self.node), letters)
    }

    /// How wide something centred on the node can be, and not run under the gutter or off the edge.
    fn room_in_sight(&self) -> f64 {
        2.0 * (self.point.0 - self.stage.gutter).min(self.stage.size.0 - self.point.0)
    }

    fn draw_stub(&self, sketch: &mut Sketch, least: f64) {
        let room = self.stage.stub_room(self.stage.at(self.place).depth);
        let (side, (x, y)) = ((room * 0.72).min(self.stage.lens.rise * 0.6).min(9.0), self.point);
        if side >= least.min(1.5) {
            draw_sign(sketch, self.look, self.point, side);
        }
        let letters = self.stage.source.letters(self.node) as f64;
        if self.look.fails() && room >= letters * 6.0 + 8.0 && self.stage.lens.rise >= 52.0 {
            sketch.text(&self.label(MAX_LETTERS), ink(self.look), 10.0, false, (x, y + 13.0));
        }
    }

    fn draw_labelled(&self, sketch: &mut Sketch) {
        let (kind, (x, y)) = (self.stage.kind(self.place), self.point);
        let size = self.zoom.clamp(0.75, 1.0);
        let letters = (self.room_in_sight() / size - 9.0) / f64::from(LETTER);
        let label = self.label((letters as usize).clamp(8, MAX_LETTERS));
        let height = if label.is_empty() { 12.0 } else { HEIGHT * size };
        let width = ((label.chars().count() as f64 * f64::from(LETTER) + 9.0) * size).max(height);
        let is_solid = self.stage.is_on_path(self.place) && !self.look.fails();
        let ink = self.ink();
        if kind.is_some() {
            sketch.pill(Pen::fill(ink).faded(22), self.point, width + 8.0, height + 8.0);
        }
        sketch.pill(Pen::fill(if is_solid { ink } else { Ink::Paper }), self.point, width, height);
        let rim = match self.look {
            Look::Untried => Pen::line(ink, 1.0).dashed().faded(70),
            _ => Pen::line(ink, 1.3),
        };
        sketch.pill(rim, self.point, width, height);
        let text = if is_solid { Ink::Paper } else { ink };
        sketch.text(&label, text, FONT * size, self.look != Look::Untried, self.point);

        let below = y + height / 2.0 + 7.0;
        match (self.stage.source.result(self.node), self.look) {
            (_, Look::Folded) => {}
            (Some(result), _) if self.stage.lens.rise >= 38.0 => {
                let letters =
                    (self.zoom * f64::from(self.stage.at(self.place).width) / 6.0) as usize;
                self.draw_caption(
                    sketch,
                    &shortened(&result, letters.clamp(3, MAX_LETTERS)),
                    below,
                );
                self.draw_fate(sketch, (x + width / 2.0, y - height / 2.0));
            }
            _ if self.stage.at(self.place).bottom > self.stage.at(self.place).depth
                && self.look == Look::Solution =>
            {
                self.draw_fate(sketch, (x + width / 2.0, y - height / 2.0));
            }
            (_, Look::Solution) => self.draw_fate(sketch, (x, below)),
            _ => self.draw_fate(sketch, (x + width / 2.0 + 4.0, y - height / 2.0 - 1.0)),
        }
    }

    fn draw_caption(&self, sketch: &mut Sketch, text: &str, y: f64) {
        let width = text.chars().count() as f64 * wedge::LETTER + 2.0;
        sketch.pill(Pen::fill(Ink::Paper).faded(85), (self.point.0, y), width, 11.0);
        sketch.text(text, Ink::Muted, 10.0, false, (self.point.0, y));
    }

    fn draw_fate(&self, sketch: &mut Sketch, point: Pixel) {
        match self.look {
            Look::Solution => draw_sign(sketch, self.look, point, 13.0),
            Look::DeadEnd | Look::Pruned | Look::Cut => draw_sign(sketch, self.look, point, 8.0),
            _ => {}
        }
    }

    /// False if there is no picture, or no room for it.
    fn draw_picture(&self, sketch: &mut Sketch, room: f64) -> bool {
        let Some(mut side) = self.stage.picture_side() else { return false };
        if self.stage.outline.fate(self.node).fails() {
            side = side.min(room * 0.9);
        }
        let has_room = side >= self.stage.least_picture;
        let is_known = !matches!(self.look, Look::Untried | Look::Unknown);
        let picture = (has_room && is_known).then(|| self.stage.source.picture(self.node));
        let Some(picture) = picture.flatten() else { return false };

        let (kind, (x, y)) = (self.stage.kind(self.place), self.point);
        let is_plain = self.look == Look::Explored;
        let ink = self.ink();
        let mut frame = |pen: Pen, rim: f64| {
            let half = side / 2.0 + rim;
            sketch.rectangle(pen, (x - half, y - half), (x + half, y + half));
        };
        if kind.is_some() {
            frame(Pen::fill(ink).faded(22), 5.0);
        }
        frame(Pen::fill(Ink::Paper), 0.0);
        frame(Pen::line(ink, if is_plain { 1.0 } else { 1.8 }), 0.5);
        sketch.picture(picture, self.point, side);
        let corner = (x + side / 2.0 + 6.0, y - side / 2.0 - 4.0);
        let is_last = self.stage.at(self.place).end == self.place + 1;
        self.draw_fate(sketch, if is_last { (x, y + side / 2.0 + 9.0) } else { corner });
        true
    }
}
