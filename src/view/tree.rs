//! The search tree at a position: whole where it is small, else a window round the current path.

mod drawing;
mod growing;
mod tidy;
mod whole;
mod window;

pub use drawing::{Target, Tree};
pub(crate) use whole::Outline;

use crate::problems::{AnyPuzzle, Style};
use crate::view::scene::Point;
use crate::{Kind, Search};

/// Scene units in a CSS pixel. The tree is laid out for its panel, so text keeps its size.
const PX: i32 = 10;
/// The room at the left for the names of the levels.
const GUTTER: i32 = 58 * PX;
/// The room above the root and below the deepest level.
const MARGIN: i32 = 18 * PX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Untried,
    Pruned,
    /// On the current path.
    Open,
    /// Explored and left.
    Closed,
    /// The same, with its branch hidden.
    Folded,
}

/// A node with a place. Its place depends on its route alone, so it never jumps.
struct Node {
    route: Vec<usize>,
    label: String,
    state: State,
    /// How its call ended, once it has.
    ending: Option<Kind>,
    point: Point,
    parent: Option<Point>,
}

/// Nodes, parents first, and what a painter needs to know about their spacing.
struct Layout {
    nodes: Vec<Node>,
    /// The depth and height of each level of choices.
    levels: Vec<(usize, i32)>,
    /// The width that a node may take.
    room: i32,
    /// The size of a pruned node's cross, in percent.
    cross: i32,
    /// Of the edge to a pruned node. Many of them side by side would make a smear.
    stub_opacity: i32,
}

/// The tree of `search` for a panel of `width` by `height` CSS pixels.
pub(crate) fn draw(
    search: &Search<AnyPuzzle>,
    outline: Option<&Outline>,
    style: &Style,
    (width, height): Point,
) -> Tree {
    let size = (width.clamp(160, 4000) * PX, height.clamp(120, 4000) * PX);
    let layout = outline
        .and_then(|outline| outline.layout(search, style, size))
        .unwrap_or_else(|| window::layout(search, style, size));
    drawing::draw(&layout, search, style, size)
}

/// The tree, for the page.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type TreeFrame = Tree;

/// The size of the panel, in CSS pixels.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
#[non_exhaustive]
pub struct TreeRequest {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}
