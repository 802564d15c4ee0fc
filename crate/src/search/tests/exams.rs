//! Exact arithmetic, bounds, several players, static values and right to left.

use proptest::prelude::*;

use crate::history::END;
use crate::problem::Note;
use crate::testing::*;
use crate::{Agent, Game, Options, Order};

/// Exercise 5.16 of Russell and Norvig's third edition.
const BOUNDED: &str =
    "bounds=-2..2 max(chance(0.5: min(2, 2), 0.5: min(1, 2)), chance(0.5: min(0, 2), 0.5: min(-1, 0)))";
const THREE_PLAYERS: &str =
    "players=3 [[[(1,2,6), (4,2,3)], [(6,1,2), (7,4,1)]], [[(5,1,1), (1,5,2)], [(7,7,1), (5,4,5)]]]";

fn found(source: &str, json: &str) -> (Option<String>, f64, u64) {
    let decision = game(source, json).decide().unwrap();
    (decision.action, decision.value, decision.leaves)
}

fn by(action: &str, value: f64, leaves: u64) -> (Option<String>, f64, u64) {
    (Some(action.into()), value, leaves)
}

#[test]
fn typed_numbers_tie_when_they_are_equal() {
    assert_eq!(found("max(chance(0.4: 6, 0.6: 1), min(3, 9))", "{}"), by("1", 3.0, 4));
    assert_eq!(found("max(0.3, chance(0.1, 0.5), chance(1/3: 0.1, 2/3: 0.4))", "{}"), by("1", 0.3, 5));
    assert_eq!(found("[[0.3], [0.1, 0.2, 0.6]]", r#"{"agent": "expectimax"}"#), by("1", 0.3, 4));
}

#[test]
fn a_courses_test_keeps_pythons_floats() {
    let pair = game("[[0.1, 0.2]]", r#"{"agent": "expectimax"}"#).test_pair().unwrap();
    assert_eq!(game(&pair.test, "{}").decide().unwrap().value, (0.1 + 0.2) / 2.0);
    assert_eq!(found("[[0.1, 0.2]]", r#"{"agent": "expectimax"}"#).1, 0.15);
}

#[test]
fn a_branch_of_probability_zero_adds_nothing() {
    for bounds in ["", "bounds=0.. "] {
        let history = history(&format!("{bounds}max(1, chance(0: inf, 1: 2), chance(1: 0, 0: inf))"), "{}");
        assert_eq!((history.value(), &*history.node(&[], END).unwrap().label), (Some(2.0), "2"));
    }
}

#[test]
fn bounds_prune_below_chance_and_at_it() {
    assert_eq!(found(BOUNDED, "{}"), by("1", 1.5, 5));
    assert_eq!(found(&BOUNDED.replace("bounds=-2..2", ""), "{}"), by("1", 1.5, 8));
    let history = history(BOUNDED, "{}");
    let label = |path: &[u32]| history.node(path, END).unwrap().label;
    assert_eq!([label(&[1]), label(&[1, 0])], ["[−2, 1]", "[−2, 0]"]);
}

#[test]
fn a_rule_that_cuts_on_ties_stops_at_the_best_possible_leaf() {
    let tree = "bounds=..10 [3, 10, 7]";
    assert_eq!([found(tree, "{}"), found(tree, r#"{"cutoff": "inclusive"}"#)], [by("2", 10.0, 3), by("2", 10.0, 2)]);
}

#[test]
fn a_window_that_is_too_long_to_be_exact_changes_no_move() {
    let tree = "bounds=0..10 max(3.81, chance(0.53: 1, 0.47: chance(0.13: chance(0.97: 4, 0.03: chance(0.01: 8, 0.99: 10)), 0.87: 1)))";
    let (action, value, _) = found(tree, r#"{"cutoff": "fail-hard"}"#);
    assert_eq!((action.as_deref(), value), (Some("1"), 3.81));
}

#[test]
fn thirds_that_are_typed_as_decimals_are_thirds() {
    assert_eq!(found("max(chance(0.3333333333: 3, 0.3333333333: 3, 0.3333333333: 3), 3)", "{}"), by("1", 3.0, 4));
}

fn any_weighted_tree() -> impl Strategy<Value = String> {
    let part = || any_tree(&["(", "max(", "min(", "chance("]);
    let shares = prop::sample::select(&[["0.1", "0.7", "0.2"], ["1/3", "1/2", "1/6"], ["0", "1", "0"]]);
    (part(), part(), part(), part(), shares, prop::sample::select(&["max", "min"]))
        .prop_map(|(a, b, c, d, [p, q, r], root)| format!("{root}({a}, chance({p}: {b}, {q}: {c}, {r}: {d}), {c})"))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn bounds_never_change_the_value_or_the_move(
        tree in any_weighted_tree(),
        bounds in prop::sample::select(&["-4..4", "-4..", "..4", "-9..5"]),
        (cutoff, order) in (any_cutoff(), any_order()),
    ) {
        let options = Options { cutoff, order, ..Options::default() };
        let whole = Game::lenient(&tree, Options { agent: Some(Agent::Minimax), ..options.clone() }).unwrap();
        let bounded = Game::lenient(&format!("bounds={bounds} {tree}"), options.clone()).unwrap();
        let [truth, pruned] = [&whole, &bounded].map(|game| game.decide().unwrap());
        prop_assert_eq!((&pruned.action, pruned.value), (&truth.action, truth.value));
        prop_assert!(pruned.leaves <= Game::lenient(&tree, options).unwrap().decide().unwrap().leaves);
        prop_assert_eq!(main_history(&bounded).stats().leaves, pruned.leaves);
        if tree.len() < 120 {
            check_labels(&*main_history(&bounded), &*main_history(&whole));
        }
    }

    #[test]
    fn right_to_left_is_the_search_of_the_mirrored_tree(tree in any_tree(&["("]), cutoff in any_cutoff()) {
        let flip = |token: &str| match token {
            "(" => ")".to_string(),
            ")" => "(".into(),
            _ => format!(" {token} "),
        };
        let mirrored: String = tree.replace(',', "").replace('(', " ( ").replace(')', " ) ").split_whitespace().rev().map(flip).collect();
        let search = |tree: &str, order| main_history(&Game::lenient(tree, Options { cutoff, order, ..Options::default() }).unwrap());
        let (backwards, forwards) = (search(&tree, Order::RightToLeft), search(&mirrored, Order::Given));
        prop_assert_eq!((backwards.value(), backwards.stats()), (forwards.value(), forwards.stats()));
    }
}

#[test]
fn each_player_maximises_their_own_number() {
    for json in ["{}", r#"{"agent": "expectimax"}"#, r#"{"order": "best"}"#] {
        let decision = game(THREE_PLAYERS, json).decide().unwrap();
        assert_eq!((decision.values, decision.value, decision.leaves), (Some(vec![1.0, 2.0, 6.0]), 1.0, 8));
    }
    // The root's two moves tie for its player, and not for the others.
    let backwards = game(THREE_PLAYERS, r#"{"order": "right-to-left"}"#).decide().unwrap();
    assert_eq!(backwards.values, Some(vec![1.0, 5.0, 2.0]));
}

#[test]
fn chance_averages_each_players_number_and_takes_no_turn() {
    let decision = game("players=2 [chance(0.1: [(9, 0), (1, 3)], 0.9: (2, 0)), (1, 9)]", "{}").decide().unwrap();
    assert_eq!((decision.action.as_deref(), decision.values), (Some("1"), Some(vec![1.9, 0.3])));
}

#[test]
fn static_values_count_only_at_the_depth_and_for_ordering() {
    let tree = "[[static=1, 6, 7], [static=9, 2, 8], [static=5, 3, 4]]";
    assert_eq!([found(tree, "{}"), found(tree, r#"{"plies": 1}"#)], [by("1", 6.0, 4), by("2", 9.0, 3)]);
    let ordered = history(tree, r#"{"order": "eval"}"#);
    assert_eq!(Vec::from_iter(ordered.child_order(&[], END).searched_moves()), [1, 2, 0]);
}

#[test]
fn a_setting_that_goes_against_the_text_gets_a_note() {
    let notes = |source, json| game(source, json).notes;
    let expectimax = r#"{"agent": "expectimax"}"#;
    let mixed = "max(min(1, 9), chance(2, 4))";
    assert_eq!((found(mixed, expectimax).1, notes(mixed, expectimax)), (3.0, vec![Note::MinStays]));
    assert_eq!(
        (found("max(min(1, 9))", expectimax).1, notes("max(min(1, 9))", expectimax)),
        (5.0, vec![Note::MinAveraged])
    );
    let min_root = r#"{"root": "min"}"#;
    assert_eq!(
        [notes(mixed, min_root), notes("chance(max(1, 2))", min_root)],
        [[Note::RootUnused], [Note::RootUnused]]
    );
    for heeded in [TEXTBOOK, "min(1, 2)", "chance([1, 2], [3, 4])"] {
        assert_eq!(notes(heeded, min_root), []);
    }
}
