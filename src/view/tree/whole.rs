//! A small search is walked once in advance, so that every node has its place from the start.

use super::{GUTTER, Layout, MARGIN, Node, PX, State, tidy};
use crate::engine::search::Position;
use crate::problems::{AnyPuzzle, Style};
use crate::view::scene::Point;
use crate::{Kind, Search};

const MAX_NODES: usize = 240;
const MAX_DEPTH: usize = 7;
/// The width of a pruned node, and of one that holds.
const STUB: i32 = 10;
const BODY: i32 = 24;
/// A little more than 5 queens takes.
const MAX_WIDTH: i32 = 160 * STUB;
/// The room that a node needs for a label of more than two characters.
const WORD_ROOM: i32 = 32 * PX;
const NEVER: u64 = u64::MAX;

/// A node, with the indexes of the steps at which its look changes.
struct Entry {
    route: Vec<usize>,
    path: Vec<usize>,
    parent: usize,
    first_step: u64,
    is_pruned: bool,
    unchosen: u64,
    ending: Option<(u64, Kind)>,
}

/// Every node of a small search, parents first.
pub struct Outline {
    entries: Vec<Entry>,
    /// How far across each node is.
    places: Vec<i32>,
    width: i32,
    has_words: bool,
}

impl Outline {
    /// `None` if the search is too large to show whole.
    pub fn of(search: &Search<AnyPuzzle>) -> Option<Self> {
        let entries = walk(search.clone())?;
        let shapes: Vec<_> =
            entries.iter().map(|it| (it.parent, if it.is_pruned { STUB } else { BODY })).collect();
        let (places, width) = tidy::arrange(&shapes);
        let has_words =
            entries.iter().filter_map(|it| it.path.split_last()).any(|(choice, base)| {
                matches!(
                    &search.problem().label(base, *choice).args[..],
                    [(_, crate::text::Arg::Text(_))] | [] | [_, _]
                )
            });
        (width <= MAX_WIDTH).then_some(Self { entries, places, width, has_words })
    }

    /// `None` if its labels could not be read at this size.
    pub(super) fn layout(
        &self,
        search: &Search<AnyPuzzle>,
        style: &Style,
        (width, height): Point,
    ) -> Option<Layout> {
        let index = search.at().index();
        let levels = self.entries.iter().map(|entry| entry.route.len()).max().unwrap_or(0).max(1);
        let rise = ((height - 2 * MARGIN - 12 * PX) / levels as i32).min(90 * PX);
        let span = width - GUTTER - 6 * PX;
        let used = span.min(self.width * 30 * PX / STUB);
        let point = |place: usize| {
            let x = GUTTER + (span - used) / 2 + self.places[place] * used / self.width;
            (x, MARGIN + self.entries[place].route.len() as i32 * rise)
        };
        let node = |(place, entry): (usize, &Entry)| {
            let newest = entry.path.split_last();
            let label =
                newest.map(|(choice, base)| style.say(search.problem().label(base, *choice)));
            Node {
                route: entry.route.clone(),
                label: label.unwrap_or_default(),
                state: match entry.is_pruned {
                    true => State::Pruned,
                    false if entry.unchosen <= index => State::Closed,
                    false => State::Open,
                },
                ending: entry.ending.filter(|(step, _)| *step <= index).map(|(_, kind)| kind),
                point: point(place),
                parent: newest.map(|_| point(entry.parent)),
            }
        };
        let stub = STUB * used / self.width;
        let room = stub * (BODY + 4) / STUB;
        (!self.has_words || room >= WORD_ROOM).then(|| Layout {
            nodes: self
                .entries
                .iter()
                .take_while(|it| it.first_step <= index)
                .enumerate()
                .map(node)
                .collect(),
            levels: (0..levels).map(|depth| (depth, MARGIN + (depth as i32 + 1) * rise)).collect(),
            room,
            cross: (stub * 9 / 2).min(430),
            stub_opacity: 30,
        })
    }
}

fn walk(mut search: Search<AnyPuzzle>) -> Option<Vec<Entry>> {
    search.restore(Position::start());
    let mut entries = vec![entry(search.at(), 0)];
    // The entries along the current path.
    let mut open = vec![0];
    while let Some(kind) = search.advance() {
        let at = search.at();
        if at.stats().tried == entries.len() as u64 {
            if entries.len() == MAX_NODES || at.depth() == MAX_DEPTH {
                return None;
            }
            open.truncate(at.depth() + 1);
            open.push(entries.len());
            entries.push(entry(at, open[at.depth()]));
        }
        // A step that ends a call is about the call's own node; any other is about a child.
        let entry = &mut entries[open[at.depth() + usize::from(!kind.ends_call())]];
        match kind {
            Kind::Choose | Kind::Explore => {}
            Kind::Prune => entry.is_pruned = true,
            Kind::Unchoose => entry.unchosen = at.index(),
            _ => entry.ending = Some((at.index(), kind)),
        }
    }
    Some(entries)
}

fn entry(at: &Position<usize>, parent: usize) -> Entry {
    let mut path = at.path()[..at.depth()].to_vec();
    path.extend(at.choice());
    let (route, first_step) = (at.route().collect(), at.index());
    Entry { route, path, parent, first_step, is_pruned: false, unchosen: NEVER, ending: None }
}
