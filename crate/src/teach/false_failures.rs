//! Why the course's autograder might fail a right agent on a test that passes here.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::rounding::rounding_decides_the_move;
use super::test_lint::TestLint;
use crate::formats::test_file::TreeTest;
use crate::games::tree::ROOT;
use crate::problem::Result;
use crate::worded::Worded;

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
