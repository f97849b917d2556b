//! A search's solutions so far.

use super::Session;
use crate::Kind;
use crate::problems::{Situation, Style};
use crate::text::shortened;
use crate::view::View;
use crate::view::solutions::{Solution, Solutions, SolutionsRequest};

impl Session {
    pub(super) fn prepare_solutions(&mut self, _budget: u64) -> bool {
        true
    }

    pub(super) fn solutions(
        &self,
        request: &SolutionsRequest,
        _view: &View,
        style: &Style,
    ) -> Solutions {
        let (puzzle, style) = (self.puzzle(), Style { is_thumbnail: true, ..*style });
        let found = self.timeline.solutions().iter().skip(request.first);
        found
            .map(|at| {
                let now = Situation::resting(at.path(), Some(Kind::Solution));
                let scene = puzzle.is_board().then(|| puzzle.scene(&now, &style));
                let text = if scene.is_some() { String::new() } else { puzzle.text(&now) };
                Solution { index: at.index(), scene, text: shortened(&text, 60) }
            })
            .collect()
    }
}
