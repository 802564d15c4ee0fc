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
    #[error("tests of the kind “{class}” are not about game-tree search")]
    OtherTest { class: String },
    #[error("the log names no test; paste the autograder's lines that start with ***")]
    NoTestsInLog,
    #[error("the log names tests whose files are missing, such as {name}; supply the course's test_cases folder")]
    TestsNeeded { name: String },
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
