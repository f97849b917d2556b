//! Draws what lies behind the nodes: the levels, the edges and the silhouettes of thin branches.

use super::detail::{MAX_THREADS, Seen};
use super::layout::BODY;
use super::sketch::{Pen, Sketch};
use super::stage::{Look, Stage};
use crate::Kind;
use crate::text::shortened;
use crate::view::scene::Ink;

/// The levels in sight that have room for a name, each with its pixel.
fn levels(stage: &Stage) -> impl Iterator<Item = (usize, f64)> {
    let stride = (14.0 / stage.lens.rise).ceil().max(1.0) as usize;
    let depths = (1..stage.layout.levels.len()).step_by(stride).filter(|_| stage.gutter > 0.0);
    depths
        .map(|depth| (depth, stage.lens.y(depth)))
        .filter(|(_, y)| (6.0..stage.size.1).contains(y))
}

pub fn draw_guides(stage: &Stage, sketch: &mut Sketch) {
    let pen = Pen::line(Ink::Line, 0.5).faded(60);
    for (_, y) in levels(stage) {
        sketch.line(pen, &[(stage.gutter, y), (stage.size.0 - 6.0, y)]);
    }
    sketch.lay_down();
}

/// The names of the levels. The tree slides under them.
pub fn draw_gutter(stage: &Stage, sketch: &mut Sketch) {
    if stage.gutter > 0.0 && stage.lens.x(stage.layout.bounds.0) < stage.gutter {
        sketch.rectangle(Pen::fill(Ink::Paper), (0.0, 0.0), (stage.gutter, stage.size.1));
    }
    for (depth, y) in levels(stage) {
        let is_current = depth == stage.at(stage.current).depth;
        let name = shortened(&stage.source.level(depth - 1), 9);
        let ink = if is_current { Ink::Text } else { Ink::Muted };
        sketch.text(&name, ink, 11.0, is_current, (stage.gutter / 2.0, y));
    }
    sketch.lay_down();
}

/// In three layers, so that the threads to solutions lie over the rest, and the path over all.
pub fn draw_edges(stage: &Stage, sketch: &mut Sketch, seen: &[Seen]) {
    let layer = |it: &Seen| match it.look {
        _ if stage.is_on_path(it.place) => 2,
        Look::Untried | Look::Pruned | Look::Cut => 0,
        _ => u8::from(stage.is_lit(it.place)),
    };
    let layers: Vec<u8> = seen.iter().map(layer).collect();
    for layer in 0..3 {
        for (it, _) in seen.iter().zip(&layers).filter(|(_, other)| **other == layer) {
            draw_edge(stage, sketch, it, layer == 1);
        }
        sketch.lay_down();
    }
}

fn draw_edge(stage: &Stage, sketch: &mut Sketch, seen: &Seen, is_lit: bool) {
    let (at, to) = (stage.at(seen.place), stage.point(seen.place));
    // Lines grow thinner where there are more of them, so that a crowd is a tint and not a blot.
    let room = stage.zoom(at.depth) * f64::from(BODY);
    let weight = [(12.0, 1.0), (4.0, 0.8), (1.0, 0.5)].iter().find(|(least, _)| room >= *least);
    let weight: f64 = weight.map_or(0.4, |(_, weight)| *weight);
    let pen = match (seen.look, stage.kind(seen.place)) {
        (_, Some(kind)) if !kind.ends_call() => Pen::line(Ink::Of(kind), 2.4),
        _ if stage.is_on_path(seen.place) => match stage.cursor.kind {
            Some(Kind::Solution) => Pen::line(Ink::Of(Kind::Solution), 2.4),
            _ => Pen::line(Ink::Text, 2.2),
        },
        (Look::Untried, _) if at.depth > stage.at(stage.current).depth => {
            Pen::line(Ink::Muted, 1.0).dashed().faded(80)
        }
        (Look::Untried, _) => {
            Pen::line(Ink::Muted, 0.6).faded(if stage.layout.is_whole() { 35 } else { 14 })
        }
        (Look::Pruned | Look::Cut, _) => {
            let room = stage.stub_room(at.depth);
            let (width, opacity) = if room < 1.0 { (room.max(0.05) * 0.7, 16) } else { (0.7, 26) };
            Pen::line(Ink::Of(Kind::Prune), width).faded(opacity)
        }
        _ if is_lit && stage.outline.solutions(0, usize::MAX) > MAX_THREADS => {
            Pen::line(Ink::Of(Kind::Solution), weight * 1.2).faded(80)
        }
        _ if is_lit => Pen::line(Ink::Of(Kind::Solution), (weight * 1.7).max(0.9)).faded(90),
        _ => Pen::line(Ink::Muted, weight).faded(70),
    };
    if at.depth > 0 {
        // Along a path, edges turn late, to pass below the wedges beside their parent.
        let turn = if stage.layout.is_whole() { 0.5 } else { 0.72 };
        sketch.curve(pen, stage.point(at.parent), to, turn);
    }
    if !seen.is_silhouette {
        return;
    }
    let (left, right) = (stage.lens.x(at.reach.0), stage.lens.x(at.reach.1));
    // The last level of a branch with no solution has only failed choices.
    let last = at.bottom
        - usize::from(!is_lit && !stage.layout.plan.hides_pruned && !stage.source.is_program());
    let tip = ((left + right) / 2.0, stage.lens.y(last));
    if right - left < 2.0 {
        return sketch.line(pen, &[to, tip]);
    }
    let waist = to.1 + (tip.1 - to.1) * 0.7;
    let ink = if is_lit { Ink::Of(Kind::Solution) } else { Ink::Muted };
    sketch.polygon(Pen::fill(ink).faded(45), &[to, (right, waist), tip, (left, waist)]);
}
