//! A search as a tree.

use super::Session;
use crate::problems::Style;
use crate::view::View;
use crate::view::tree::{self, Outline, TreeFrame, TreeRequest};
use std::cell::OnceCell;

#[derive(Default)]
pub(super) struct State {
    outline: OnceCell<Option<Outline>>,
}

impl Session {
    pub(super) fn prepare_tree(&mut self, _budget: u64) -> bool {
        true
    }

    pub(super) fn tree(&self, request: &TreeRequest, view: &View, style: &Style) -> TreeFrame {
        let outline = self
            .tree
            .outline
            .get_or_init(|| Outline::of(self.search()).filter(|_| self.watchdog.check().is_ok()));
        // The room that a whole tree keeps for a branch would tell a learner where to go.
        let outline = outline.as_ref().filter(|_| !view.is_practice);
        let mut tree = tree::draw(self.search(), outline, style, (request.width, request.height));
        if view.is_fleeting {
            tree.targets.clear();
        }
        tree
    }
}
