//! Finds where a search keeps the answer that it is building.

use super::Trace;
use super::search::Node;
use super::store::Store;
use super::value::Value;

/// Where the search may keep the answer that it is building.
#[derive(Clone, Copy)]
pub(super) enum Partial {
    Shared(Value),
    Argument(usize),
}

impl Partial {
    pub fn at(self, store: &Store, node: &Node) -> Value {
        match self {
            Self::Shared(value) => value,
            Self::Argument(place) => store.arguments(node.call).nth(place).unwrap_or(Value::ABSENT),
        }
    }
}

/// The search's main state, and each argument that gets longer on the way down.
pub(super) fn partials(trace: &Trace) -> Vec<Partial> {
    let (store, nodes) = (&trace.store, &trace.search().nodes);
    let grows = |partial: &Partial| {
        let length = |node: &Node| store.length(partial.at(store, node), node.start);
        let is_path = |node: &Node| !trace.roles.holds_answers(partial.at(store, node));
        let mut first = nodes.iter().take(100).filter(|node| is_path(node));
        first
            .any(|node| length(&nodes[node.parent]).is_some_and(|above| Some(above) < length(node)))
    };
    let most = store.functions.iter().map(|it| it.parameters.len()).max().unwrap_or(0);
    let shared = Some(trace.roles.main_state.0).filter(|state| *state != Value::ABSENT);
    shared
        .map(Partial::Shared)
        .into_iter()
        .chain((0..most).map(Partial::Argument).filter(grows))
        .collect()
}
