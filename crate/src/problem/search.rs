//! Searches that cannot be finished.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum SearchError {
    #[error("“{name}” has no value, but the search has to evaluate it; give it one, or search deeper")]
    NoValue { name: String },
    #[error("the search needs the unknown “{name}”; give it a value, such as {name}=1")]
    NeedsUnknown { name: String },
    #[error("the evaluation is NaN (not a number) in some position, as 0 / 0, 0 * inf and inf - inf are")]
    EvaluationNan,
    #[error("a chance node's average is NaN (not a number), since it adds ∞ to −∞")]
    AverageNan,
    #[error("the search needs more than its budget of {budget} nodes; lower the depth or raise the budget")]
    BudgetSpent { budget: u64 },
    #[error("the search was cancelled")]
    Cancelled,
    #[error("there is no such node or step in this search")]
    NoSuchNode,
    #[error("this search is too large to log whole, and that node lies below what was logged")]
    NotLogged,
}
