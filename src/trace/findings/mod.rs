//! What looks wrong. A false alarm is worse than a miss, so each kind asks for evidence.

mod aliases;
mod case;
mod habits;
mod leaks;
mod progress;
mod too_deep;
mod unpaired;

pub(crate) use habits::{SiteKind, judge};

use super::calls::Calls;
use super::roles::Roles;
use super::store::{Change, Store};
use super::value::{Shape, Value};
use super::writes::{Writes, variable};
use crate::text::{Message, message};

/// The kinds of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A choice is still there when the search moves on.
    NotUndone,
    /// An answer was stored without being copied, and changed afterwards.
    NotCopied,
    /// The rows of a grid are one list.
    SharedRows,
    /// The recursion reached the limit on depth.
    TooDeep,
}

impl Fault {
    /// The name that JavaScript uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NotUndone => "not-undone",
            Self::NotCopied => "not-copied",
            Self::SharedRows => "shared-rows",
            Self::TooDeep => "too-deep",
        }
    }
}

/// Something that looks wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What kind of thing.
    pub kind: Fault,
    /// The variable that it is about, or for [`Fault::TooDeep`] the function.
    pub variable: String,
    /// The line to look at.
    pub line: u32,
    /// The step that shows it.
    pub index: u32,
    /// It, in words.
    pub message: Message,
}

pub(crate) struct Findings {
    pub faults: Vec<Finding>,
    /// What was seen and may well be meant.
    pub remarks: Vec<Finding>,
}

impl Findings {
    pub fn of(
        store: &Store,
        calls: &Calls,
        writes: &Writes,
        site_kinds: &[SiteKind],
        roles: &Roles,
    ) -> Self {
        let mut findings = Self { faults: Vec::new(), remarks: Vec::new() };
        let aliased = aliases::find(store, calls, writes, roles);
        for (site, site_kind) in writes.sites.iter().zip(site_kinds) {
            let change = |place: usize| &store.changes[writes.all[place].change as usize];
            let first = change(site.writes[0] as usize);
            let remark = |id, index| {
                let (variable, line) = (name_of(store, first), site.line);
                let message = message!(id, name = variable.as_str(), line = line);
                Finding { kind: Fault::NotUndone, variable, line, index, message }
            };
            match *site_kind {
                SiteKind::Leaks(leak) => {
                    let finding =
                        not_undone(store, change(leak.place), leak.shown_at, leak.goes_on);
                    add(&mut findings.faults, finding);
                }
                SiteKind::Marks => add(&mut findings.remarks, remark("trace.kept", first.step)),
                SiteKind::Logs(leak) => {
                    add(&mut findings.remarks, remark("trace.outlasts", leak.shown_at))
                }
                _ => {}
            }
        }
        for finding in aliased.into_iter().chain(too_deep::find(store)) {
            add(&mut findings.faults, finding);
        }
        findings
    }
}

/// Keeps the earliest of each kind about each variable, in order of their steps.
fn add(findings: &mut Vec<Finding>, new: Finding) {
    let is_same = |it: &Finding| it.kind == new.kind && it.variable == new.variable;
    if !findings.iter().any(|it| is_same(it) && it.index <= new.index) {
        findings.retain(|it| !is_same(it));
        findings.insert(findings.partition_point(|it| it.index <= new.index), new);
    }
}

/// The variable that a change is in, as the line that made it would write it.
fn name_of(store: &Store, change: &Change) -> String {
    let (named, moment) = (variable(store, change), store.at(change.step));
    if store.has_names(change.owner) {
        moment.cell_name(change.owner, change.key)
    } else {
        moment.name(named.value)
    }
}

fn not_undone(store: &Store, change: &Change, index: u32, goes_on: bool) -> Finding {
    let (moment, line) = (store.at(change.step), store.steps[change.step as usize].line);
    let shape = store.shape(change.owner.value());
    let holder = || moment.name(change.owner.value());
    let item = |value| moment.brief(if shape == Some(Shape::List) { value } else { change.key });
    let is_item = matches!(shape, Some(Shape::List | Shape::Set | Shape::Map));
    let message = if is_item && change.old == Value::ABSENT {
        let id = if goes_on { "trace.still-holds" } else { "trace.still-holds-at-return" };
        message!(id, name = holder(), value = item(change.value), line = line)
    } else if is_item && change.value == Value::ABSENT {
        message!("trace.still-lacks", name = holder(), value = item(change.old), line = line)
    } else {
        let id = if goes_on { "trace.still-set" } else { "trace.still-set-at-return" };
        let name = moment.cell_name(change.owner, change.key);
        message!(id, name = name, value = moment.brief(change.value), line = line)
    };
    Finding { kind: Fault::NotUndone, variable: name_of(store, change), line, index, message }
}
