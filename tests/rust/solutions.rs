//! The pages of solutions.

use crate::common::{open, opened_at};
use unchoose::session::Session;
use unchoose::text::English;
use unchoose::view::solutions::{SolutionEntry, Solutions, SolutionsRequest};
use unchoose::view::{Move, Run, View};
use unchoose::{Goal, Kind};

/// A whole page, gathered as the panel gathers it.
fn page(session: &mut Session, first: Option<u64>, is_grouped: bool) -> Solutions {
    let (mut view, mut request) = (View::default(), SolutionsRequest::default());
    (request.first, request.is_grouped) = (first, is_grouped);
    let mut entries: Vec<SolutionEntry> = Vec::new();
    loop {
        view.solutions = Some(request.clone());
        let mut page = session.show(&view, &English::default()).solutions.unwrap();
        entries.truncate(page.skipped);
        entries.append(&mut page.entries);
        if !page.is_pending {
            page.entries = entries;
            return page;
        }
        request.known = (page.first, entries.len());
        while !session.prepare(97) {}
    }
}

fn all_pages(search: &str, is_grouped: bool) -> Vec<SolutionEntry> {
    let mut session = opened_at(search, Goal::END);
    let (mut entries, mut first) = (Vec::new(), Some(1));
    while first.is_some() {
        let mut page = page(&mut session, first, is_grouped);
        entries.append(&mut page.entries);
        first = page.neighbours.1;
    }
    entries
}

#[test]
fn the_pages_hold_every_solution_in_order() {
    for search in ["n=8", "n=9", "problem=permutations&items=a,b,c,d,e", "problem=knapsack"] {
        let (mut session, mut steps) = (open(search), Vec::new());
        while let Some(kind) = session.advance().unwrap() {
            if kind == Kind::Solution {
                steps.push((steps.len() as u64 + 1, session.at().index()));
            }
        }
        let listed = all_pages(search, false).into_iter().map(|it| (it.number, it.solution.index));
        assert_eq!(listed.collect::<Vec<_>>(), steps, "{search}");
    }
}

#[test]
fn the_page_on_show_has_the_latest_solution_and_none_to_come() {
    let mut session = opened_at("n=10", Goal::END);
    let last = page(&mut session, None, false);
    assert_eq!((last.first, last.entries.len(), last.neighbours), (701, 24, (Some(601), None)));
    session.head_for(Move::Index(last.entries[4].solution.index - 1));
    session.work(u64::MAX).unwrap();
    assert_eq!(page(&mut session, None, false).entries, last.entries[..4]);
}

#[test]
fn mirror_images_and_rotations_are_grouped() {
    for (n, groups, total) in [(1, 1, 1), (5, 2, 10), (6, 1, 4), (8, 12, 92), (11, 341, 2680)] {
        let entries = all_pages(&format!("n={n}"), true);
        assert_eq!((entries.len(), entries.iter().map(|it| it.images).sum()), (groups, total));
    }
    assert!(!page(&mut opened_at("n=8&given=0,1", Goal::END), None, true).can_group);
}

#[test]
fn labels_with_spaces_and_long_labels_stay_distinct() {
    let texts = |items: &str| -> Vec<String> {
        let entries = all_pages(&format!("problem=permutations&items={items}"), false);
        entries.into_iter().map(|it| it.solution.text).collect()
    };
    assert_eq!(texts("red, dark green"), ["red, dark green", "dark green, red"]);
    let long = texts("a rather long label no. 1, a rather long label no. 2");
    assert_eq!(long[1], "a rather long label no. 2, a rather long label no. 1");
}
