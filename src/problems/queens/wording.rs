//! A sentence for each step of N-Queens.

use super::{Attack, Cause, Line, Pruning, Queens, Refusal};
use crate::problems::{Moment, Passed, Square};
use crate::words::{capitalised, counted, each, joined, numbered, plural, series};
use crate::{Kind, Problem};

pub fn sentence(board: &Queens, now: &Moment) -> String {
    let square = Square { row: now.base.len(), col: now.choice.unwrap_or(0) };
    let (row, place) = (square.row + now.numbering, square.in_words(now.numbering));
    let way_out = match square.row {
        0 => String::new(),
        _ => format!(", so back to row {}", row - 1),
    };
    match now.kind {
        None if board.n() == 1 => "Put one queen on a board of one square.".into(),
        None => format!(
            "Place {} queens, one in each row, so that no two attack each other.",
            board.n()
        ),
        Some(Kind::Choose) => format!("Put a queen on {place}."),
        Some(Kind::Explore) if square.row + 1 == board.n() => {
            "The last queen is safe. Go one call deeper, where no row is left to fill.".into()
        }
        Some(Kind::Explore) if board.pruning() == Pruning::None => {
            format!("Nothing is checked until the board is full, so go on to row {}.", row + 1)
        }
        Some(Kind::Explore) => {
            format!("The queen in row {row} is safe, so go on to row {}.", row + 1)
        }
        Some(Kind::Prune) => board
            .fail(&now.subject())
            .map_or_else(String::new, |refusal| pruned(board, &refusal, now.numbering)),
        Some(Kind::Unchoose) if board.holds(&now.subject()) => {
            format!(
                "Back in row {row}: take the queen off column {}, so the board is as it was.",
                square.col + now.numbering
            )
        }
        Some(Kind::Unchoose) => format!("The queen cannot stay, so take it off {place}."),
        Some(Kind::DeadEnd) if board.pruning() == Pruning::Early => {
            format!("Row {row} has no safe square{way_out}.")
        }
        Some(Kind::DeadEnd) => format!("Every square of row {row} fails{way_out}."),
        Some(Kind::Exhausted) => format!("Every column of row {row} has been tried{way_out}."),
        Some(Kind::Solution) => format!("Every row has a safe queen: {}.", columns(now)),
    }
}

/// A solution, written out.
pub fn columns(now: &Moment) -> String {
    let list = each(now.path.len(), &|row| (now.path[row] + now.numbering).to_string());
    format!("column{} {}", plural(list.len() as u64), joined(&list, ", "))
}

fn pruned(board: &Queens, refusal: &Refusal, numbering: usize) -> String {
    let reason = reason(board, refusal, numbering);
    match board.pruning() {
        Pruning::None => format!("The full board fails: {reason}."),
        _ => capitalised(reason) + ".",
    }
}

/// `row 2, column 1 is on a diagonal with the queen in row 1`
pub fn reason(board: &Queens, refusal: &Refusal, numbering: usize) -> String {
    let place = refusal.square.in_words(numbering);
    match &refusal.cause {
        Cause::Blocked => format!("{place} is blocked"),
        Cause::RowTaken(given) => {
            format!("{place} is out: its row has a given queen in column {}", given.col + numbering)
        }
        Cause::Starves(row) => {
            format!(
                "{place} is safe, but a queen there leaves row {} with no safe square",
                row + numbering
            )
        }
        Cause::Attacked(attacks) => {
            let mut clauses = Vec::new();
            for (line, verb) in
                [(Line::Column, "shares a column"), (Line::Diagonal, "is on a diagonal")]
            {
                clauses.extend(
                    attackers(board, attacks, line, numbering)
                        .map(|who| format!("{verb} with {who}")),
                );
            }
            format!("{place} {}", series(&clauses, "and"))
        }
    }
}

fn attackers(board: &Queens, attacks: &[Attack], line: Line, numbering: usize) -> Option<String> {
    let (mut rows, mut given) = (Vec::new(), "given ");
    for attack in attacks.iter().filter(|attack| attack.line == line) {
        rows.push((attack.from.row + numbering).to_string());
        if !board.given().contains(&attack.from) {
            given = "";
        }
    }
    let s = plural(rows.len() as u64);
    (!rows.is_empty()).then(|| format!("the {given}queen{s} in row{s} {}", series(&rows, "and")))
}

pub fn recap(board: &Queens, now: &Moment, passed: &Passed) -> String {
    let row = now.base.len() + now.numbering;
    let Some(col) = now.choice.map(|col| col + now.numbering) else {
        return sentence(board, now);
    };
    let opening = match passed.taken_back {
        0 => format!("Row {row}."),
        1 => format!("Take back the queen in row {row}."),
        count => format!("Take back {}, up to row {row}.", counted(count as u64, "queen")),
    };
    if passed.pruned.is_empty() {
        let which = if passed.taken_back == 0 { "first" } else { "next" };
        let safe = if board.pruning() == Pruning::None { "" } else { " safe" };
        return format!("{opening} The queen goes in column {col}, the {which}{safe} square.");
    }
    let is_attacked = |col: &usize| {
        board.pruning() != Pruning::None
            && matches!(
                board.fail(&now.with(*col)),
                Some(Refusal { cause: Cause::Attacked(_), .. })
            )
    };
    let pruned: Vec<usize> = passed.pruned.iter().map(|col| col + now.numbering).collect();
    format!(
        "{opening} {} {} {}, so the queen goes in column {col}.",
        numbered("Column", &pruned),
        if pruned.len() == 1 { "is" } else { "are" },
        if passed.pruned.iter().all(is_attacked) { "attacked" } else { "ruled out" },
    )
}
