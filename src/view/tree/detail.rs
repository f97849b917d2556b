//! Picks what is worth drawing, so that a frame costs what the panel can show, whatever the tree.

use super::stage::{LEAST_STUB, Look, Stage};

/// The most nodes in one frame.
const MAX_SEEN: usize = 1400;
/// Up to this many solutions, each has its own thread down from the root however thin the branch.
pub const MAX_THREADS: usize = 150;
/// A label or a picture may reach this far beyond its node's centre, in pixels.
const OVERHANG: f64 = 120.0;

/// A node to draw.
pub struct Seen {
    pub place: usize,
    pub look: Look,
    /// Whether its branch is too thin to show more than its shape.
    pub is_silhouette: bool,
}

/// Every node that has been reached.
pub fn all(stage: &Stage) -> Vec<Seen> {
    let seen = |place| Some(Seen { place, look: stage.look(place)?, is_silhouette: false });
    (0..stage.layout.places.len()).filter_map(seen).filter(|it| it.look != Look::Untried).collect()
}

/// The nodes in sight, in the finest grain that is not too many.
pub fn in_sight(stage: &Stage, is_saving: bool) -> Vec<Seen> {
    let (mut grain, limit) = if is_saving { (0.3, 20 * MAX_SEEN) } else { (1.0, MAX_SEEN) };
    loop {
        // With a grain as wide as the panel, little but the path is left.
        match sift(stage, grain, if grain > stage.size.0 { usize::MAX } else { limit }) {
            Some(seen) => return seen,
            None => grain *= 1.6,
        }
    }
}

/// `None` if there are more than `limit`. Nothing narrower than `grain` pixels is told apart.
fn sift(stage: &Stage, grain: f64, limit: usize) -> Option<Vec<Seen>> {
    let (lens, (width, height)) = (&stage.lens, stage.size);
    let has_threads = stage.outline.solutions(0, usize::MAX) <= MAX_THREADS && grain < 8.0;
    let distance = |left: f64, right: f64| (left - width).max(-right).max(0.0);
    // At each depth, the pixel of the latest node without a solution, and of the latest with one.
    let mut latest = vec![[f64::MIN; 2]; stage.layout.levels.len()];
    let (mut seen, mut next) = (Vec::new(), 0);
    while let Some(at) = stage.layout.places.get(next) {
        let place = next;
        next = at.end;
        let is_stub = stage.outline.fate(at.node).fails() && place != stage.current;
        if is_stub && stage.stub_room(at.depth) < LEAST_STUB {
            continue;
        }
        let Some(look) = stage.look(place) else { continue };
        let ((x, y), from) = (lens.point(at), lens.x(stage.at(at.parent).x));
        let (left, right) = (lens.x(at.reach.0), lens.x(at.reach.1));
        let is_out = distance(left, right) > OVERHANG
            || y > height + OVERHANG
            || lens.y(at.bottom) < -OVERHANG;
        let is_edge_out =
            distance(x.min(from), x.max(from)) > 0.0 || y < 0.0 || y - lens.rise > height;
        if is_out && is_edge_out {
            continue;
        }
        let is_on_path = stage.is_on_path(place);
        let is_lit = !is_on_path && look != Look::Untried && stage.is_lit(place);
        let is_thin = right - left < grain && lens.scale * f64::from(at.width) < 4.0 * grain;
        let stops =
            is_out || look == Look::Untried || (is_thin && !is_on_path && !(is_lit && has_threads));
        if stops && !is_on_path {
            // Edges to nodes far out of sight lie almost on top of each other.
            let latest = &mut latest[at.depth][usize::from(is_lit)];
            if x - *latest < grain * 0.7 + distance(x, x) / 20.0 {
                continue;
            }
            *latest = x;
        }
        if seen.len() == limit {
            return None;
        }
        let is_silhouette = stops && !is_out && look != Look::Untried && at.bottom > at.depth;
        seen.push(Seen { place, look, is_silhouette });
        if !stops {
            next = place + 1;
        }
    }
    Some(seen)
}
