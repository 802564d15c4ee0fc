//! The histories of searches with deepening or a table.

use proptest::prelude::*;

use super::{from_a_worker, searched};
use crate::figure::{self, Figure, Request, Style, View};
use crate::history::{END, History, Status, StepKind, Truncation};
use crate::problem::SearchError;
use crate::scene::SearchRole;
use crate::search::plain::HitKind;
use crate::testing::*;
use crate::{Agent, Game, Options, story};

/// All that the page asks about a step.
pub(super) fn look_at(history: &dyn History, step: u64) {
    let view = View { step: Some(step), ..View::default() };
    let style = Style { frame: Some((690.0, 440.0)), ..Style::default() };
    let figure = Figure::new(&Request::new(history, &view, &style)).unwrap();
    assert!(!story::of(history).about_step(step).unwrap().is_empty());
    assert!(!story::of(history).pseudocode(step).unwrap().is_empty());
    story::of(history).board_overlay(step, None).unwrap();
    for node in &figure.nodes {
        assert!(!story::of(history).about_node(&node.path, step, None).unwrap().is_empty());
        story::of(history).board_overlay(step, Some(&node.path)).unwrap();
    }
    figure::of(history).map(step);
}

fn position(history: &dyn History, path: &[u32]) -> String {
    let json = history.context().explorer.at(&[], |board| serde_json::to_value(board.state().position(path).unwrap()));
    let mut position = json.unwrap().unwrap();
    if let Some(fields) = position.as_object_mut().filter(|fields| fields.contains_key("trail")) {
        fields.remove("trail");
        fields["agents"][0]["heading"].take();
    }
    position.to_string()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn labels_are_true_and_hits_point_to_the_same_position(
        source in prop_oneof![any_maze(), any_board_game()],
        agent in prop::sample::select(&[Agent::Alphabeta, Agent::Alphabeta, Agent::Minimax, Agent::Expectimax]),
        (deepen, table) in prop::sample::select(&[(true, false), (false, true), (true, true)]),
        cutoff in any_cutoff(),
        order in any_order(),
        share in 0.0..1.0f64,
    ) {
        let plies = Some(if source.starts_with(['%', 'n']) { 6 } else { 4 });
        let options = Options { agent: Some(agent), plies, cutoff, order, deepen, table, ..Options::default() };
        let game = Game::lenient(&source, options).unwrap();
        let (history, decision) = (main_history(&game), game.decide().unwrap());
        prop_assert_eq!((history.action(), history.value()), (decision.action, Some(decision.value)));
        prop_assert_eq!((history.stats().nodes, history.stats().leaves), (decision.nodes, decision.leaves));

        let agent = Some(if agent == Agent::Expectimax { agent } else { Agent::Minimax });
        let whole = searched(&source, Options { agent, plies: Some(history.plies(END)), order, ..Options::default() });
        for path in history.visited() {
            let (known, truth) = (history.node(&path, END).unwrap().known, whole.node(&path, END).unwrap().returned.unwrap());
            prop_assert!(known.low <= truth && truth <= known.high, "{path:?}: {known:?} for {truth}");
        }
        prop_assert_eq!(history.table_hits().map(|hits| hits.logged.len() as u64 == hits.count), table.then_some(true));
        for hit in history.table_hits().into_iter().flat_map(|hits| &hits.logged) {
            let step = history.seek(hit.step).unwrap();
            let table_hit = history.table_hit(&step.node().path, hit.step).unwrap();
            let earlier = table_hit.earlier.unwrap();
            prop_assert_eq!((step.kind, table_hit.kind == HitKind::Value), (StepKind::TableHit, table_hit.known.low == table_hit.known.high));
            prop_assert_eq!(position(&*history, &earlier.path), position(&*history, &step.node().path));
            let then = history.node(&earlier.path, history.passes().nth(earlier.pass).unwrap().last_step).unwrap();
            prop_assert!(then.steps.unwrap().1 < hit.step && [table_hit.known.low, table_hit.known.high].contains(&then.returned.unwrap()));
        }
        look_at(&*history, (share * history.last_step() as f64) as u64);
        story::of(&*history).tour().unwrap().into_iter().for_each(|step| look_at(&*history, step));
    }

    #[test]
    fn each_pass_starts_down_the_last_ones_best_line(source in prop_oneof![any_maze(), any_board_game()], cutoff in any_cutoff()) {
        let history = searched(&source, Options { plies: Some(5), cutoff, deepen: true, ..Options::default() });
        for pair in history.passes().collect::<Vec<_>>().windows(2) {
            let line = history.end_of_principal_variation(&[], pair[0].last_step);
            prop_assert_eq!(history.call_stack(pair[1].first_step + line.len() as u64).calls.pop(), Some(line));
        }
    }
}

#[test]
fn what_lies_below_a_hit_is_never_searched() {
    let history = history("nim 1 1 1", r#"{"agent": "minimax", "table": true}"#);
    let hit = history.table_hits().unwrap().logged[0].step;
    assert_eq!(history.seek(hit).unwrap().node().path, [1, 0]);
    assert_eq!(history.table_hit(&[1, 0], hit).unwrap().earlier.unwrap().path, [0, 0]);
    assert_eq!(
        [hit - 1, hit].map(|step| history.node(&[1, 0, 0], step).unwrap().status),
        [Status::Unvisited, Status::Pruned]
    );
    assert_eq!((history.end_of_variation(&[1], END), history.whole_variation(&[1], END)), (vec![1, 0], vec![1, 0, 0]));
}

#[test]
fn a_search_too_large_to_log_keeps_the_top_of_every_pass() {
    let game = game("connect4", r#"{"plies": 10, "deepen": true, "table": true}"#);
    let ((history, _), decision) = (from_a_worker(&game, &SearchRole::Main), game.decide().unwrap());
    let Some(Truncation::TopPlies(logged)) = history.truncation() else { panic!("it is logged whole") };
    assert!(history.last_step() < decision.nodes / 4 && history.passes().count() == 10);
    assert_eq!((history.action(), history.value()), (decision.action, Some(decision.value)));
    assert_eq!((history.stats().nodes, history.stats().leaves), (decision.nodes, decision.leaves));

    let deepest = history.end_of_principal_variation(&[], END);
    assert_eq!(deepest.len(), logged as usize);
    assert_eq!(history.children(&deepest, END), Err(SearchError::NotLogged.into()));
    let mut step = history.pass(END).first_step;
    for _ in 0..50 {
        let next = history.nearest_cut(step, true).unwrap();
        assert!((1..7).contains(&history.seek(next).unwrap().cut.unwrap().skipped));
        assert!(history.nearest_cut(next, false).unwrap() <= step);
        look_at(&*history, next - 1);
        step = next;
    }
    look_at(&*history, history.last_step());
}
