//! The history of a Monte Carlo search.

use proptest::prelude::*;

use super::deepening::look_at;
use super::{from_a_worker, searched};
use crate::history::{END, HistoryKind, MctsHistory, Status, StepKind, Truncation};
use crate::search::Turn;
use crate::search::mcts::ROOT;
use crate::testing::*;
use crate::{Agent, Options, story};

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn each_playout_follows_the_textbook(
        source in prop_oneof![any_maze(), any_board_game(), any_tree(&["(", "min(", "chance("])],
        exploration in prop::sample::select(&[0.0, 0.5, 2.0]),
        share in 0.0..1.0f64,
    ) {
        let history = searched(&source, Options { agent: Some(Agent::Mcts), playouts: 40, exploration, ..Options::default() });
        let HistoryKind::Mcts(mcts) = history.kind() else { panic!("it has playouts") };
        for number in 1..=mcts.result.playouts.len() {
            let step = MctsHistory::step_of(number, StepKind::Select);
            let playout_step = mcts.playout_step(step).unwrap();
            for (depth, &index) in playout_step.selected().iter().enumerate() {
                let facts = history.facts(&playout_step.path[..depth], step).unwrap();
                if facts.turn == Turn::Chance {
                    continue;
                }
                let parent = mcts.find(&playout_step.path[..depth]).unwrap();
                let ucb1 = |&child: &u32| {
                    let (own, visits) = (mcts.score(child, step), f64::from(mcts.score(parent, step).visits));
                    own.wins / f64::from(own.visits) + exploration * (visits.ln() / f64::from(own.visits)).sqrt()
                };
                let sums: Vec<f64> = mcts.children(parent, step).iter().map(ucb1).collect();
                prop_assert_eq!(sums.len(), facts.moves);
                prop_assert!(sums.iter().all(|&sum| sum <= sums[index as usize] + 1e-12));
            }
            let status = |step| history.node(&playout_step.path, step).unwrap().status;
            prop_assert_eq!((status(step) == Status::Unvisited, status(step + 1)), (playout_step.expands, Status::Active));
            prop_assert_eq!(history.facts(&playout_step.end(), step).unwrap().moves, 0);
            prop_assert_eq!(history.context().explorer.evaluate(&playout_step.end()), Some(playout_step.playout.evaluation));
            prop_assert_eq!([2, 3].map(|phase| mcts.score(ROOT, step + phase).visits as usize), [number - 1, number]);
        }
        let last = history.last_step();
        for node in 0..mcts.tree().0.len() as u32 {
            prop_assert_eq!(mcts.score(node, last - 1), mcts.score(node, last));
        }
        prop_assert_eq!(history.call_stack(last - 1).stats, history.stats());
        look_at(&*history, (share * last as f64) as u64);
        story::of(&*history).tour().unwrap().into_iter().for_each(|step| look_at(&*history, step));
    }
}

#[test]
fn a_node_counts_the_wins_of_the_player_who_moved_there() {
    let history = history("nim 2 take=1", r#"{"agent": "mcts", "playouts": 5}"#);
    let labels = [&[][..], &[0], &[0, 0]].map(|path| history.node(path, END).unwrap().label);
    assert_eq!((labels, history.value()), (["0/5", "0/5", "4/4"].map(String::from), Some(0.0)));
}

#[test]
fn too_many_playouts_to_log_still_give_the_whole_tree_at_the_end() {
    let game = game("tictactoe", r#"{"agent": "mcts", "playouts": 30000}"#);
    let ((history, _), decision) = (from_a_worker(&game, &crate::scene::SearchRole::Main), game.decide().unwrap());
    assert_eq!((history.truncation(), history.last_step()), (Some(Truncation::FirstPlayouts(10_000)), 40_001));
    assert_eq!((history.action(), history.value()), (decision.action, Some(decision.value)));
    assert_eq!((history.stats().nodes, history.stats().leaves), (decision.nodes, 30_000));
    assert!(history.node(&[], END).unwrap().label.ends_with("/30000"));
    [40_000, 40_001].into_iter().for_each(|step| look_at(&*history, step));
}
