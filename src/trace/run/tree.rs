//! The tree of a program's calls.

use crate::Kind;
use crate::text::Language;
use crate::trace::calls::{CallKind, Calls};
use crate::trace::store::NEVER;
use crate::trace::value::{Shape, Value};
use crate::trace::{Role, Trace};
use crate::view::View;
use crate::view::scene::{Ink, SQUARE, Scene, rectangle};
use crate::view::tree::{Cursor, Fate, FrameOptions, Outline, TreeFrame, TreeSource, Viewer};
use std::cell::RefCell;

const MAX_ARGUMENT: usize = 20;
/// Past this many nodes, labels are not measured one by one.
const MAX_MEASURED: usize = 1000;
const MAX_SIDE: usize = 12;

pub(super) struct CallTree {
    outline: Outline,
    /// Each node's call, in order.
    calls: Vec<usize>,
    /// For each function, a bit for each parameter that tells one call from another.
    telling: Vec<u32>,
    /// The rows and columns of the search's board, if it has one.
    board: Option<(usize, usize)>,
    viewer: RefCell<Viewer>,
}

impl CallTree {
    pub fn of(trace: &Trace) -> Self {
        let (store, parts) = (&trace.store, &trace.calls.kinds);
        let mut calls: Vec<usize> =
            (0..parts.len()).filter(|it| parts[*it] != CallKind::Helper).collect();
        // The script is the root only if it makes several calls.
        if calls[1..].iter().filter(|it| trace.calls.search_parent(store, **it) == 0).count() == 1 {
            calls.remove(0);
        }
        let (state, step) = trace.roles.main_state;
        let board =
            store.at(step).grid(state).filter(|(rows, columns)| *rows.max(columns) <= MAX_SIDE);
        let telling = telling_parameters(trace, &calls, board.map(|_| state));
        let mut tree =
            Self { outline: Outline::new(0), calls, telling, board, viewer: RefCell::default() };
        let measured = 0..tree.calls.len().min(MAX_MEASURED);
        let lengths: Vec<usize> =
            measured.map(|node| tree.label(trace, node).chars().count()).collect();
        let letters = |node: usize| lengths[node.min(lengths.len() - 1)];
        let mut outline = Outline::new(letters(0));
        let mut path = vec![0];
        for (node, call) in tree.calls.iter().copied().enumerate() {
            if node > 0 {
                // Generators that take turns may name a parent whose branch is closed.
                let parent = tree.node_of(trace.calls.search_parent(store, call));
                path.truncate(path.partition_point(|it| *it <= parent).max(1));
                path.push(outline.push(path[path.len() - 1], letters(node)));
            }
            if trace.roles.answer(call) != NEVER {
                outline.set_fate(node, Fate::Solution);
            }
        }
        tree.outline = outline;
        tree
    }

    fn node_of(&self, call: usize) -> usize {
        self.calls.binary_search(&call).unwrap_or(0)
    }

    /// The call with its telling arguments, and then the path if that is none of them.
    fn label(&self, trace: &Trace, node: usize) -> String {
        let (store, call) = (&trace.store, self.calls[node]);
        if call == 0 {
            return String::new();
        }
        let (made, (state, _)) = (&store.calls[call], trace.roles.main_state);
        let (entry, telling) = (store.at(made.start), self.telling[made.function as usize]);
        let given: Vec<Value> = store.arguments(call).take(32).collect();
        let function = store.function_of(call);
        let text = |(place, value): (usize, &Value)| {
            if telling & (1 << place) == 0 {
                "…".into()
            } else {
                entry.text(*value, MAX_ARGUMENT)
            }
        };
        let mut texts: Vec<String> =
            given.iter().enumerate().skip(function.is_method.into()).map(text).collect();
        texts.dedup_by(|a, b| a == "…" && b == "…");
        let label = format!("{}({})", store.text(function.name), texts.join(", "));
        let path = entry.text(state, MAX_ARGUMENT);
        // Paths differ at their ends, so one that is cut short says nothing.
        let is_path =
            store.shape(state) == Some(Shape::List) && self.board.is_none() && path.ends_with(']');
        if is_path && trace.calls.kinds[call] == CallKind::Search && !given.contains(&state) {
            return format!("{label} {path}");
        }
        label
    }

    pub fn step_at(&self, trace: &Trace, route: &[usize]) -> Option<u32> {
        Some(trace.store.calls[self.calls[self.outline.find(route)?]].start)
    }

    pub fn frame(
        &self,
        trace: &Trace,
        index: u32,
        kind: Option<Kind>,
        view: &View,
        language: &dyn Language,
    ) -> Option<TreeFrame> {
        let style = FrameOptions {
            is_over: index == trace.total(),
            is_preview: view.is_fleeting,
            language,
        };
        let subject = TreeAtStep { tree: self, trace, index, kind };
        Some(self.viewer.borrow_mut().frame(&subject, view.tree.as_ref()?, style))
    }
}

/// An argument that is the same throughout, or is the list of answers or the board, says nothing.
fn telling_parameters(trace: &Trace, calls: &[usize], board: Option<Value>) -> Vec<u32> {
    let store = &trace.store;
    let mut telling = vec![0; store.functions.len()];
    let mut firsts = vec![0; store.functions.len()];
    for &call in calls.iter().take(MAX_MEASURED).filter(|it| **it > 0) {
        let function = store.calls[call].function as usize;
        if firsts[function] == 0 {
            firsts[function] = call;
        }
        let (first, is_driver) = (firsts[function], trace.calls.kinds[call] == CallKind::Driver);
        let written = |call: usize, value| store.at(store.calls[call].start).brief(value);
        let pairs = store.arguments(call).zip(store.arguments(first)).take(32).enumerate();
        for (place, (own, firsts)) in pairs.skip(store.function_of(call).is_method.into()) {
            let is_known = telling[function] & (1 << place) != 0;
            if !is_known && !trace.roles.holds_answers(own) && Some(own) != board {
                let tells = is_driver || written(call, own) != written(first, firsts);
                telling[function] |= u32::from(tells) << place;
            }
        }
    }
    // With nothing else to tell its calls apart, a function shows all its arguments.
    for (bits, function) in telling.iter_mut().zip(&store.functions) {
        if *bits == 0 && trace.roles.main_state.0 == Value::ABSENT {
            *bits = u32::MAX << u32::from(function.is_method);
        }
    }
    telling
}

/// The tree as far as it has grown at one step.
struct TreeAtStep<'a> {
    tree: &'a CallTree,
    trace: &'a Trace,
    index: u32,
    kind: Option<Kind>,
}

impl TreeSource for TreeAtStep<'_> {
    fn outline(&self) -> &Outline {
        &self.tree.outline
    }

    fn cursor(&self) -> Cursor {
        let Trace { store, calls, .. } = self.trace;
        let reached = self.tree.calls.partition_point(|it| store.calls[*it].start <= self.index);
        let current =
            self.tree.node_of(calls.search_call(store.steps[self.index as usize].call as usize));
        Cursor { reached: reached.max(1), current, kind: self.kind }
    }

    fn label(&self, node: usize) -> String {
        self.tree.label(self.trace, node)
    }

    fn is_settled(&self, node: usize) -> bool {
        self.trace.roles.answer(self.tree.calls[node]) <= self.index
    }

    fn result(&self, node: usize) -> Option<String> {
        let (store, call) = (&self.trace.store, self.tree.calls[node]);
        let (end, value) = (store.calls[call].end, Calls::result(store, call));
        (end <= self.index && !value.is_nothing())
            .then(|| store.at(end).text(value, 2 * MAX_ARGUMENT))
    }

    /// The board as the call found it.
    fn picture(&self, node: usize) -> Option<Scene> {
        let (rows, columns) = self.tree.board?;
        let Trace { store, roles, .. } = self.trace;
        let entry = store.at(store.calls[self.tree.calls[node]].start);
        let mut scene = Scene::new(columns as i32 * SQUARE, rows as i32 * SQUARE);
        let lines = store.items(roles.main_state.0, entry.step);
        for row in 0..rows {
            let cells = lines.get(row).map_or(Vec::new(), |it| store.items(it.value, entry.step));
            for column in 0..columns {
                let (x, y) = (column as i32 * SQUARE, row as i32 * SQUARE);
                let cell = cells.get(column);
                let is_chosen = cell.is_some_and(|it| roles.of_step(it.step) == Some(Role::Choose));
                let plain = if (row + column) % 2 == 0 { Ink::Light } else { Ink::Dark };
                let fill = if is_chosen { Ink::Of(Kind::Choose) } else { plain };
                scene.fill(&rectangle((x, y), SQUARE, SQUARE), fill);
                let text = cell.map_or(String::new(), |it| entry.bare(it.value, 2));
                let ink = if is_chosen { Ink::Paper } else { Ink::Muted };
                scene.text(&text, ink, 64, is_chosen).at((x + SQUARE / 2, y + SQUARE / 2));
            }
        }
        Some(scene)
    }

    fn step(&self, node: usize) -> Option<u64> {
        Some(self.trace.store.calls[self.tree.calls[node]].start.into())
    }

    fn is_program(&self) -> bool {
        true
    }
}
