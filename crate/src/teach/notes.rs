//! What a diagnosis has to say besides its matches. The command and the page both take the English from here.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use crate::formats::log::CodeLine;

/// A note names this many tests, and counts the rest.
const LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum DiagnosisNote {
    #[error("No mistake in the catalogue, alone or in a pair, reproduces this log.")]
    NoMatch,
    /// Only alpha-beta's game test fails, on its count of states, as a right agent would under this move order.
    #[error(
        "Your agent may be right. Some Python 3 ports list moves in the order {order} yet ship the usual solution file, \
         and correct alpha-beta then fails only the game test, with \"Wrong number of states expanded\". To check, print \
         gameState.getLegalActions(0) at the first turn of that test: the solution file expects West, Stop, East. \
         If you see that order, look for a successor that is generated twice, or moves that your code reorders."
    )]
    MoveOrderPort { order: String },
    /// This follows `MoveOrderPort` if the tree tests that passed would hide such a mistake.
    #[error("Pruning on ties at MAX nodes only gives the same log: check that yours is v > beta, and not v >= beta.")]
    TiesAtMax,
    #[error("None of the failed tests is a tree that can be replayed, so no mistake can be named.")]
    NoTreeFailed,
    #[error("The run ended in an exception, so later tests did not run{}", after_colon(.message))]
    Raised { message: Option<String> },
    /// An exception ended one question, and the others still ran.
    #[error("The question ended in an exception, so its later tests did not run{}", after_colon(.message))]
    QuestionRaised { message: Option<String> },
    /// The agent crashed in one game, and later tests still ran.
    #[error("The agent crashed in {test}{}", after_colon(.message))]
    Crashed { test: String, message: Option<String> },
    /// `test` is none if the whole question timed out.
    #[error(
        "The agent ran out of time{}. Look for a loop that never ends, or a search that goes too deep.",
        .test.as_ref().map_or(", so the question's later tests did not run".into(), |test| format!(" in {test}"))
    )]
    TimedOut { test: Option<String> },
    #[error("{method} is not written yet, or still reaches util.raiseNotDefined().")]
    Unwritten { method: String },
    #[error("The log holds {runs} runs. Only the last run of each question is judged.")]
    SeveralRuns { runs: usize },
    #[error("The log is cut short; only what it shows was used.")]
    CutShort,
    #[error("Left out, as their files are missing: {}", listed(.tests))]
    Missing { tests: Vec<String> },
    /// The files of these tests do not give the nodes that the log calls correct.
    #[error("Left out, as the log was made with other files: {}", listed(.tests))]
    OtherEdition { tests: Vec<String> },
}

fn after_colon(message: &Option<String>) -> String {
    message.as_ref().map_or(".".into(), |message| format!(": {message}"))
}

fn listed(tests: &[String]) -> String {
    match tests.split_at_checked(LISTED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(" "), rest.len()),
        _ => tests.join(" "),
    }
}

/// A note with its English, and the question and line that it is about.
#[derive(Debug, Serialize, Tsify)]
pub struct PlacedNote {
    pub facts: DiagnosisNote,
    pub english: String,
    /// This is set only if the log has several questions.
    pub question: Option<String>,
    /// Where the student's code stopped.
    pub line: Option<CodeLine>,
}

impl DiagnosisNote {
    pub fn placed(self, question: Option<&str>, line: Option<CodeLine>) -> PlacedNote {
        PlacedNote { english: self.to_string(), facts: self, question: question.map(String::from), line }
    }
}

/// The evidence for a match.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[error(
    "This reproduces your output on {}.",
    if *.tests == 1 { "the one tree test".into() } else { format!("all {} tree tests", .tests) }
)]
pub struct Reproduction {
    pub tests: usize,
}
