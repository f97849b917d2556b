//! Decides what each line's changes to each variable are for.

use super::case::SiteEvidence;
use super::leaks::Leak;
use super::unpaired::Unpaired;
use crate::trace::calls::Calls;
use crate::trace::mentions::Mentions;
use crate::trace::store::Store;
use crate::trace::writes::{WriteOutcome, Writes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SiteKind {
    /// Choices that are put back.
    Paired,
    /// The putting back.
    Undoing,
    /// Choices that need no undo, as the next one takes their place: `queens[row] = col`.
    Overwrites,
    /// Marks that stay, in what may be a plain walk.
    Marks,
    /// What the search writes and never reads: the places tried, or else a path that lacks its undo.
    Logs(Leak),
    /// Choices that should have been put back.
    Leaks(Leak),
    /// Answers, a count of them, or the best so far.
    Records,
    Other,
}

/// A verdict for each habit.
pub(crate) fn judge(
    store: &Store,
    calls: &Calls,
    writes: &Writes,
    mentions: &Mentions,
) -> Vec<SiteKind> {
    let mut site_kinds = vec![SiteKind::Other; writes.sites.len()];
    for it in writes.all.iter().filter(|it| it.child > 0) {
        let WriteOutcome::UndoneBy(undo) = it.outcome else { continue };
        let undo = writes.all[undo as usize].site as usize;
        // Writing over a cell brings back its old value now and then, by chance.
        if !writes.sites[undo].is_ever_left {
            site_kinds[it.site as usize] = SiteKind::Paired;
            if site_kinds[undo] == SiteKind::Other {
                site_kinds[undo] = SiteKind::Undoing;
            }
        }
    }
    let cases: Vec<SiteEvidence> =
        writes.sites.iter().map(|it| SiteEvidence::new(store, calls, writes, it)).collect();
    let mut paths = Vec::new();
    for (case, site_kind) in cases.iter().zip(&site_kinds) {
        if *site_kind == SiteKind::Paired && case.pushes() {
            paths.extend(&case.names);
        }
    }
    for (case, site_kind) in cases.iter().zip(&mut site_kinds).filter(|(it, _)| !it.own.is_empty())
    {
        *site_kind = match *site_kind {
            SiteKind::Paired => case.skipped_undo().map_or(SiteKind::Paired, SiteKind::Leaks),
            SiteKind::Other => Unpaired::judge(case, mentions, &paths),
            settled => settled,
        };
    }
    site_kinds
}
