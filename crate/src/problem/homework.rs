//! What is wrong with homework, or with what a student handed in.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum HomeworkError {
    #[error("this lesson asks no question, so it cannot be homework")]
    NoQuestions,
    #[error("a student's id has from 1 to {longest} characters")]
    BadStudentId { longest: usize },
    #[error("the hand-in is damaged; it may have been cut short or changed")]
    DamagedHandIn,
    #[error("the hand-in was made by a later release of prunelab")]
    NewerHandIn,
}
