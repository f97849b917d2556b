//! The knapsack and its bounds against brute force.

use crate::common::{Shown, open, opened_at, refusal, seeded};
use proptest::prelude::*;
use unchoose::{Goal, Kind};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_bound_finds_the_same_improvements(items in prop::collection::vec((1..9i64, 1..12i64), 1..9), capacity in 0..30i64) {
        let (weights, values): (Vec<i64>, Vec<i64>) = items.into_iter().unzip();
        let total = |numbers: &[i64], bits: u32| (0..).zip(numbers.iter().rev()).map(|(place, it)| it * i64::from(bits >> place & 1)).sum::<i64>();
        // Counting down takes before it leaves.
        let bags = (0..1 << weights.len()).rev().filter(|&bits| total(&weights, bits) <= capacity);
        let worths: Vec<i64> = bags.map(|bits| total(&values, bits)).collect();
        let is_record = |place: &usize| worths[..*place].iter().all(|it| *it < worths[*place]);
        let records: Vec<f64> = (0..worths.len()).filter(is_record).map(|place| worths[place] as f64).collect();

        let options = format!("problem=knapsack&weights={weights:?}&values={values:?}&capacity={capacity}");
        let mut nodes = Vec::new();
        for bound in ["fractional", "sum", "none"] {
            let (mut session, mut found) = (open(&format!("{options}&bound={bound}")), Vec::new());
            while let Some(kind) = session.advance().unwrap() {
                found.extend((kind == Kind::Solution).then(|| session.at().best().unwrap().value));
            }
            prop_assert_eq!(&found, &records);
            let visited = session.at().stats().chosen + 1;
            let compared = format!("nodes visited with the bound {bound}: {visited}");
            prop_assert!(open(&options).grid()[0].contains(&compared));
            nodes.push(visited);
        }
        prop_assert!(nodes.is_sorted());
        let all = opened_at(&format!("{options}&find=all"), Goal::END);
        prop_assert_eq!((all.at().stats().solutions, all.best_json()), (worths.len() as u64, "null".into()));
    }
}

#[test]
fn a_cut_names_the_bound_and_the_best_so_far() {
    let mut session = open("problem=knapsack");
    let cut = "Without item 1 the bag can be worth at most 41, and the best so far is 44.";
    while session.said() != cut {
        session.advance().unwrap().unwrap();
    }
    let best = r#"{"path":[true,true,false,false,true],"value":44,"index":26}"#;
    assert_eq!((session.at().index(), session.best_json()), (35, best.into()));
}

#[test]
fn forty_large_items_neither_overflow_nor_hold_up_the_picture() {
    let items =
        (0..40).map(|it| (1_000_000_000 - it * 7).to_string()).collect::<Vec<_>>().join(" ");
    let options = format!("problem=knapsack&weights={items}&values={items}&capacity=20500000000");
    let grid = opened_at(&options, Goal::Index(5000)).grid();
    assert_eq!(grid[0].last().unwrap(), "nodes visited with the bound none: over 200,000");
}

#[test]
fn bad_options_are_named() {
    for (options, message) in [
        (
            "problem=knapsack&weights=1 2",
            "values must have as many numbers as weights, which has 2, but it has 5.",
        ),
        ("problem=knapsack&weights=0", "weights must be 1 to 40 whole numbers from 1"),
        ("find=best", "find can be \"best\" only for a problem whose answers have values"),
    ] {
        assert!(refusal(options).starts_with(message), "{}", refusal(options));
    }
}
