//! The names and shapes of earlier releases still work, and agree with today's.

use crate::common::{Shown, every_panel, open, opened_at};
use unchoose::problems::Square;
use unchoose::problems::queens::Attempt;
use unchoose::session::{Display, View};
use unchoose::view::tree::TreeForm;
use unchoose::{Goal, Kind, Queens, Search, Timeline};

const EVERY_PANEL: View = View {
    numbering: 0,
    by_decision: false,
    is_practice: false,
    tree: Some((700, 260)),
    has_stack: true,
    has_solutions: true,
    solutions_known: 0,
    is_glimpse: false,
};

#[test]
fn a_released_frame_says_what_the_page_shows() {
    let session = opened_at("n=4", Goal::Index(43));
    let (old, new) = (session.frame(&EVERY_PANEL), session.shown(&every_panel(TreeForm::Auto)));
    assert_eq!(
        (old.kind, &*old.path_json, old.solutions.len()),
        (Some("solution"), "[1,3,0,2]", 1)
    );
    assert_eq!((&old.sentence, &old.stack, old.stats), (&new.sentence, &new.stack, new.stats));
    assert_eq!((session.sentence(0, false), session.ending()), (new.sentence, None));
    assert_eq!([&old.scene, &session.scene(0)], [&new.picture.unwrap().scene; 2]);
    assert_eq!(old.tree.unwrap().targets.len() as u64, old.stats.tried + 1);
}

#[test]
fn a_released_tree_does_not_depend_on_what_has_been_walked() {
    let mut session = opened_at("n=8", Goal::Index(500));
    let before = session.frame(&EVERY_PANEL).tree;
    session.settled(&every_panel(TreeForm::Whole));
    assert_eq!(session.frame(&EVERY_PANEL).tree, before);
}

#[test]
fn the_released_method_names_move_a_search() {
    let mut timeline = Timeline::new(Search::new(Queens::new(4).unwrap()));
    timeline.aim_at_solution(2);
    assert!(timeline.run(1000) && timeline.survey(1000) && timeline.surveyed() > 0);
    assert_eq!(timeline.search().at().path(), [2, 0, 3, 1]);
    timeline.aim(Goal::Index(43));
    assert!(timeline.run(1000) && timeline.search().at().kind() == Some(Kind::Solution));

    let mut session = open("n=4");
    session.attempt(Attempt::Place(Square { row: 0, col: 0 }));
    assert!(session.run(1000).unwrap() && session.survey(1000));
    assert_eq!(session.frame(&View { is_practice: true, ..EVERY_PANEL }).verdict, Some("right"));
    session.aim(Goal::END);
    assert!(session.run(1000).unwrap() && session.is_done());
}

#[test]
fn nodes_keep_their_order_and_a_symmetric_search_is_symmetric() {
    let targets = opened_at("n=6", Goal::END).frame(&EVERY_PANEL).tree.unwrap().targets;
    assert_eq!(targets.len(), 895);
    for depth in 0..=6 {
        let level = targets.iter().filter(|it| it.route.len() == depth);
        let places: Vec<_> = level.map(|it| it.x - targets[0].x).collect();
        assert!(places.windows(2).all(|pair| pair[0] < pair[1]), "depth {depth}");
        let mut mirrored = places.iter().zip(places.iter().rev());
        assert!(mirrored.all(|(left, right)| (left + right).abs() <= 4), "depth {depth}");
    }
}

#[test]
fn display_options_are_read_the_same_way() {
    let read = |name: &str, value: &str| Display::new(&[(name.into(), value.into())]);
    assert_eq!(read("panels", " Board,TREE ").unwrap().panels, ["board", "tree"]);
    assert_eq!(read("step", "21,446,255,563").unwrap().step, 21_446_255_563);
    assert_eq!(read("speed", ".5").unwrap().speed, 0.5);
    for (name, value) in
        [("panels", "bored"), ("step", "-1"), ("speed", "0"), ("speed", "-0.5"), ("numbering", "2")]
    {
        assert!(read(name, value).unwrap_err().to_string().starts_with(&format!("{name} must be")));
    }
}
