//! Exercises, grading, the catalogue of mistakes, the course's autograder, and diagnosis.

pub mod check;
pub mod diagnose;
pub mod exercise;
pub mod files;
mod game_test;
pub mod grade;
mod mistakes;
#[cfg(test)]
mod tests;
pub mod tree_test;

pub use mistakes::{Mistake, first_difference};
