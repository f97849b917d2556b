//! The engine against a plain recursive solver, and against published figures.

use crate::common::{VARIANTS, opened_at};
use unchoose::problems::Square;
use unchoose::problems::queens::{Attack, Cause, Line, Pruning};
use unchoose::{Find, Goal, Kind, Order, Problem, Queens, Search, Stats, Step};

struct Recursive {
    n: usize,
    order: Order,
    find: Find,
    steps: Vec<Step<usize>>,
}

impl Recursive {
    fn emit(&mut self, kind: Kind, depth: usize, choice: Option<usize>, path: &[usize]) {
        let index = self.steps.len() as u64 + 1;
        self.steps.push(Step { index, kind, depth, choice, path: path.to_vec() });
    }

    /// True if the search has halted.
    fn solve(&mut self, path: &mut Vec<usize>) -> bool {
        let row = path.len();
        if row == self.n {
            self.emit(Kind::Solution, row, None, path);
            return self.find == Find::First;
        }
        let mut ending = Kind::DeadEnd;
        for col in 0..self.n {
            let is_safe = (0..row).all(|r| path[r] != col && path[r].abs_diff(col) != row - r);
            if !is_safe && self.order == Order::CheckFirst {
                self.emit(Kind::Prune, row, Some(col), path);
                continue;
            }
            path.push(col);
            self.emit(Kind::Choose, row, Some(col), path);
            self.emit(if is_safe { Kind::Explore } else { Kind::Prune }, row, Some(col), path);
            if is_safe {
                ending = Kind::Exhausted;
                if self.solve(path) {
                    return true;
                }
            }
            path.pop();
            self.emit(Kind::Unchoose, row, Some(col), path);
        }
        self.emit(ending, row, None, path);
        false
    }
}

fn stats(options: &str) -> Stats {
    opened_at(options, Goal::END).at().stats()
}

#[test]
fn every_step_equals_the_recursive_solver() {
    for n in 1..=9 {
        for (order, find) in VARIANTS {
            let mut plain = Recursive { n, order, find, steps: Vec::new() };
            plain.solve(&mut Vec::new());
            let search = Search::new(Queens::new(n).unwrap()).with_order(order).with_find(find);
            assert!(search.eq(plain.steps), "n = {n}, {order:?}, {find:?}");
        }
    }
}

#[test]
fn four_queens_walks_as_the_textbook_does() {
    let walk: Vec<String> = Search::new(Queens::new(4).unwrap())
        .with_find(Find::First)
        .map(|step| {
            format!(
                "{}{}",
                step.kind.name(),
                step.choice.map_or("".into(), |col| format!(":{col}"))
            )
        })
        .collect();
    let expected = "choose:0 explore:0 prune:0 prune:1 choose:2 explore:2 prune:0 prune:1 prune:2 prune:3 \
        dead-end unchoose:2 choose:3 explore:3 prune:0 choose:1 explore:1 prune:0 prune:1 prune:2 prune:3 \
        dead-end unchoose:1 prune:2 prune:3 exhausted unchoose:3 exhausted unchoose:0 choose:1 explore:1 \
        prune:0 prune:1 prune:2 choose:3 explore:3 choose:0 explore:0 prune:0 prune:1 choose:2 explore:2 solution";
    assert_eq!(walk.join(" "), expected);
}

#[test]
fn whole_searches_have_the_reference_counts() {
    // Steps, tried, chosen, pruned, un-chosen, dead ends and solutions.
    let cases: [(&str, [u64; 7]); 20] = [
        ("n=2", [13, 6, 2, 4, 2, 2, 0]),
        ("n=2&find=first", [13, 6, 2, 4, 2, 2, 0]),
        ("n=2&order=place-first", [21, 6, 6, 4, 6, 2, 0]),
        ("n=2&order=place-first&find=first", [21, 6, 6, 4, 6, 2, 0]),
        ("n=4", [109, 60, 16, 44, 16, 4, 2]),
        ("n=4&find=first", [43, 26, 8, 18, 4, 2, 1]),
        ("n=4&order=place-first", [197, 60, 60, 44, 60, 4, 2]),
        ("n=4&order=place-first&find=first", [79, 26, 26, 18, 22, 2, 1]),
        ("n=8", [21889, 15720, 2056, 13664, 2056, 644, 92]),
        ("n=8&find=first", [1200, 876, 113, 763, 105, 42, 1]),
        ("n=8&order=place-first", [49217, 15720, 15720, 13664, 15720, 644, 92]),
        ("n=8&order=place-first&find=first", [2726, 876, 876, 763, 868, 42, 1]),
        ("n=4&pruning=none", [599, 340, 86, 254, 86, 62, 2]),
        ("n=4&pruning=none&find=first", [267, 154, 40, 114, 36, 28, 1]),
        ("n=4&pruning=none&order=place-first", [1107, 340, 340, 254, 340, 62, 2]),
        ("n=4&pruning=none&order=place-first&find=first", [495, 154, 154, 114, 150, 28, 1]),
        ("n=8&pruning=lookahead", [12077, 8584, 1164, 7420, 1164, 294, 92]),
        ("n=8&pruning=lookahead&find=first", [540, 396, 53, 343, 45, 17, 1]),
        ("n=8&pruning=lookahead&order=place-first", [26917, 8584, 8584, 7420, 8584, 294, 92]),
        ("n=8&pruning=lookahead&order=place-first&find=first", [1226, 396, 396, 343, 388, 17, 1]),
    ];
    for (options, expected) in cases {
        let session = opened_at(options, Goal::END);
        let Stats { tried, chosen, pruned, unchosen, dead_ends, solutions } = session.at().stats();
        let found = [session.at().index(), tried, chosen, pruned, unchosen, dead_ends, solutions];
        assert_eq!(found, expected, "{options}");
    }
}

#[test]
fn solutions_and_nodes_match_oeis_a000170_and_a319283() {
    let solutions = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
    let nodes = [2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189, 4674890, 27358553];
    for (n, expected) in (1..).zip(solutions.into_iter().zip(nodes)) {
        let stats = stats(&format!("n={n}"));
        assert_eq!((stats.solutions, stats.chosen + 1), expected, "n = {n}");
    }
}

#[test]
fn squares_tried_to_the_first_solution_match_oeis_a140450() {
    let tried: [u64; 32] = [
        1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495, 20280, 160712, 91222,
        743229, 48184, 3992510, 179592, 38217905, 584591, 9878316, 1216775, 10339849, 12263400,
        84175966, 44434525, 1692888135, 408773285, 2799725104,
    ];
    for (n, expected) in (1..).zip(tried) {
        assert_eq!(stats(&format!("n={n}&find=first")).tried, expected, "n = {n}");
    }
}

#[test]
fn eight_queens_matches_oeis_a319284_and_a141843() {
    let mut nodes = [1, 0, 0, 0, 0, 0, 0, 0, 0];
    for step in Search::new(Queens::new(8).unwrap()).filter(|step| step.kind == Kind::Explore) {
        nodes[step.path.len()] += 1;
    }
    assert_eq!(nodes, [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    let first = Search::new(Queens::new(8).unwrap()).solutions().next();
    assert_eq!(first.unwrap(), [0, 4, 7, 5, 2, 6, 1, 3]);
}

#[test]
fn naucks_puzzle_has_two_solutions_at_every_level_of_pruning() {
    for pruning in ["early", "lookahead", "none"] {
        assert_eq!(stats(&format!("given=4,1 3,3&pruning={pruning}")).solutions, 2, "{pruning}");
    }
}

#[test]
fn given_and_blocked_squares_keep_exactly_the_solutions_that_respect_them() {
    let all: Vec<_> = Search::new(Queens::new(7).unwrap()).solutions().collect();
    for place in 0..49 {
        let given = Square { row: place / 7, col: place % 7 };
        let blocked = Square { row: (given.row + 3) % 7, col: place * 5 % 7 };
        let respects =
            |path: &&Vec<usize>| path[given.row] == given.col && path[blocked.row] != blocked.col;
        for pruning in [Pruning::Early, Pruning::Lookahead] {
            let queens = Queens::new(7).unwrap().with_pruning(pruning);
            let search = Search::new(queens.with_squares(vec![given], vec![blocked]).unwrap());
            assert!(
                search.solutions().eq(all.iter().filter(respects).cloned()),
                "{given} {blocked}"
            );
        }
    }
}

#[test]
fn a_failed_square_names_every_attacker_and_how() {
    let attack = |row, col, line| Attack { from: Square { row, col }, line };
    let refusal = Queens::new(4).unwrap().fail(&[1, 3, 0, 1]).unwrap();
    let expected = vec![
        attack(0, 1, Line::Column),
        attack(1, 3, Line::Diagonal),
        attack(2, 0, Line::Diagonal),
    ];
    assert_eq!(refusal.cause, Cause::Attacked(expected));
}

#[test]
fn the_quick_check_agrees_with_the_one_that_gives_a_reason() {
    for pruning in [Pruning::Early, Pruning::None, Pruning::Lookahead] {
        let (given, blocked) = (vec![Square { row: 2, col: 4 }], vec![Square { row: 1, col: 1 }]);
        let queens =
            Queens::new(5).unwrap().with_pruning(pruning).with_squares(given, blocked).unwrap();
        let steps = Search::new(queens.clone()).with_order(Order::PlaceFirst);
        for step in steps.filter(|step| step.kind == Kind::Choose) {
            assert_eq!(
                queens.holds(&step.path),
                queens.fail(&step.path).is_none(),
                "{:?}",
                step.path
            );
        }
    }
}
