//! The counting kernel, against published figures and a plain recursion.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unchoose::count::{BranchCounter, Counts, MAX_N, SolutionCounter, Tally, count_solutions};

// From n = 1: OEIS A000170, A002562 and A319283.
const TOTAL: [u64; 14] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
const UNIQUE: [u64; 14] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
const NODES: [u64; 12] = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189];

fn safe_columns(n: usize, path: &[usize]) -> Vec<usize> {
    let is_safe = |&column: &usize| {
        let mut queens = path.iter().enumerate();
        queens.all(|(row, &other)| other != column && other.abs_diff(column) != path.len() - row)
    };
    (0..n).filter(is_safe).collect()
}

/// Adds the branch at `path` to `tally`, stopping once that has more than `limit` nodes.
fn walk(n: usize, path: &mut Vec<usize>, limit: u64, tally: &mut Tally) {
    let columns = safe_columns(n, path);
    tally.nodes += 1;
    tally.solutions += u64::from(path.len() == n);
    tally.dead_ends += u64::from(path.len() < n && columns.is_empty());
    for column in columns {
        if tally.nodes > limit {
            return;
        }
        path.push(column);
        walk(n, path, limit, tally);
        path.pop();
    }
}

fn plain_tally(n: usize, path: &[usize], limit: u64) -> Option<Tally> {
    let mut tally = Tally::default();
    walk(n, &mut path.to_vec(), limit, &mut tally);
    (tally.nodes <= limit).then_some(tally)
}

/// A safe path that leaves `rows_left` rows empty, or more if it meets a dead end.
fn safe_path(n: usize, rows_left: usize, picks: &[usize]) -> Vec<usize> {
    let mut path = Vec::new();
    for pick in &picks[..n.saturating_sub(rows_left)] {
        let columns = safe_columns(n, &path);
        if columns.is_empty() {
            break;
        }
        path.push(columns[pick % columns.len()]);
    }
    path
}

#[test]
fn solutions_match_the_published_counts() {
    for (n, (total, unique)) in (1..).zip(TOTAL.into_iter().zip(UNIQUE)) {
        assert_eq!(count_solutions(n), Counts { total, unique }, "n = {n}");
    }
}

#[test]
fn parts_add_up_in_any_order_on_any_counter() {
    let mut counters = [SolutionCounter::new(12), SolutionCounter::new(12)];
    let mut sum = Counts::default();
    for part in (0..counters[0].parts()).rev() {
        let counts = counters[part as usize % 2].count(part);
        sum.total += counts.total;
        sum.unique += counts.unique;
    }
    assert_eq!(sum, Counts { total: TOTAL[11], unique: UNIQUE[11] });
}

#[test]
fn large_boards_have_many_parts_that_do_not_depend_on_each_other() {
    for n in 14..=MAX_N {
        let mut used = SolutionCounter::new(n);
        let parts = used.parts();
        assert!(parts >= 100, "n = {n}");
        for part in [parts - 1, 0, parts / 2] {
            assert_eq!(used.count(part), SolutionCounter::new(n).count(part), "n = {n}");
        }
    }
}

#[test]
fn whole_trees_match_the_published_counts() {
    for (n, (nodes, solutions)) in (1..).zip(NODES.into_iter().zip(TOTAL)) {
        let tally = BranchCounter::new(n).count(&[], u64::MAX).unwrap();
        assert_eq!((tally.nodes, tally.solutions), (nodes, solutions), "n = {n}");
    }
}

#[test]
fn every_branch_of_a_small_board_matches_the_recursion() {
    for n in 1..=8 {
        let mut counter = BranchCounter::new(n);
        let mut paths = vec![vec![]];
        while let Some(path) = paths.pop() {
            let tally = plain_tally(n, &path, u64::MAX).unwrap();
            assert_eq!(counter.count(&path, tally.nodes), Some(tally), "n = {n}, {path:?}");
            assert_eq!(counter.count(&path, tally.nodes - 1), None, "n = {n}, {path:?}");
            paths.extend(safe_columns(n, &path).iter().map(|&next| [&path[..], &[next]].concat()));
        }
    }
}

#[test]
fn the_widest_board_is_counted_down_to_its_solutions() {
    // The odd columns, then the even ones in this order, solve any board of 6k + 2 rows.
    let solution: Vec<usize> =
        (1..32).step_by(2).chain([2, 0]).chain((6..32).step_by(2)).chain([4]).collect();
    let mut counter = BranchCounter::new(32);
    for length in 18..=32 {
        let path = &solution[..length];
        let tally = counter.count(path, u64::MAX);
        assert_eq!(tally, plain_tally(32, path, u64::MAX));
        assert!(tally.unwrap().solutions > 0);
    }
}

#[test]
fn a_limit_stops_a_branch_that_would_never_finish() {
    let mut counter = BranchCounter::new(32);
    for limit in [0, 1, 1000, 1_000_000] {
        assert_eq!(counter.count(&[], limit), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// One counter takes several branches, so what an abandoned count leaves behind is tested too.
    #[test]
    fn branches_match_the_recursion(
        n in 1..=32_usize,
        branches in prop::collection::vec(
            (0..=16_usize, prop::array::uniform32(any::<usize>()), 0..20_000_u64),
            1..5,
        ),
    ) {
        let mut counter = BranchCounter::new(n);
        for (rows_left, picks, limit) in branches {
            let path = safe_path(n, rows_left, &picks);
            prop_assert_eq!(counter.count(&path, limit), plain_tally(n, &path, limit));
        }
    }
}
