//! What a diagnosis has to say besides its matches. The command and the page both take the English from here.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Remark {
    #[error("No mistake in the catalogue, alone or in a pair, reproduces this log.")]
    NoMatch,
    /// Only alpha-beta's game test fails, on its count, as a right agent does under this move order.
    #[error(
        "Your agent may be right. Some Python 3 ports list moves in the order {order} yet ship the usual solution file, \
         and correct alpha-beta then fails only the game test, with \"Wrong number of states expanded\". To check, print \
         gameState.getLegalActions(0) at the first turn of that test: the solution file expects West, Stop, East. \
         If you see that order, look for a successor that is generated twice, or moves that your code reorders."
    )]
    Port { order: String },
    #[error("None of the failed tests is a tree that can be replayed, so no mistake can be named.")]
    NoTreeFailed,
    #[error("The run ended in an exception, so later tests did not run: {message}")]
    Raised { message: String },
    #[error("The log is cut short; only what it shows was used.")]
    CutShort,
    #[error("Left out, as their files are missing: {}", .tests.join(" "))]
    Missing { tests: Vec<String> },
    /// Their files do not give the log's own "correct" nodes.
    #[error("Left out, as the log was made with other files: {}", .tests.join(" "))]
    OtherEdition { tests: Vec<String> },
}

/// The evidence for a match.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[error("This reproduces your output on all {tests} tree tests.")]
pub struct Reproduction {
    pub tests: usize,
}
