//! Practice mode judges a move by what the search itself does next.

mod common;

use common::{EVERY_PANEL, open};
use unchoose::Kind;
use unchoose::problems::Square;
use unchoose::problems::queens::Attempt;
use unchoose::session::{Frame, Session, View};

fn attempt(session: &mut Session, attempt: Attempt) -> Frame {
    session.attempt(attempt);
    session.run(u64::MAX).unwrap();
    session.frame(&View { is_practice: true, ..EVERY_PANEL })
}

#[test]
fn only_the_searchs_own_decision_is_right() {
    for options in [
        "n=4",
        "n=5&find=first",
        "n=3",
        "n=6&order=place-first",
        "n=6&pruning=lookahead&blocked=0,1",
        "n=3&pruning=none",
        "n=5&given=3,1",
    ] {
        let (mut learner, mut search) = (open(options), open(options));
        let n: usize = options[2..3].parse().unwrap();
        let squares =
            (0..n * n).map(|place| Attempt::Place(Square { row: place / n, col: place % n }));
        let moves: Vec<Attempt> = squares.chain([Attempt::Backtrack]).collect();
        while let Some(kind) = search.advance().unwrap() {
            let right = match (kind, search.at().choice()) {
                (Kind::Explore, Some(&col)) => {
                    Attempt::Place(Square { row: search.at().depth(), col })
                }
                _ if kind.ends_call() && !learner.is_done() => Attempt::Backtrack,
                _ => continue,
            };
            let before = learner.at().clone();
            for &wrong in moves.iter().filter(|it| **it != right) {
                assert_ne!(
                    attempt(&mut learner, wrong).verdict,
                    Some("right"),
                    "{options} {wrong:?}"
                );
                assert_eq!(*learner.at(), before);
            }
            assert_eq!(attempt(&mut learner, right).verdict, Some("right"), "{options} {right:?}");
        }
        assert_eq!(learner.at(), search.at(), "{options}");
    }
}

#[test]
fn attacked_squares_stay_hidden_until_a_hint() {
    let mut session = open("n=4");
    let shows_attacks = |frame: &Frame| frame.grid.concat().contains(&"attacked".into());
    assert!(!shows_attacks(&attempt(&mut session, Attempt::Place(Square { row: 0, col: 0 }))));
    assert!(shows_attacks(&attempt(&mut session, Attempt::Hint)));
    assert_eq!(attempt(&mut session, Attempt::Hint).sentence, "Put the queen in row 1, column 2.");
    let frame = attempt(&mut session, Attempt::Place(Square { row: 1, col: 2 }));
    assert!(!shows_attacks(&frame));
    assert_eq!((frame.score.decisions, frame.score.right, frame.score.hints), (2, 1, 2));
}
