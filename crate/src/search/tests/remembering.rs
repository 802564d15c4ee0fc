//! Deepening and the table, against the plain search.

use std::ops::ControlFlow;

use proptest::prelude::*;

use crate::games::Depth;
use crate::problem::{SearchError, Setting, SettingError};
use crate::scene::Part;
use crate::testing::*;
use crate::{Agent, Game, Options};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_value_is_the_plain_searchs_and_the_move_is_worth_it(
        source in prop_oneof![any_maze(), any_board_game()],
        agent in prop::sample::select(&[Agent::Alphabeta, Agent::Alphabeta, Agent::Minimax, Agent::Expectimax]),
        (deepen, table) in prop::sample::select(&[(true, false), (false, true), (true, true)]),
        plies in 1..11u32,
        cutoff in any_cutoff(),
        order in any_order(),
        symmetry in any::<bool>(),
    ) {
        let plies = if source.starts_with("connect4") { plies.min(5) } else { plies };
        let eval = source.starts_with('%').then(|| "score + 3 / food_distance - scared_time".into());
        let plain = Options { agent: Some(agent), plies: Some(plies), cutoff, order, eval, ..Options::default() };
        let symmetry = symmetry && source.starts_with("tictactoe");
        let found = Game::new(&source, Options { deepen, table, symmetry, ..plain.clone() }).unwrap().decide().unwrap();
        let plain = Game::new(&source, plain).unwrap();
        // Moves that are merged are added up in another order.
        let slack = if symmetry && agent == Agent::Expectimax { 1e-12 } else { 0.0 };
        let agrees = |value: f64| value == found.value || (value - found.value).abs() < slack;
        prop_assert!(agrees(plain.decide().unwrap().value));
        if let Some(index) = plain.play.legal().iter().position(|name| Some(name) == found.action.as_ref()) {
            prop_assert!(agrees(plain.history(&Part::Peek(vec![index as u32]), None).unwrap().value().unwrap()));
        }
    }

    #[test]
    fn a_table_alone_keeps_the_move_and_adds_no_nodes_to_minimax(source in any_maze(), plies in 1..9u32) {
        let decide = |table| game(&source, &format!(r#"{{"agent": "minimax", "plies": {plies}, "table": {table}}}"#)).decide().unwrap();
        prop_assert_eq!(decide(true).action, decide(false).action);
        prop_assert!(decide(true).nodes <= decide(false).nodes);
    }
}

#[test]
fn a_crowded_table_gives_the_same_value() {
    let decide = |json| game("connect4", json).decide().unwrap();
    let crowded = decide(r#"{"plies": 9, "agent": "minimax", "table": true}"#);
    assert!(crowded.nodes - crowded.leaves > crate::search::remembering::TABLE_ENTRIES as u64);
    assert_eq!(crowded.value, decide(r#"{"plies": 9, "cutoff": "inclusive", "order": "eval"}"#).value);
}

#[test]
fn a_position_that_recurs_at_many_depths_is_searched_once_at_each() {
    for source in ["nim 100 take=3", "nim 9 9 9"] {
        let decide = |json| game(source, json).decide().unwrap();
        let deepened = decide(r#"{"deepen": true, "table": true, "cutoff": "inclusive", "maxNodes": 1000000}"#);
        assert_eq!(deepened.value, decide(r#"{"table": true}"#).value);
    }
}

#[test]
fn symmetry_weighs_the_moves_that_it_merges_and_forbids_none() {
    let value = |json| game("tictactoe", json).decide().unwrap().value;
    assert!((value(r#"{"agent": "expectimax", "symmetry": true}"#) - 191.0 / 192.0).abs() < 1e-12);

    let mut merged = game("tictactoe", r#"{"agent": "minimax", "plies": 1, "symmetry": true}"#);
    assert!(merged.play.step(Some("10"), None).is_err());
    assert_eq!((merged.play.legal().len(), merged.decide().unwrap().nodes), (9, 3));
    merged.play("9").unwrap();
    assert_eq!((merged.play.legal().len(), merged.decide().unwrap().nodes), (8, 5));
}

#[test]
fn nodes_counts_every_pass() {
    let nodes = |json: &str| game("garden", json).decide().unwrap().nodes;
    let passes: u64 = (1..=3).map(|depth| nodes(&format!(r#"{{"agent": "minimax", "depth": {depth}}}"#))).sum();
    assert_eq!(nodes(r#"{"agent": "minimax", "depth": 3, "deepen": true}"#), passes);
}

#[test]
fn deepening_stops_once_it_has_seen_the_end() {
    let passes = |source, json| game(source, json).find(None).unwrap().passes.len();
    assert_eq!(passes("tictactoe XOX/OX./...", r#"{"deepen": true, "agent": "minimax"}"#), 4);
    assert_eq!(passes("nim 2 2", r#"{"deepen": true, "table": true, "plies": 30}"#), 4);
}

#[test]
fn a_typed_tree_deepens_by_its_static_values() {
    let tree = "max(min(static=1, 5, 6), min(static=4, 7, 2))";
    let found = game(tree, r#"{"deepen": true}"#).find(None).unwrap();
    assert_eq!(found.passes.iter().map(|pass| (pass.best, pass.value)).collect::<Vec<_>>(), [(1, 4.0), (0, 5.0)]);
    assert_eq!(refusal(TEXTBOOK, r#"{"deepen": true}"#), SearchError::NoValue { name: "[…]".into() }.into());
}

#[test]
fn thinking_gives_the_last_pass_that_it_finished() {
    let game = game("garden", "{}");
    let mut stop = |work| if work > 50_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let Ok(Depth::Rounds(depth)) = game.deepest_pass(Some(&mut stop)) else { panic!("a maze counts rounds") };
    let nodes = |depth| {
        Game::new("garden", Options { depth: Some(depth), deepen: true, ..Options::default() })
            .unwrap()
            .decide()
            .unwrap()
            .nodes
    };
    assert!(nodes(depth) < 55_000 && nodes(depth + 1) > 50_000);
}

#[test]
fn what_cannot_remember_says_so() {
    let kind = crate::games::tree::PROFILE.kind;
    assert_eq!(refusal(TEXTBOOK, r#"{"table": true}"#), Setting::Table.does_not_apply_to(kind).into());
    assert_eq!(refusal("bounds=0..9 [1, 2]", r#"{"deepen": true}"#), SettingError::NoDeepeningHere.into());
    assert_eq!(refusal("fork", r#"{"agent": "mcts", "table": true}"#), SettingError::NothingToRemember.into());
    assert_eq!(
        refusal("garden", r#"{"deepen": true, "maxNodes": 20}"#),
        SearchError::BudgetSpent { budget: 20 }.into()
    );
    assert_eq!(refusal("garden", r#"{"table": true, "eval": "0 / 0"}"#), SearchError::EvaluationNan.into());
}
