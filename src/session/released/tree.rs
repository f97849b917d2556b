//! The tree and the solutions of a released [`Frame`](super::Frame).

use super::{Session, Solution};
use crate::problems::Style;
use crate::view::View;
use crate::view::scene::Point;
use crate::view::tree::{Aim, Tree, TreeForm, TreeRequest, Viewer};

impl Session {
    pub(super) fn released_tree(&self, size: Point, view: &View, style: &Style) -> Tree {
        // This frame depends on the position alone, so it cannot wait for a long search's outline.
        let mut request = TreeRequest { size, form: TreeForm::Path, ..TreeRequest::default() };
        if self.is_whole_at_once() && !view.is_practice {
            (request.form, request.aim) = (TreeForm::Auto, Aim::Fit);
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
