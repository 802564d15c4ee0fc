//! Questions about the next step of a search.

use serde::Deserialize;
use tsify::Tsify;

use super::grade::{Aspect, Fault, says, window_faults};
use crate::history::{History, StepKind};
use crate::label::number;
use crate::problem::{Result, SearchError};

/// A student's guess at a step in which a node takes a child's value.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
pub struct Prediction {
    pub returned: String,
    pub alpha: String,
    pub beta: String,
    pub cut: bool,
}

/// The first step after `step` that is worth predicting.
pub fn next_question(history: &dyn History, step: u64) -> Option<u64> {
    let asks = |&index: &u64| history.seek(index).is_ok_and(|step| step.child.is_some());
    (step.saturating_add(1)..history.last_step()).find(asks)
}

/// The parts of a prediction that are wrong.
pub fn judge(history: &dyn History, index: u64, guess: &Prediction) -> Result<Vec<Fault>> {
    let step = history.seek(index)?;
    let path = &step.node().path;
    let returned = step.child.as_ref().and_then(|child| child.returned).ok_or(SearchError::NoSuchNode)?;
    let mut faults = Vec::new();
    if !says(&guess.returned, returned) {
        faults.push(Fault::new(Aspect::Value, path, index).instead_of(&guess.returned, number(returned)));
    }
    faults.extend(window_faults(history, path, index, &guess.alpha, &guess.beta)?);
    if history.scope().job.method.prunes() && guess.cut != (step.kind == StepKind::Cut) {
        faults.push(Fault::new(if guess.cut { Aspect::WrongCut } else { Aspect::MissedCut }, path, index));
    }
    Ok(faults)
}
