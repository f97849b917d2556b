//! The tree as a picture with targets, for [`session::Frame`](crate::session::Frame).

use crate::session::Session;
use crate::view::scene::{Point, Scene};
use crate::view::tree::{Aim, RenderContext, TreeForm, TreeRequest, detail, drawing, wording};
use crate::view::{Style, View};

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

impl Session {
    /// This tree depends on the position alone, so it cannot wait for a long search's outline.
    pub(super) fn released_tree(&self, size: Point, view: &View, style: &Style) -> Tree {
        let cache = &mut self.caches.borrow_mut().tree;
        let mut request = TreeRequest { size, form: TreeForm::Path, ..TreeRequest::default() };
        if self.begin_walk(cache) && !view.is_practice {
            (request.form, request.aim) = (TreeForm::Auto, Aim::Fit);
        }
        self.render_tree(cache, &request, view, style, with_targets)
    }
}

fn with_targets(context: &RenderContext) -> Tree {
    let scene = drawing::scene(context, &detail::in_sight(context));
    let mut tree = Tree { scene, targets: Vec::new(), current: 0 };
    for node in if context.options.is_preview { Vec::new() } else { detail::all(context) } {
        let (x, y) = context.point(node.place);
        let [x, y] = [x, y].map(|pixels| (pixels * f64::from(drawing::PX)) as i32);
        if (0..tree.scene.width).contains(&x) && (0..tree.scene.height).contains(&y) {
            if node.place == context.current {
                tree.current = tree.targets.len();
            }
            let route = context.outline.route(context.at(node.place).node);
            let name = wording::name(context, node.place, node.shown_fate);
            tree.targets.push(Target { route, name, x, y });
        }
    }
    tree
}
