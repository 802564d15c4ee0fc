//! Questions about the next step of a search.

use serde::Deserialize;
use tsify::Tsify;

use super::grade::{Aspect, Fault, says_value, window_faults};
use crate::history::{History, Step, StepKind};
use crate::label::number;
use crate::problem::{Result, SearchError};
use crate::search::Turn;

/// A student's guess at a step in which a node takes a child's value.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct Prediction {
    /// The node's own value once it has taken the child's, or the bound that this proves.
    pub value: String,
    pub alpha: String,
    pub beta: String,
    pub cut: bool,
}

/// Whether the node that acts has taken its last child, and returns at the next step.
fn is_last_child(step: &Step) -> bool {
    step.node().steps.is_some_and(|(_, returns)| returns == step.index + 1)
}

/// The first step after `step` that is worth predicting. A chance node has no value until it has every child's.
pub fn next_question(history: &dyn History, step: u64) -> Option<u64> {
    let is_worth_asking =
        |step: Step| step.child.is_some() && (step.node().turn != Turn::Chance || is_last_child(&step));
    (step.saturating_add(1)..history.last_step()).find(|&index| history.seek(index).is_ok_and(is_worth_asking))
}

/// The parts of a prediction that are wrong.
pub fn judge(history: &dyn History, index: u64, guess: &Prediction) -> Result<Vec<Fault>> {
    let step = history.seek(index)?;
    let node = step.node();
    let path = &node.path;
    let running = node.running.filter(|_| node.turn != Turn::Chance);
    // What it then returns may be clamped or averaged.
    let returned = if is_last_child(&step) { history.node(path, index + 1)?.returned } else { None };
    let expected = running.or(returned).filter(|_| step.child.is_some()).ok_or(SearchError::NoSuchNode)?;
    let mut faults = Vec::new();
    if !running.into_iter().chain(returned).any(|value| says_value(&guess.value, value, node.known)) {
        faults.push(Fault::new(Aspect::Value, path, index).instead_of(&guess.value, number(expected)));
    }
    faults.extend(window_faults(history, path, index, &guess.alpha, &guess.beta)?);
    if history.scope().job.method.prunes() && guess.cut != (step.kind == StepKind::Cut) {
        faults.push(Fault::new(if guess.cut { Aspect::WrongCut } else { Aspect::MissedCut }, path, index));
    }
    Ok(faults)
}
