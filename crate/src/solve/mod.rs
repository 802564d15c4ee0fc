//! What a search does for every value of a tree's unknowns.
//!
//! The search itself is run, on numbers that are lines in the unknown. Each comparison tells how far its answer holds,
//! so one run covers a whole stretch of the number line, and the next starts where that ends.

pub mod answer;
pub mod number_line;
mod question;
mod solution;
mod solver;
mod span;
pub mod survey;
#[cfg(test)]
mod tests;
mod traced;

pub use question::{AnswerSet, Question, QuestionKind};
pub use solution::Solution;
pub use solver::Solver;
pub use span::Span;
