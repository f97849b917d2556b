//! The tree of a run, at any size.
//!
//! A run gives its shape as an [`Outline`], and its step and its words as a [`TreeSource`]. `layout`
//! gives each node a place, `lens` turns places into pixels, `detail` picks what the panel can
//! show, and `drawing` makes the scene.

mod detail;

mod drawing;
mod edges;
mod items;
mod layout;
mod lens;
mod marks;
mod outline;
mod packing;
mod released;
mod request;
mod sketch;
mod source;
mod stage;
mod wording;

pub(crate) use outline::{Fate, Outline};
pub use released::{Target, Tree};
pub use request::{
    Aim, Camera, Route, Saving, TreeCard, TreeForm, TreeFrame, TreeItem, TreeKey, TreeRequest,
};
pub(crate) use source::{BranchSize, Cursor, TreeSource};

use crate::text::Language;
use layout::{Layout, Plan};
use stage::Stage;
use std::cell::{Cell, RefCell};

/// The most nodes that are drawn whole.
pub const MAX_NODES: usize = 100_000;

/// What a frame depends on, beside the run and the panel's request.
#[derive(Clone, Copy)]
pub(crate) struct FrameOptions<'a> {
    /// Whether the step is the run's last.
    pub is_over: bool,
    /// Whether the next frame is about to replace this one, so that only the picture is wanted.
    pub is_preview: bool,
    pub language: &'a dyn Language,
}

/// Shows one outline, and keeps its layout from frame to frame.
#[derive(Default)]
pub(crate) struct Viewer {
    layout: RefCell<Option<Layout>>,
    /// Of the run's pictures, if it has any.
    picture_width: Cell<Option<i32>>,
}

impl Viewer {
    /// Call it when the outline has changed.
    pub fn forget(&self) {
        self.layout.take();
    }

    pub fn frame(
        &self,
        source: &dyn TreeSource,
        request: &TreeRequest,
        options: FrameOptions,
    ) -> TreeFrame {
        self.staged(source, request, options, |stage| frame(stage, request))
    }

    fn staged<T>(
        &self,
        source: &dyn TreeSource,
        request: &TreeRequest,
        options: FrameOptions,
        show: impl FnOnce(&Stage) -> T,
    ) -> T {
        let (plan, mut kept) = (plan(source, request, options), self.layout.borrow_mut());
        kept.take_if(|layout| layout.plan != plan);
        let layout = kept.get_or_insert_with(|| Layout::new(source, plan));
        let width = self.picture_width.get().or_else(|| Some(source.picture(0)?.width));
        self.picture_width.set(width);
        show(&Stage::new(source, layout, request, options, width))
    }
}

fn frame(stage: &Stage, request: &TreeRequest) -> TreeFrame {
    let (camera, is_whole) = (stage.lens.camera(), stage.layout.is_whole());
    let mut frame = TreeFrame { camera, is_whole, ..TreeFrame::default() };
    if let Some(saving @ Saving { title: Some(title), .. }) = &request.saving {
        frame.svg = Some(drawing::document(stage, title, saving));
        return frame;
    }
    let mut seen = detail::in_sight(stage, request.saving.is_some());
    if let Some(pointer) = request.pointer {
        frame.card =
            items::under(stage, &seen, pointer).and_then(|place| items::card(stage, place));
        return frame;
    }
    seen.retain(|it| request.saving.is_none() || stage.is_reached(it.place));
    frame.scene = drawing::scene(stage, &seen, request.saving.is_some());
    if stage.options.is_preview {
        return frame;
    }
    (frame.items, frame.picked) = items::list(stage);
    frame.legend = wording::legend(stage).into_iter().map(|(_, key)| key).collect();
    frame.card = request.picked.as_ref().and_then(|_| items::card(stage, stage.picked));
    frame
}

fn plan(source: &dyn TreeSource, request: &TreeRequest, options: FrameOptions) -> Plan {
    let outline = source.outline();
    // Fitted to a panel, a tree that is both deep and wide shows its shape but not its steps.
    let is_dense = outline.deepest() > 14 && outline.len() > 400;
    let wants_whole = match request.form {
        TreeForm::Auto => !is_dense || options.is_over || request.saving.is_some(),
        form => form == TreeForm::Whole,
    };
    let is_whole = wants_whole && !source.is_sparse() && outline.len() <= MAX_NODES;
    let nodes = |routes: &[Route]| routes.iter().filter_map(|route| outline.find(route)).collect();
    Plan {
        path_to: (!is_whole).then(|| source.cursor().current),
        folded: nodes(&request.folded),
        opened: if is_whole { Vec::new() } else { nodes(&request.opened) },
        hides_pruned: request.hides_pruned,
    }
}
