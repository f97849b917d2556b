//! Which nodes are shown, and where. Nodes still to come have their places too, so none ever moves.

use super::{Fate, Outline, TreeSource, packing};

/// The width of a node with a short label. A unit is a CSS pixel where labels have their full size.
pub const NODE_WIDTH: i32 = 24;
/// The width of a failed choice.
pub const PRUNED_WIDTH: i32 = 10;
/// A wedge in a whole tree has this width or a share of the widest level, as if there were at least
/// so many wedges, and keeps so many levels clear.
const WEDGE: i32 = 64;
const WEDGES: usize = 6;
pub const WEDGE_LEVELS: usize = 3;
/// The width of one letter of a label.
pub const LETTER: i32 = 7;
/// A longer label is cut.
pub const MAX_LETTERS: usize = 24;
/// Places are kept in this many parts of a unit, so that halving them loses nothing to the eye.
pub const PARTS: i32 = 8;
/// The share of the widest level, in percent, over which the levels above it are spread.
const SPREAD: i64 = 62;

/// The solutions share out that much too, as if there were at least this many of them.
const STARS: usize = 48;

/// A node that is shown. Places are in the order of their nodes, so a branch is a range here too.
pub struct Place {
    pub node: usize,
    pub parent: usize,
    /// The first place after its branch.
    pub end: usize,
    pub depth: usize,
    /// The deepest level of its branch.
    pub bottom: usize,
    pub x: i32,
    /// The least and the greatest `x` in its branch.
    pub reach: (i32, i32),
    /// In units.
    pub width: i32,
    /// Whether it has children that are not shown.
    pub is_folded: bool,
}

/// How many times their own width the nodes of a level have.
#[derive(Clone, Copy)]
pub struct Room {
    pub for_all: f64,
    /// With failed choices overlooked, as they are from afar.
    pub for_explored: f64,
}

/// What a layout depends on, beside its outline.
#[derive(PartialEq, Eq)]
pub struct Plan {
    /// If set, only the way down to this node is open, and every node has the same room.
    pub path_to: Option<usize>,
    pub folded: Vec<usize>,
    pub opened: Vec<usize>,
    pub hides_pruned: bool,
    pub is_sparse: bool,
}

pub struct Layout {
    pub plan: Plan,
    pub places: Vec<Place>,
    pub levels: Vec<Room>,
    /// The left edge of the leftmost node, and the right edge of the rightmost.
    pub bounds: (i32, i32),
    /// The width that a whole tree keeps for a wedge, in parts.
    pub wedge_room: i32,
}

impl Layout {
    pub fn new(source: &dyn TreeSource, plan: Plan) -> Self {
        let mut places = select(source, &plan);
        for place in (1..places.len()).rev() {
            let Place { parent, end, bottom, .. } = places[place];
            let parent = &mut places[parent];
            (parent.end, parent.bottom) = (parent.end.max(end), parent.bottom.max(bottom));
        }
        let outline = source.outline();
        let (stretch, widest) =
            if plan.path_to.is_some() { (Vec::new(), 0) } else { stretches(&places) };
        // Solutions come in clusters, where their stars would run together.
        let star_room = (widest * SPREAD / 100) as i32
            / outline.solutions(0, usize::MAX).max(STARS) as i32
            * PARTS;
        // A wedge's caption must be legible however wide the rest is, and hangs into the next levels.
        let wedges = plan.folded.len().max(WEDGES) as i64;
        let wedge_room = (widest / wedges).max(WEDGE.into()) as i32 * PARTS;
        let is_wedge = |place: &Place| place.is_folded && plan.path_to.is_none();
        let room = |place: &Place| {
            if is_wedge(place) {
                return (wedge_room.max(place.width * PARTS) / 2, WEDGE_LEVELS);
            }
            let percent = stretch.get(place.depth).unwrap_or(&100);
            let least = if outline.fate(place.node) == Fate::Solution { star_room / 2 } else { 0 };
            (least.max((i64::from(place.width * PARTS) * percent / 200) as i32), 1)
        };
        packing::arrange(&mut places, &room);

        let mut bounds = (0, 0);
        for place in &mut places {
            let half = if is_wedge(place) { room(place).0 } else { place.width * PARTS / 2 };
            bounds = (bounds.0.min(place.x - half), bounds.1.max(place.x + half));
            place.reach = (place.x, place.x);
        }
        for place in (1..places.len()).rev() {
            let Place { parent, reach: (left, right), .. } = places[place];
            let reach = &mut places[parent].reach;
            *reach = (reach.0.min(left), reach.1.max(right));
        }
        Self { levels: rooms(outline, &places), plan, places, bounds, wedge_room }
    }

    pub fn is_whole(&self) -> bool {
        self.plan.path_to.is_none()
    }

    /// The place of the node, or of the nearest node above it that has one.
    pub fn place_of(&self, outline: &Outline, mut node: usize) -> usize {
        loop {
            match self.places.binary_search_by_key(&node, |place| place.node) {
                Ok(place) => return place,
                Err(_) => node = outline.parent(node),
            }
        }
    }

    pub fn children(&self, place: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| (child < self.places[place].end).then_some(child);
        std::iter::successors(within(place + 1), move |&child| within(self.places[child].end))
    }
}

fn select(source: &dyn TreeSource, plan: &Plan) -> Vec<Place> {
    let outline = source.outline();
    let (mut places, mut above) = (Vec::<Place>::new(), Vec::<usize>::new());
    let mut node = 0;
    while node < outline.len() {
        let fails = outline.fate(node).fails();
        // Along a path the fates are not known in advance, so a hidden choice keeps its room.
        if fails && plan.hides_pruned && plan.path_to.is_none() {
            node += 1;
            continue;
        }
        while above.pop_if(|place| !outline.holds(places[*place].node, node)).is_some() {}
        let is_open = !plan.folded.contains(&node)
            && plan
                .path_to
                .is_none_or(|end| outline.holds(node, end) || plan.opened.contains(&node));
        let hides = !is_open && outline.end(node) > node + 1;
        // Off the path, a dead end says more by its own sign than as a wedge.
        let is_dead = plan.path_to.is_some_and(|end| !outline.holds(node, end))
            && outline.fate(node) == Fate::DeadEnd;
        let is_folded = outline.is_collapsed(node) || (hides && !is_dead);
        let label = (source.letters(node).min(MAX_LETTERS) as i32 * LETTER + 10).max(NODE_WIDTH);
        let width = match plan.path_to {
            None if fails => PRUNED_WIDTH,

            _ => label,
        };
        let (parent, depth, end) = (*above.last().unwrap_or(&0), above.len(), places.len() + 1);
        above.push(places.len());
        let (bottom, x, reach) = (depth, 0, (0, 0));
        places.push(Place { node, parent, end, depth, bottom, x, reach, width, is_folded });
        node = if hides { outline.end(node) } else { node + 1 };
    }
    places
}

/// Near the root there is room to spare. These percentages hand it to the nodes there. The
/// width of the widest level comes with them.
fn stretches(places: &[Place]) -> (Vec<i64>, i64) {
    let mut widths = vec![0; places[0].bottom + 1];
    for place in places {
        widths[place.depth] += i64::from(place.width);
    }
    let widest = widths.iter().copied().max().unwrap_or(0);
    let above = widths.iter().take_while(|&&width| width < widest);
    (above.map(|width| (widest * SPREAD / width).max(100)).collect(), widest)
}

fn rooms(outline: &Outline, places: &[Place]) -> Vec<Room> {
    let depths = places[0].bottom + 1;
    let mut rooms = vec![Room { for_all: f64::MAX, for_explored: f64::MAX }; depths];
    let mut latest: Vec<[Option<&Place>; 2]> = vec![[None; 2]; depths];
    for place in places {
        let (room, [any, body]) = (&mut rooms[place.depth], &mut latest[place.depth]);
        let narrow = |room: &mut f64, left: Option<&Place>| {
            let Some(left) = left else { return };
            let needed = (left.width + place.width) * PARTS / 2;
            *room = room.min(f64::from(place.x - left.x) / f64::from(needed));
        };
        narrow(&mut room.for_all, any.replace(place));
        if !outline.fate(place.node).fails() {
            narrow(&mut room.for_explored, body.replace(place));
        }
    }
    rooms
}
