//! Why the course's autograder might fail a right agent on a test that passes here.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::flaws::Flaw;
use super::rounding::decides_the_move;
use crate::formats::test_file::TreeTest;
use crate::games::tree::ROOT;
use crate::problem::Result;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Hazard {
    #[error("the course would reject this test: {flaw}")]
    Rejected { flaw: Flaw },
    #[error("a right agent may fail this test: the best moves' averages tie, so its rounding decides the move")]
    TiedAverages,
    #[error("a right agent may fail this test: every move is worth −∞, so the usual loop chooses none")]
    Hopeless,
}

/// What the tree itself leaves to chance, however its files are written.
pub fn of_search(test: &TreeTest) -> Result<Vec<Hazard>> {
    let has_moves = !test.tree[ROOT].children.is_empty();
    let is_hopeless = has_moves && test.history(&[])?.value() == Some(f64::NEG_INFINITY);
    let hazards = [is_hopeless.then_some(Hazard::Hopeless), decides_the_move(test).then_some(Hazard::TiedAverages)];
    Ok(hazards.into_iter().flatten().collect())
}
