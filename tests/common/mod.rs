#![allow(dead_code, reason = "each test file uses its own share of these")]

use proptest::test_runner::{Config, RngSeed};
use unchoose::session::{Session, Unknown, View};
use unchoose::{Error, Find, Goal, Order};

pub const VARIANTS: [(Order, Find); 4] = [
    (Order::CheckFirst, Find::All),
    (Order::CheckFirst, Find::First),
    (Order::PlaceFirst, Find::All),
    (Order::PlaceFirst, Find::First),
];

pub const EVERY_PANEL: View = View {
    numbering: 0,
    by_decision: false,
    is_practice: false,
    tree: Some((700, 260)),
    has_stack: true,
    has_solutions: true,
    solutions_known: 0,
    is_glimpse: false,
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// Options written as `n=4&find=first`.
pub fn try_open(options: &str) -> Result<Session, Error> {
    let pairs = options.split('&').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
    Session::new(&pairs, Unknown::Refuse)
}

pub fn open(options: &str) -> Session {
    try_open(options).unwrap()
}

pub fn refusal(options: &str) -> String {
    try_open(options).err().unwrap_or_else(|| panic!("{options} was accepted")).to_string()
}

pub fn go(session: &mut Session, goal: Goal) -> u64 {
    session.aim(goal);
    // A small budget, so that every goal is also paused and resumed.
    while !session.run(97).unwrap() {}
    session.at().index()
}

pub fn opened_at(options: &str, goal: Goal) -> Session {
    let mut session = open(options);
    go(&mut session, goal);
    session
}
