//! Why the course's autograder might fail a right agent on a test that passes here.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::test_lint::TestLint;
use crate::display::worded::Worded;
use crate::formats::test_file::TreeTest;
use crate::games::tree::{NodeId, ROOT};
use crate::problem::Result;
use crate::search::Algorithm;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum FalseFailure {
    #[error("the course would reject this test: {lint}")]
    Rejected { lint: TestLint },
    #[error("a right agent may fail this test: the best moves' averages tie, so its rounding decides the move")]
    TiedAverages,
    #[error("a right agent may fail this test: every move is worth −∞, so the usual loop chooses none")]
    EveryMoveLoses,
}

/// The false failures that come from the tree's values. `test_lint` finds those that come from the files' text.
pub fn of_search(test: &TreeTest) -> Result<Vec<Worded<FalseFailure>>> {
    let has_moves = !test.tree[ROOT].children.is_empty();
    let every_move_loses = has_moves && test.history(&[])?.value() == Some(f64::NEG_INFINITY);
    let found = [
        every_move_loses.then_some(FalseFailure::EveryMoveLoses),
        rounding_decides_the_move(test).then_some(FalseFailure::TiedAverages),
    ];
    Ok(found.into_iter().flatten().map(Worded::from).collect())
}

type Averaging = fn(&[f64]) -> f64;

/// Right expectimax agents average in different ways, and floats round differently in each.
const AVERAGES: [Averaging; 4] = [
    |values| values.iter().sum::<f64>() / values.len() as f64,
    |values| values.iter().sum::<f64>() * (1.0 / values.len() as f64),
    |values| values.iter().map(|value| value / values.len() as f64).sum(),
    |values| values.iter().map(|value| value * (1.0 / values.len() as f64)).sum(),
];

/// Values whose relative difference is this small may be equal on paper.
const NEAR: f64 = 1e-12;

/// Whether the root's best moves tie on paper, but not in every way of averaging.
fn rounding_decides_the_move(test: &TreeTest) -> bool {
    if test.algorithm != Algorithm::Expectimax {
        return false;
    }
    let in_each_way = |&child: &NodeId| AVERAGES.map(|average| value(test, child, 1, average));
    let moves: Vec<[f64; 4]> = test.tree[ROOT].children.iter().map(in_each_way).collect();
    let best = moves.iter().map(|values| values[0]).fold(f64::NEG_INFINITY, f64::max);
    let is_near = |values: &&[f64; 4]| best.is_finite() && best - values[0] <= NEAR * best.abs().max(1.0);
    let tied: Vec<&[f64; 4]> = moves.iter().filter(is_near).collect();
    // Moves whose values agree in every way stay tied, and the first is chosen.
    tied.iter().any(|values| *values != tied[0])
}

fn value(test: &TreeTest, id: NodeId, depth: u32, average: Averaging) -> f64 {
    let node = &test.tree[id];
    if depth == test.plies() || node.ends_game || node.children.is_empty() {
        return node.value.unwrap_or(f64::NAN);
    }
    let values: Vec<f64> = node.children.iter().map(|&child| value(test, child, depth + 1, average)).collect();
    if depth.is_multiple_of(test.round()) {
        values.into_iter().fold(f64::NEG_INFINITY, f64::max)
    } else {
        average(&values)
    }
}
