//! Options as people type them, and refusals that name the cause.

use crate::common::{Shown, every_panel, go, open, refusal, seeded, try_open};
use proptest::prelude::*;
use unchoose::Goal;
use unchoose::view::tree::TreeForm;

#[test]
fn typed_text_means_the_same_as_clean_text() {
    let cases: [(&str, &[&str]); 8] = [
        ("n=8", &["n= 8 ", "n=+8", "n=08", "n=8.0", "n=８", "n=\u{a0}8\n"]),
        (
            "order=place-first",
            &[
                "order=Place-First",
                "order=place first",
                "order=placeFirst",
                "order=PLACE_FIRST",
                "order=place–first",
            ],
        ),
        ("problem=knights-tour", &["problem=Knight’s Tour"]),
        (
            "given=4,1 3,3",
            &[
                "given=4, 1; 3, 3",
                "given=[[4,1],[3,3]]",
                "given=(4 1) (3 3)",
                "given=4,1, 3,3",
                "given=4,1\n3,3 4,1",
            ],
        ),
        (
            "problem=subset-sum&items=3, -5, 7",
            &[
                "problem=subset-sum&items=3 −5 7",
                "problem=subset-sum&items=[3,-5,7,]",
                "problem=subset-sum&items=3;-5;\t7",
            ],
        ),
        ("problem=subset-sum&items=1, 200", &["problem=subset-sum&items=1,200"]),
        ("problem=subset-sum&target=1200", &["problem=subset-sum&target=1,200"]),
        (
            "problem=permutations&items=a, b, c",
            &[
                "problem=permutations&items=a b  c",
                "problem=permutations&items=a,b，c,",
                "problem=permutations&items=[\"a\",\"b\",\"c\"]",
            ],
        ),
    ];
    for (clean, typed) in cases {
        for text in typed {
            assert_eq!(open(text).settings(), open(clean).settings(), "{text}");
        }
    }
}

#[test]
fn a_bad_size_names_the_option_the_value_and_the_range() {
    for value in [
        "0",
        "-1",
        "4.5",
        "abc",
        "33",
        "4294967300",
        "NaN",
        "1e1",
        "8.000",
        "99999999999999999999999",
    ] {
        let expected = format!("n must be a whole number from 1 to 32, but it is \"{value}\".");
        assert_eq!(refusal(&format!("n={value}")), expected);
    }
    assert_eq!(refusal("n= "), "n must be a whole number from 1 to 32, but it is empty.");
}

#[test]
fn other_refusals_name_their_cause() {
    let cases = [
        ("order=sideways", "order must be check-first or place-first, but it is \"sideways\""),
        ("size=4", "\"size\" is not an option of queens"),
        ("problem=sudoku&n=4", "\"n\" is not an option of sudoku"),
        ("given=0,0 2,2", "queens on 0,0 and 2,2, which attack each other"),
        ("given=1,0 1,5", "queens on 1,0 and 1,5"),
        ("given=1,1&blocked=1,1", "1,1 is both given and blocked"),
        ("blocked=3,8", "blocked has the square 3,8, which is off the board"),
        ("given=-1,0", "given has the square -1,0"),
        ("given=1,2,3 4", "given must be written as row,column"),
        ("given=[[1,2,3],[4]]", "given must be written as row,column"),
        ("n=9&undo=off", "n from 1 to 8"),
        ("problem=knights-tour&start=0,0 1,1", "start must be one square"),
        ("problem=subset-sum&items=1,000, 250", "no marks between thousands"),
        ("problem=subset-sum&items=1.5", "whole numbers"),
        ("problem=permutations&items=", "1 to 12 labels"),
        ("problem=permutations&items=\"a, b", "quotes closed"),
    ];
    for (options, cause) in cases {
        assert!(refusal(options).contains(cause), "{}", refusal(options));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Any text is refused or understood, and what was understood survives a trip through a link.
    #[test]
    fn settings_round_trip(
        option in prop::sample::select(&["n", "given", "problem=subset-sum&items", "problem=subset-sum&target", "problem=permutations&items", "problem=knights-tour&start", "problem=sudoku&puzzle"]),
        text in "[-+0-9,.; \\[\\]\"\n\u{a0}aé，😀]{0,12}",
    ) {
        if let Ok(mut session) = try_open(&format!("{option}={text}")) {
            let spelled = session.settings().iter().filter(|it| !it.is_implied);
            let link: String = spelled.map(|it| format!("{}={}&", it.name, it.value)).collect();
            prop_assert_eq!(open(&link).settings().to_vec(), session.settings());
            go(&mut session, Goal::Index(9));
            prop_assert!(!session.shown(&every_panel(TreeForm::Path)).sentence.is_empty());
        }
    }
}
