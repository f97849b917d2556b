//! A large search shows the choices of each call on the stack, with finished branches folded.

use super::{GUTTER, Layout, MARGIN, Node, PX, State};
use crate::problems::{AnyPuzzle, Style};
use crate::view::scene::Point;
use crate::{Kind, Problem, Search};

const MIN_RISE: i32 = 25 * PX;
const MIN_ROOM: i32 = 19 * PX;
const MAX_ROOM: i32 = 72 * PX;

pub(super) fn layout(search: &Search<AnyPuzzle>, style: &Style, (width, height): Point) -> Layout {
    let (puzzle, at) = (search.problem(), search.at());
    let (span, drop) = (width - GUTTER - 6 * PX, height - 2 * MARGIN - 4 * PX);
    let shown = puzzle.max_depth().clamp(1, (drop / MIN_RISE) as usize);
    let rise = (drop / shown as i32).min(70 * PX);
    // The window turns in half pages, which keeps it still for most steps.
    let top = at.calls().len().saturating_sub(shown).next_multiple_of(shown.div_ceil(2));
    let top = top.min(puzzle.max_depth().saturating_sub(shown));
    let height_of = |depth: usize| MARGIN + (depth + 1 - top) as i32 * rise;

    let route: Vec<usize> = at.route().collect();
    let ending = at.kind().filter(|kind| kind.ends_call());
    let mut from = (GUTTER + span / 2, MARGIN);
    let mut layout = Layout {
        nodes: vec![Node {
            route: route[..top].to_vec(),
            label: if top == 0 { String::new() } else { "…".into() },
            state: State::Open,
            ending: ending.filter(|_| at.path().len() == top),
            point: from,
            parent: None,
        }],
        levels: (top..top + shown).map(|depth| (depth, height_of(depth))).collect(),
        room: MAX_ROOM,
        cross: 430,
        stub_opacity: 30,
    };
    for (depth, call) in at.calls().iter().enumerate().skip(top) {
        let (base, taken) = (&at.path()[..depth], call.tried().len());
        let count = taken + call.left().len();
        let slots = count.clamp(1, (span / MIN_ROOM) as usize);
        let room = (span / slots as i32).min(MAX_ROOM);
        layout.room = layout.room.min(room);
        layout.stub_opacity = layout.stub_opacity.min(200 / slots as i32);
        // Too many choices for the width turn in pages as well.
        let first = (taken.saturating_sub(1) / slots * slots).min(count.saturating_sub(slots));
        let parent = from;
        for (rank, &choice) in
            call.tried().iter().chain(call.left()).enumerate().skip(first).take(slots)
        {
            let x = GUTTER + span / 2 + (2 * (rank - first) as i32 + 1 - slots as i32) * room / 2;
            let point = (x, height_of(depth));
            let (mut path, mut route) = (base.to_vec(), route[..depth].to_vec());
            path.push(choice);
            route.push(rank);
            let is_on_path = rank + 1 == taken && depth < at.path().len();
            let (state, ending) = match () {
                _ if rank >= taken => (State::Untried, None),
                _ if is_on_path && depth + 1 < at.path().len() => (State::Open, None),
                _ if !puzzle.holds(&path) => (State::Pruned, None),
                _ if is_on_path => (State::Open, ending),
                _ => finished(puzzle, &mut path),
            };
            if is_on_path {
                from = point;
            }
            let label = if state == State::Untried {
                String::new()
            } else {
                style.say(puzzle.label(base, choice))
            };
            layout.nodes.push(Node { route, label, state, ending, point, parent: Some(parent) });
        }
    }
    layout
}

/// One look below a finished node tells a solution and a dead end from a deeper branch.
fn finished(puzzle: &AnyPuzzle, path: &mut Vec<usize>) -> (State, Option<Kind>) {
    if puzzle.success(path) {
        return (State::Closed, Some(Kind::Solution));
    }
    for choice in puzzle.choices(path) {
        path.push(choice);
        if puzzle.holds(path) {
            return (State::Folded, None);
        }
        path.pop();
    }
    (State::Closed, Some(Kind::DeadEnd))
}
