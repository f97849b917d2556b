//! The tree and the solutions of a released [`Frame`](super::Frame).

use super::{Session, Solution};
use crate::problems::Style;
use crate::view::View;
use crate::view::scene::Point;
use crate::view::solutions::SolutionsRequest;
use crate::view::tree::{Tree, TreeRequest};

impl Session {
    pub(super) fn released_tree(&self, (width, height): Point, view: &View, style: &Style) -> Tree {
        self.tree(&TreeRequest { width, height }, view, style)
    }

    pub(super) fn released_solutions(
        &self,
        released: &super::View,
        view: &View,
        style: &Style,
    ) -> Vec<Solution> {
        let count = if view.is_fleeting { 1 } else { usize::MAX };
        let request = SolutionsRequest { first: released.solutions_known };
        let found = self.solutions(&request, view, style);
        found.into_iter().take(if released.has_solutions { count } else { 0 }).collect()
    }
}
