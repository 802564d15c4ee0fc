//! What Monte Carlo search plays.

use crate::problem::{Limited, SearchError, Setting};
use crate::search::{Interval, Reward};
use crate::testing::*;

fn action(source: &str, playouts: u32, seed: u32) -> String {
    let json = format!(r#"{{"agent": "mcts", "playouts": {playouts}, "seed": {seed}}}"#);
    game(source, &json).decide().unwrap().action.unwrap()
}

#[test]
fn it_finds_the_only_good_move_in_every_game() {
    for seed in 0..5 {
        assert_eq!(action("tictactoe XX./.O./...", 1_000, seed), "3");
        assert_eq!(action("connect4 12131", 2_000, seed), "1");
        assert_eq!(action("nim 1 2 4", 3_000, seed), "c1");
        assert_eq!(action("nim 4 take=3 misere", 500, seed), "a3");
        assert_eq!(action("%.P  G%", 500, seed), "West");
        // The second move has the best average, and the worst reply.
        assert_eq!(action("[[5, 6], [0, 20, 20, 20]]", 5_000, seed), "1");
        assert_eq!(action("min(max(5, 6), max(9, 0))", 1_000, seed), "1");
        assert_eq!(action("max(chance(0.1: 10, 0.9: 0), chance(0.9: 6, 0.1: 0))", 1_000, seed), "2");
        assert_eq!(action("players=3 [[(9,0,0), (0,9,0)], [(5,5,0), (6,0,9)]]", 2_000, seed), "2");
    }
}

#[test]
fn a_seed_gives_its_own_playouts_every_time() {
    let decide = |seed| game("connect4", &format!(r#"{{"agent": "mcts", "seed": {seed}}}"#)).decide().unwrap();
    assert_eq!((decide(1), decide(1).leaves), (decide(1), 1_000));
    assert_ne!(decide(1).nodes, decide(2).nodes);
}

#[test]
fn a_replayed_game_goes_on_as_it_did() {
    let json = r#"{"agent": "mcts", "playouts": 30}"#;
    let mut played = game("garden", json);
    (0..4).for_each(|_| played.play.step(None, None).unwrap());
    let mut replayed = game("garden", json);
    replayed.play(played.play.moves()).unwrap();
    assert_eq!(replayed.decide(), played.decide());
}

#[test]
fn a_result_becomes_a_share_of_a_win() {
    assert_eq!([-7.0, 0.0, 100.0].map(|end| Reward::Outcome.share(0.0, end)), [0.0, 0.5, 1.0]);
    let range = Reward::Range(Interval { low: 2.0, high: 6.0 });
    assert_eq!([2.0, 5.0, f64::INFINITY, f64::NEG_INFINITY].map(|end| range.share(0.0, end)), [0.0, 0.75, 1.0, 0.0]);
    let gain = Reward::Gain { rounds: 10, fair: 20.0 };
    assert_eq!([10.0, 30.0, -10.0, f64::INFINITY].map(|end| gain.share(10.0, end)), [0.5, 0.75, 0.25, 1.0]);
    assert_eq!(gain.share(f64::INFINITY, f64::INFINITY), 0.5);
}

#[test]
fn its_settings_are_checked() {
    let refused = |settings| refusal("nim", &format!(r#"{{"agent": "mcts", {settings}}}"#));
    assert_eq!(refused(r#""playouts": 0"#), Setting::Playouts.cannot_be(0).into());
    assert_eq!(refused(r#""playouts": 1000001"#), Limited::Playouts.exceeded().into());
    assert_eq!(refused(r#""exploration": -1"#), Setting::Exploration.cannot_be(-1).into());
    assert_eq!(
        refused(r#""maxNodes": 50"#),
        SearchError::BudgetSpent { budget: 50, remedy: crate::problem::Remedy::Playouts }.into()
    );
}
