//! Which calls make the search tree, and which only help one of those.

use super::store::{Event, Store};
use super::value::Value;

/// What a call is to the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    /// A call of a recursive function.
    Search,
    /// The script, or a call on the way from it to the search.
    Driver,
    /// Any other: `is_safe`, or a callback. What it does counts as its host's doing.
    Helper,
}

pub(crate) struct Calls {
    pub parts: Vec<Part>,
    /// For each call, itself or else the nearest call around it that is no helper.
    hosts: Vec<u32>,
    /// For each helper, the host's line that called for it. 0 for a callback, which has its own.
    pub host_lines: Vec<u32>,
    /// A host, the first step of a search call that it made, and that call. Sorted.
    children: Vec<[u32; 3]>,
    /// For each line, how often a statement on it ran. Conditions do not count.
    pub runs: Vec<u32>,
    /// For each line, the last line of the outermost loop that was seen to hold it.
    loop_ends: Vec<u32>,
}

impl Calls {
    pub fn of(store: &Store) -> Self {
        let parts = parts(store);
        let (mut hosts, mut host_lines) = (vec![0; parts.len()], vec![0; parts.len()]);
        let mut children = Vec::new();
        for (place, call) in store.calls.iter().enumerate().skip(1) {
            let parent = call.parent as usize;
            let is_helper = parts[place] == Part::Helper;
            hosts[place] = if is_helper { hosts[parent] } else { place as u32 };
            if is_helper {
                let is_own = host_lines[parent] == 0 && !store.function_of(place).is_anonymous;
                host_lines[place] = if is_own { call.line } else { host_lines[parent] };
            } else if parts[place] == Part::Search {
                children.push([hosts[parent], call.start, place as u32]);
            }
        }
        children.sort_unstable();
        let (runs, loop_ends) = lines(store);
        Self { parts, hosts, host_lines, children, runs, loop_ends }
    }

    pub fn host(&self, call: usize) -> usize {
        self.hosts[call] as usize
    }

    pub fn is_searching(&self, call: usize) -> bool {
        self.parts[self.host(call)] == Part::Search
    }

    /// The host of the call that made this one.
    pub fn above(&self, store: &Store, call: usize) -> usize {
        self.host(store.calls[call].parent as usize)
    }

    /// The search calls that a host began at a step or later.
    pub fn children(&self, host: usize, from: u32) -> impl Iterator<Item = usize> {
        let first = self.children.partition_point(|it| [it[0], it[1]] < [host as u32, from]);
        let own = self.children[first..].iter().take_while(move |it| it[0] as usize == host);
        own.map(|it| it[2] as usize)
    }

    /// The outermost search call around this one.
    pub fn root(&self, store: &Store, mut call: usize) -> usize {
        while self.parts[self.above(store, call)] == Part::Search {
            call = self.above(store, call);
        }
        call
    }

    /// Whether one loop holds both a line and a later one.
    pub fn share_a_loop(&self, line: u32, later: u32) -> bool {
        self.loop_ends[line as usize] >= later.max(1)
    }

    /// The search calls of one function.
    pub fn of_function(&self, store: &Store, function: u32) -> impl Iterator<Item = usize> {
        let all = self.children.iter().map(|it| it[2] as usize);
        all.filter(move |call| store.calls[*call].function == function)
    }

    /// What a call returned; absent if it never did.
    pub fn result(store: &Store, call: usize) -> Value {
        store.exit(call).filter(|it| it.event == Event::Return).map_or(Value::ABSENT, |it| it.value)
    }
}

fn parts(store: &Store) -> Vec<Part> {
    let searches = searching_functions(store);
    let count = store.calls.len();
    let is_search = |call: usize| searches[store.calls[call].function as usize];
    let mut leads_to_search: Vec<bool> = (0..count).map(is_search).collect();
    for call in (1..count).rev() {
        leads_to_search[store.calls[call].parent as usize] |= leads_to_search[call];
    }
    let mut parts = vec![Part::Driver; count];
    let mut is_inside = vec![false; count];
    for call in 1..count {
        let parent = store.calls[call].parent as usize;
        is_inside[call] = is_inside[parent] || is_search(call);
        // With no recursion anywhere, the tree shows the outermost calls.
        let drives = if leads_to_search[0] { leads_to_search[call] } else { parent == 0 };
        if is_search(call) {
            parts[call] = Part::Search;
        } else if !drives || is_inside[call] || store.function_of(call).is_anonymous {
            parts[call] = Part::Helper;
        }
    }
    parts
}

/// The recursive functions, less those that only run in a straight line for another one.
fn searching_functions(store: &Store) -> Vec<bool> {
    let recurs: Vec<bool> =
        store.functions.iter().map(|it| it.is_recursive && !it.is_anonymous).collect();
    let mut searches = vec![false; recurs.len()];
    let mut nearest = vec![0; store.calls.len()];
    let mut has_child = vec![false; store.calls.len()];
    for (place, call) in store.calls.iter().enumerate().skip(1) {
        let (above, function) = (nearest[call.parent as usize], call.function as usize);
        nearest[place] = if recurs[function] { place } else { above };
        if recurs[function] {
            let caller = store.calls[above].function as usize;
            searches[function] |= above == 0;
            searches[caller] |= above > 0 && (has_child[above] || caller != function);
            has_child[above] = true;
        }
    }
    searches
}

fn lines(store: &Store) -> (Vec<u32>, Vec<u32>) {
    let count = store.functions[0].last_line as usize + 1;
    let (mut runs, mut loop_ends) = (vec![0; count], vec![0; count]);
    let mut latest = vec![0; store.calls.len()];
    for step in store.steps.iter().filter(|step| step.event != Event::Call) {
        runs[step.line as usize] += u32::from(!matches!(step.event, Event::Held | Event::Failed));
        let before = std::mem::replace(&mut latest[step.call as usize], step.line);
        let end = &mut loop_ends[step.line as usize];
        *end = (*end).max(if step.line <= before { before } else { 0 });
    }
    // A callback is the body of a loop.
    for function in store.functions.iter().filter(|function| function.is_anonymous) {
        let end = &mut loop_ends[function.first_line as usize];
        *end = (*end).max(function.last_line);
    }
    for line in 1..count {
        if loop_ends[line - 1] >= line as u32 {
            loop_ends[line] = loop_ends[line].max(loop_ends[line - 1]);
        }
    }
    (runs, loop_ends)
}
