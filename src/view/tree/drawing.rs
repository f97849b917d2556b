//! Turns laid-out nodes into a scene, and into targets to choose.

use super::{GUTTER, Layout, Node, PX, State};
use crate::problems::{AnyPuzzle, Style};
use crate::text::shortened;
use crate::view::scene::{Ink, Point, Scene, circle, line, rounded};
use crate::{Kind, Search};

/// A triangle that hangs below a node whose branch is hidden.
const FOLD: &str = "M0-45L55 35H-55Z";

/// A node that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Target {
    /// For [`Goal::Node`](crate::Goal::Node).
    pub route: Vec<usize>,
    /// The node in words.
    pub name: String,
    /// Its centre, in the scene.
    pub x: i32,
    /// Likewise.
    pub y: i32,
}

/// The search tree, ready to paint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Tree {
    /// The picture.
    pub scene: Scene,
    /// Its nodes, parents first.
    pub targets: Vec<Target>,
    /// Which of them the step is about.
    pub current: usize,
}

pub(super) fn draw(
    layout: &Layout,
    search: &Search<AnyPuzzle>,
    style: &Style,
    (width, height): Point,
) -> Tree {
    let (puzzle, at) = (search.problem(), search.at());
    let subject: Vec<usize> =
        at.route().take(at.depth() + usize::from(at.choice().is_some())).collect();
    let kind_at = |node: &Node| at.kind().filter(|_| node.route == subject);
    let mut tree = Tree { scene: Scene::new(width, height), targets: Vec::new(), current: 0 };

    for &(depth, y) in &layout.levels {
        let is_current = at.kind().is_some() && depth == at.depth();
        let name = shortened(&style.say(puzzle.level(depth)), 9);
        tree.scene
            .text(&name, if is_current { Ink::Text } else { Ink::Muted }, 11 * PX, is_current)
            .at((GUTTER / 2, y));
        tree.scene.stroke(&line((GUTTER, y), (width - 6 * PX, y)), Ink::Line, PX / 2).faded(55);
    }
    for node in &layout.nodes {
        draw_edge(&mut tree.scene, layout, node, kind_at(node));
    }
    for node in &layout.nodes {
        draw_node(&mut tree.scene, layout, node, kind_at(node));
        if node.state == State::Untried {
            continue;
        }
        if node.route == subject {
            tree.current = tree.targets.len();
        }
        let name = match node.route.len().checked_sub(1) {
            Some(depth) => {
                format!("{}: {}, {}", style.say(puzzle.level(depth)), node.label, fate(node))
            }
            None => "start".into(),
        };
        tree.targets.push(Target {
            route: node.route.clone(),
            name,
            x: node.point.0,
            y: node.point.1,
        });
    }
    tree
}

fn fate(node: &Node) -> &'static str {
    match (node.state, node.ending) {
        (_, Some(Kind::Solution)) => "solution",
        (_, Some(Kind::DeadEnd)) => "dead end",
        (State::Pruned, _) => "pruned",
        (State::Open, _) => "on the path",
        _ => "explored",
    }
}

fn draw_edge(scene: &mut Scene, layout: &Layout, node: &Node, kind: Option<Kind>) {
    let (Some((from_x, from_y)), (x, y)) = (node.parent, node.point) else { return };
    let (early, late) = ((from_y + y) / 2, (2 * from_y + 3 * y) / 5);
    let curve = format!("M{from_x} {from_y}C{from_x} {early} {x} {late} {x} {y}");
    match (node.state, kind) {
        (State::Untried, _) => return,
        (_, Some(kind)) if !kind.ends_call() => scene.stroke(&curve, Ink::Of(kind), 24),
        (State::Open, _) => scene.stroke(&curve, Ink::Text, 24),
        (State::Pruned, _) => {
            scene.stroke(&curve, Ink::Of(Kind::Prune), 8).faded(layout.stub_opacity)
        }
        (State::Closed | State::Folded, _) => scene.stroke(&curve, Ink::Muted, 11).faded(65),
    };
}

fn draw_node(scene: &mut Scene, layout: &Layout, node: &Node, kind: Option<Kind>) {
    let (point @ (x, y), radius) = (node.point, (layout.room * 45 / 100).clamp(3 * PX, 10 * PX));
    match (node.state, kind) {
        (State::Untried, _) => {
            scene.fill(&circle(point, 16), Ink::Muted).faded(45);
            return;
        }
        (State::Pruned, None) => {
            scene.sign(Kind::Prune).at(point).scaled(layout.cross).faded(80);
            return;
        }
        (State::Pruned, Some(kind)) => {
            scene.fill(&circle(point, 80), Ink::Paper);
            scene.stroke(&circle(point, 80), Ink::Of(kind), 12);
            scene.sign(kind).at(point).scaled(480);
            return;
        }
        _ => {}
    }
    let ink = match (kind, node.ending) {
        (Some(kind), _) | (_, Some(kind @ (Kind::Solution | Kind::DeadEnd))) => Ink::Of(kind),
        _ if node.state == State::Open => Ink::Text,
        _ => Ink::Muted,
    };
    let size = radius * 12 / 10;
    let advance = size * 58 / 100;
    let label = shortened(&node.label, ((layout.room - radius) / advance).clamp(2, 12) as usize);
    let width = (label.chars().count() as i32 * advance + radius * 6 / 10).max(2 * radius);
    let body = if node.route.is_empty() {
        circle(point, 6 * PX)
    } else {
        rounded(point, width, 2 * radius, radius)
    };
    let is_solid = node.state == State::Open;
    if kind.is_some() {
        scene.stroke(&body, ink, 8 * PX).faded(22);
    }
    scene.fill(&body, if is_solid { ink } else { Ink::Paper });
    scene.stroke(&body, ink, 13);
    if size >= 6 * PX {
        scene.text(&label, if is_solid { Ink::Paper } else { ink }, size, true).at(point);
    }

    let below = (x, y + radius + 7 * PX);
    match (node.ending, kind) {
        (Some(Kind::Solution), _) => scene.sign(Kind::Solution).at(below).scaled(radius * 6),
        (_, Some(kind)) | (Some(kind @ Kind::DeadEnd), _) => {
            scene.sign(kind).at((x + width / 2 + radius / 2, y - radius)).scaled(radius * 5)
        }
        _ if node.state == State::Folded => {
            scene.fill(FOLD, Ink::Muted).at((x, y + radius + 4 * PX)).faded(60)
        }
        _ => return,
    };
}
