//! The tree as a picture with targets, for [`session::Frame`](crate::session::Frame).

use super::drawing::{self, PX};
use super::{FrameOptions, TreeRequest, TreeSource, Viewer, detail, wording};
use crate::view::scene::Scene;

/// A node that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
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
pub struct Tree {
    /// The picture.
    pub scene: Scene,
    /// Its nodes, parents first.
    pub targets: Vec<Target>,
    /// Which of them the step is about.
    pub current: usize,
}

impl Viewer {
    pub fn with_targets(
        &self,
        source: &dyn TreeSource,
        request: &TreeRequest,
        options: FrameOptions,
    ) -> Tree {
        self.staged(source, request, options, |stage| {
            let scene = drawing::scene(stage, &detail::in_sight(stage, false), false);
            let mut tree = Tree { scene, targets: Vec::new(), current: 0 };
            for seen in if options.is_preview { Vec::new() } else { detail::all(stage) } {
                let (x, y) = stage.point(seen.place);
                let [x, y] = [x, y].map(|pixels| (pixels * f64::from(PX)) as i32);
                if (0..tree.scene.width).contains(&x) && (0..tree.scene.height).contains(&y) {
                    if seen.place == stage.current {
                        tree.current = tree.targets.len();
                    }
                    let route = stage.outline.route(stage.at(seen.place).node);
                    let name = wording::name(stage, seen.place, seen.look);
                    tree.targets.push(Target { route, name, x, y });
                }
            }
            tree
        })
    }
}
