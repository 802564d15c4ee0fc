//! Course files that cannot be used, and exercises that cannot be made.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CourseError {
    #[error("the file has no “{key}”")]
    MissingKey { key: String },
    #[error("the file “{name}” is needed too")]
    MissingFile { name: String },
    /// `class` holds the text that was not recognised. `key` names its field, unless that is the `class` field.
    #[error("{}", match .key {
        None => format!("tests of the kind “{}” are not about game-tree search", .class),
        Some(OtherKey::Agent) => format!("the agent “{}” is not known: its name has none of AlphaBeta, Expectimax and Minimax", .class),
        Some(OtherKey::PacmanParams) => "a test with “pacmanParams” runs pacman.py itself, which prunelab does not do".into(),
    })]
    OtherTest {
        class: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        key: Option<OtherKey>,
    },
    #[error("the log names no test; paste the autograder's lines that start with ***")]
    NoTestsInLog,
    #[error("the log names tests whose files are missing, such as {name}; supply the course's test_cases folder")]
    TestsNeeded { name: String },
}

/// The field that keeps a test from running here, though the test may well be about search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OtherKey {
    Agent,
    PacmanParams,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ExerciseError {
    #[error("no tree of this shape can meet the demands: {why}")]
    Impossible { why: Impossibility },
    #[error("no further tree met the demands in {tries} tries; ask for less, or for a larger tree")]
    NoExercise { tries: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Impossibility {
    #[error("it is too shallow for a deep cutoff")]
    TooShallow,
    #[error("it cannot prune that number of leaves")]
    PrunedOutOfReach,
    #[error("some of them go only with the plain question")]
    OtherQuestion,
}
