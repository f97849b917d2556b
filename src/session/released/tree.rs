//! The tree and the solutions of a released [`Frame`](super::Frame).

use super::{Session, Solution};
use crate::problems::Style;
use crate::view::View;
use crate::view::scene::Point;
use crate::view::tree::{Aim, Tree, TreeRequest, Viewer};

impl Session {
    pub(super) fn released_tree(&self, (width, height): Point, view: &View, style: &Style) -> Tree {
        let mut request = TreeRequest { size: (width, height), ..TreeRequest::default() };
        if self.view_tree(&request, view, style, |_, subject, _, _| !subject.is_sparse()) {
            request.aim = Aim::Fit;
        }
        self.view_tree(&request, view, style, Viewer::with_targets)
    }

    pub(super) fn released_solutions(
        &self,
        released: &super::View,
        view: &View,
        style: &Style,
    ) -> Vec<Solution> {
        let count = if view.is_fleeting { 1 } else { usize::MAX };
        let new = self.timeline.solutions().iter().skip(released.solutions_known);
        let new = new.take(if released.has_solutions { count } else { 0 });
        new.map(|at| self.solution(at.path(), at.index(), style)).collect()
    }
}
