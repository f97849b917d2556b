//! Decides what each line's changes to each variable are for.

use super::case::Case;
use super::leaks::Leak;
use super::unpaired::Unpaired;
use crate::trace::calls::Calls;
use crate::trace::mentions::Mentions;
use crate::trace::moves::{Fate, Moves};
use crate::trace::store::Store;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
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
    moves: &Moves,
    mentions: &Mentions,
) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::Other; moves.habits.len()];
    for it in moves.all.iter().filter(|it| it.child > 0) {
        let Fate::UndoneBy(undo) = it.fate else { continue };
        let undo = moves.all[undo as usize].habit as usize;
        // Writing over a cell brings back its old value now and then, by chance.
        if !moves.habits[undo].leaves_any {
            verdicts[it.habit as usize] = Verdict::Paired;
            if verdicts[undo] == Verdict::Other {
                verdicts[undo] = Verdict::Undoing;
            }
        }
    }
    let cases: Vec<Case> =
        moves.habits.iter().map(|it| Case::new(store, calls, moves, it)).collect();
    let mut paths = Vec::new();
    for (case, verdict) in cases.iter().zip(&verdicts) {
        if *verdict == Verdict::Paired && case.pushes() {
            paths.extend(&case.names);
        }
    }
    for (case, verdict) in cases.iter().zip(&mut verdicts).filter(|(it, _)| !it.own.is_empty()) {
        *verdict = match *verdict {
            Verdict::Paired => case.skipped_undo().map_or(Verdict::Paired, Verdict::Leaks),
            Verdict::Other => Unpaired::judge(case, mentions, &paths),
            settled => settled,
        };
    }
    verdicts
}
