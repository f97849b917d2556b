//! A search as a tree.
//!
//! A search that is small enough is walked once in advance (`whole`), so that each node has its
//! place from the start. Of any other, only the path and its siblings are outlined (`sparse`), and
//! the finished branches are measured on the side (`measures`).

mod measures;
mod nodes;
mod sparse;
mod whole;

use super::Session;
use crate::Kind;
use crate::engine::search::Position;
use crate::problems::{Situation, Style};
use crate::view::View;
use crate::view::scene::Scene;
use crate::view::tree::{
    self, BranchSize, Cursor, Fate, Outline, TreeForm, TreeFrame, TreeRequest, TreeSource, Viewer,
};
use measures::Measures;
use nodes::Nodes;
use std::cell::{Cell, OnceCell, RefCell};
use whole::Whole;

/// If the rules are built in, the first frame walks so many steps by itself: all of a search that is
/// known to be as short as 8 queens, or the beginning of any other.
const SHORT: u64 = 25_000;
const HEAD_START: u64 = 2_000;

#[derive(Default)]
pub(super) struct State {
    whole: RefCell<Whole>,
    /// Whether the latest frame would have been whole, had the walk been over.
    awaits_whole: Cell<bool>,
    is_whole_at_once: OnceCell<bool>,
    measures: RefCell<Measures>,
    pub page: RefCell<super::solutions::Page>,
    whole_viewer: Viewer,
    sparse_viewer: Viewer,
}

impl Session {
    pub(super) fn tree(&self, request: &TreeRequest, view: &View, style: &Style) -> TreeFrame {
        let mut frame = self.view_tree(request, view, style, Viewer::frame);
        let lacks_sizes = !view.is_fleeting && self.tree.measures.borrow().has_work();
        // The pointer asks about the tree as it is on screen, and must not wait.
        frame.is_pending =
            request.pointer.is_none() && (lacks_sizes || self.tree.awaits_whole.get());
        frame
    }

    /// Works on what the latest frame lacked. True once there is no more to do.
    pub(super) fn prepare_tree(&mut self, budget: u64) -> bool {
        let budget = self.bounded(budget);
        let measures = self.tree.measures.get_mut();
        if measures.has_work() {
            measures.work(&mut self.timeline, &self.watchdog, budget);
            return false;
        }
        !self.tree.awaits_whole.get()
            || self.tree.whole.get_mut().walk(self.timeline.search(), &self.watchdog, budget)
    }

    /// Whether the first frame's own walk outlines the whole tree.
    pub(super) fn is_whole_at_once(&self) -> bool {
        *self.tree.is_whole_at_once.get_or_init(|| {
            !self.is_scripted() && Whole::default().walk(self.search(), &self.watchdog, HEAD_START)
        })
    }

    pub(super) fn view_tree<T>(
        &self,
        request: &TreeRequest,
        view: &View,
        style: &Style,
        show: fn(&Viewer, &dyn TreeSource, &TreeRequest, tree::FrameOptions) -> T,
    ) -> T {
        let (state, search) = (&self.tree, self.search());
        let (mut whole, mut measures) = (state.whole.borrow_mut(), state.measures.borrow_mut());
        // The room that a whole tree keeps for a branch would tell a learner where to go.
        let wants_whole = request.form != TreeForm::Path && !view.is_practice;
        if wants_whole && whole.is_new() && !self.is_scripted() {
            let is_short = self.timeline.total().is_some_and(|total| total < SHORT);
            whole.walk(search, &self.watchdog, if is_short { SHORT } else { HEAD_START });
        }
        state.awaits_whole.set(wants_whole && !whole.is_over());

        let route = subject_route(self.at());
        let found = whole.nodes().filter(|_| wants_whole);
        let sparse;
        let (nodes, cursor, viewer) = match found.zip(found.and_then(|it| it.outline.find(&route)))
        {
            Some((nodes, current)) => {
                measures.keep_only(Vec::new());
                let reached = self.at().stats().tried as usize + 1;
                (nodes, Cursor { reached, current, kind: self.at().kind() }, &state.whole_viewer)
            }
            None => {
                sparse = sparse::outline(search, &mut measures, request, !self.is_scripted());
                state.sparse_viewer.forget();
                (&sparse.0, sparse.1, &state.sparse_viewer)
            }
        };
        let measures = std::ptr::eq(viewer, &state.sparse_viewer).then_some(&*measures);
        let style = Style { is_thumbnail: true, ..*style };
        let letters = OnceCell::new();
        let subject = SearchTree {
            session: self,
            nodes,
            cursor,
            measures,
            letters,
            style,
            is_practice: view.is_practice,
        };
        let (is_over, is_preview) = (self.is_done(), view.is_fleeting);
        show(
            viewer,
            &subject,
            request,
            tree::FrameOptions { is_over, is_preview, language: style.language },
        )
    }

    /// A caller raises its budget while calls are quick. Here a run of quick jobs may be followed by
    /// a very long one, so each call does little, and the caller's clock decides.
    pub(super) fn bounded(&self, budget: u64) -> u64 {
        budget.min(if self.is_scripted() { 1 } else { 2_000 })
    }

    /// Rules from outside Rust may take any time, so only budgeted work asks them for verdicts.
    pub(super) fn is_scripted(&self) -> bool {
        !self.settings.iter().any(|it| it.name == "problem")
    }
}

/// The route to the node that the step is about.
fn subject_route(at: &Position<usize>) -> Vec<usize> {
    at.route().take(at.depth() + usize::from(at.choice().is_some())).collect()
}

struct SearchTree<'a> {
    session: &'a Session,
    nodes: &'a Nodes,
    cursor: Cursor,
    /// Set where the outline is sparse.
    measures: Option<&'a Measures>,
    letters: OnceCell<usize>,
    style: Style<'a>,
    is_practice: bool,
}

impl TreeSource for SearchTree<'_> {
    fn outline(&self) -> &Outline {
        &self.nodes.outline
    }

    fn cursor(&self) -> Cursor {
        self.cursor
    }

    fn label(&self, node: usize) -> String {
        self.nodes.label(node).map_or(String::new(), |label| self.style.language.say(label))
    }

    fn letters(&self, node: usize) -> usize {
        let longest = || self.nodes.letters(&self.style, self.is_sparse());
        if node == 0 { 0 } else { *self.letters.get_or_init(longest) }
    }

    fn is_settled(&self, node: usize) -> bool {
        let is_early = matches!(self.cursor.kind, None | Some(Kind::Choose | Kind::Explore));
        if node == self.cursor.current {
            !is_early
        } else {
            self.outline().fate(node) != Fate::DeadEnd
        }
    }

    fn level(&self, depth: usize) -> String {
        self.style.say(self.session.puzzle().level(depth))
    }

    fn picture(&self, node: usize) -> Option<Scene> {
        // A board shades the squares that a learner is to work out.
        if self.is_practice {
            return None;
        }
        let (path, fate) = (self.nodes.path(node), self.outline().fate(node));
        let mut now = Situation::resting(&path, None);
        if let Some((&choice, base)) =
            path.split_last().filter(|_| fate.fails() && self.is_settled(node))
        {
            now = Situation { choice: Some(choice), ..Situation::resting(base, Some(Kind::Prune)) };
        } else if fate == Fate::Solution && self.is_settled(node) {
            now.kind = Some(Kind::Solution);
        }
        Some(self.session.puzzle().scene(&now, &self.style))
    }

    fn is_sparse(&self) -> bool {
        self.measures.is_some()
    }

    fn size(&self, node: usize) -> Option<BranchSize> {
        match self.measures {
            Some(measures) => {
                let is_open = self.outline().holds(node, self.cursor.current);
                measures
                    .size(&self.outline().route(node), is_open.then(|| self.session.at().stats()))
            }
            None => Some(self.size_in_outline(node)),
        }
    }
}
