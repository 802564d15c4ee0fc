//! The whole state, and the one place that picks a game at run time.

pub mod analysis;
mod board;
pub mod edit;
mod game;
pub mod mazes;
mod options;
pub mod saved;
mod searching;
#[cfg(test)]
mod tests;
pub mod tournament;

pub use game::Game;
pub use options::{Agent, Options, Rival, Side};
pub use searching::{Decision, Part};
