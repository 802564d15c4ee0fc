//! Searches that read like the textbook, and tell a sink all that they do.

mod alpha_beta;
mod events;
mod habits;
mod ordering;

pub use alpha_beta::alpha_beta;
pub use events::{Event, NodeNumber, ROOT, Sink, SkipReason, Value};
pub use habits::{Call, Habits, Textbook};

use super::Turn;
use crate::problem::SearchError;

/// Who moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub turn: Turn,
    /// The mover's number within its round; MAX is 0.
    pub seat: u8,
}

/// A game with its evaluation, as a plain search walks it. A move is its index in the given order.
pub trait Cursor {
    fn mover(&self) -> Mover;
    /// Whether the mover is the last one before MAX moves again.
    fn ends_round(&self) -> bool;
    fn is_over(&self) -> bool;
    fn move_count(&self) -> u32;
    /// The probability of a chance move, where the moves are not equally likely.
    fn probability(&self, index: u32) -> Option<f64>;
    fn make(&mut self, index: u32);
    /// Takes back the last move made.
    fn unmake(&mut self);
    fn evaluate(&mut self) -> Result<f64, SearchError>;
}
