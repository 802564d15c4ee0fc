//! Every kind of search gives the same history on the page's thread and from a worker, and can be stopped.

use std::ops::ControlFlow;

use super::from_a_worker;
use crate::history::END;
use crate::problem::SearchError;
use crate::scene::{Rival, SearchRole};
use crate::teach::Mistake;
use crate::testing::*;
use crate::{Agent, Game, story};

fn nested(plies: u32, id: u64, opener: &dyn Fn(u32) -> &'static str, leaf: &dyn Fn(u64) -> String) -> String {
    if plies == 0 {
        return leaf(id * 4_099 % 7_919);
    }
    let children: Vec<String> = (1..=3).map(|child| nested(plies - 1, 3 * id + child, opener, leaf)).collect();
    format!("{}({})", opener(plies), children.join(", "))
}

/// Each takes some thousands of nodes, and so has progress to report.
fn every_kind() -> Vec<(&'static str, Game, SearchRole)> {
    let mistaken = Rival { mistakes: vec![Mistake::NeverPrunes], ..Rival::default() };
    let with_chance = nested(8, 0, &|plies| ["max", "chance", "min"][plies as usize % 3], &|n| (n % 10).to_string());
    let typed = nested(8, 0, &|_| "", &|n| n.to_string());
    let of_three = nested(8, 0, &|_| "", &|n| format!("({}, {}, {})", n % 10, n % 7, n % 3));
    vec![
        ("alpha-beta", game("garden", r#"{"depth": 5}"#), SearchRole::Main),
        ("expectimax", game("garden", r#"{"depth": 4, "agent": "expectimax"}"#), SearchRole::Main),
        ("a typed tree", game(&typed, r#"{"order": "worst"}"#), SearchRole::Main),
        ("deepening", game("connect4", r#"{"plies": 5, "deepen": true}"#), SearchRole::Main),
        ("a table", game("tictactoe", r#"{"table": true, "order": "best"}"#), SearchRole::Main),
        ("playouts", game("tictactoe", r#"{"agent": "mcts"}"#), SearchRole::Main),
        ("Star1", game(&format!("bounds=0..9 {with_chance}"), "{}"), SearchRole::Main),
        ("maxⁿ", game(&format!("players=3 {of_three}"), "{}"), SearchRole::Main),
        ("a mistake", game(&typed, "{}"), SearchRole::Rival(mistaken)),
        (
            "a rival",
            game("garden", r#"{"depth": 4}"#),
            SearchRole::Rival(Rival { agent: Some(Agent::Minimax), ..Rival::default() }),
        ),
        ("a peek", game("tictactoe", r#"{"order": "worst"}"#), SearchRole::Peek(vec![1])),
    ]
}

#[test]
fn a_search_from_a_worker_is_the_one_on_the_pages_thread() {
    for (name, game, role) in every_kind() {
        let (here, (there, _)) = (game.history(&role, None).unwrap(), from_a_worker(&game, &role));
        let origin = &here.context().origin;
        assert_eq!((here.last_step(), here.stats()), (there.last_step(), there.stats()), "{name}");
        assert_eq!(here.children(origin, END), there.children(origin, END), "{name}");
        for step in (0..=here.last_step()).step_by(here.last_step() as usize / 50) {
            assert_eq!(here.seek(step), there.seek(step), "{name}");
            assert_eq!(story::of(&*here).about_step(step), story::of(&*there).about_step(step), "{name}");
        }
    }
}

#[test]
fn a_mistake_and_bounds_change_what_comes_from_a_worker() {
    let nodes = |source: &str, json, role| from_a_worker(&game(source, json), &role).0.stats().nodes;
    let mistaken = Rival { mistakes: vec![Mistake::NeverPrunes], ..Rival::default() };
    assert_eq!([SearchRole::Main, SearchRole::Rival(mistaken)].map(|role| nodes(TEXTBOOK, "{}", role)), [10, 12]);
    let tree = "max(8, chance(0, 1, 2))";
    assert_eq!([tree, &format!("bounds=0..9 {tree}")].map(|source| nodes(source, "{}", SearchRole::Main)), [5, 3]);
}

#[test]
fn every_search_reports_its_progress_and_can_be_cancelled() {
    for (name, game, role) in every_kind() {
        let mut reported = 0;
        let mut stop = |work| {
            reported = work;
            ControlFlow::Break(())
        };
        assert_eq!(game.trace(&role, Some(&mut stop)).err(), Some(SearchError::Cancelled.into()), "{name}");
        assert!(reported > 0, "{name}");
    }
}

#[test]
fn solving_can_be_cancelled() {
    let cancelled = Some(SearchError::Cancelled.into());
    let mut stop = |_| ControlFlow::Break(());
    assert_eq!(game("[[3, 5], [?x, 4]]", "{}").solve(None, Some(&mut stop)).err(), cancelled);
    assert_eq!(game("[[?a, ?b], [?c, ?d]]", "{}").survey(Some(&mut stop)).err(), cancelled);
}
