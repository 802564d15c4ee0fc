//! Exercises, grading, the catalogue of mistakes, the course's autograder, and diagnosis.

mod agent_test;
pub mod check;
mod departure;
pub mod diagnose;
mod evidence;
mod exam_trees;
pub mod exercise;
pub mod files;
mod flaws;
mod footprint;
mod game_test;
pub mod grade;
pub mod hazards;
mod mistaken;
mod mistakes;
pub mod predict;
pub mod recorded;
pub mod remarks;
mod rounding;
#[cfg(test)]
mod tests;
pub mod tree_test;

pub use departure::first_departure;
pub use mistaken::with_mistakes;
pub use mistakes::Mistake;
