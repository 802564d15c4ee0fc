//! Searches that read like the textbook, and tell a sink all that they do.

mod alpha_beta;
mod events;
mod hooks;
mod max_n;
mod ordering;
mod star1;
mod summary;
mod walk;

pub use events::{EarlierVisit, Event, HitKind, NodeNumber, ROOT, Sink, TableHit, Value};
pub use hooks::{AlphaBetaHooks, Call, Correct};
pub(super) use ordering::ordered_moves;
pub use star1::{Number, Source, star1};
pub use summary::Summary;

use super::{Rules, SearchSpec, Turn};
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
    /// Refuses a chance move whose probability depends on an unknown that has no value.
    fn require_probability(&self, index: u32) -> Result<(), SearchError>;
    fn rules(&self) -> Rules;
    fn make(&mut self, index: u32);
    /// Takes back the last move made.
    fn unmake(&mut self);
    fn evaluate(&mut self) -> Result<f64, SearchError>;
    /// What each player gets, in a game of several.
    fn utilities(&mut self) -> Result<Vec<f64>, SearchError>;
}

/// Runs the search that the game's rules call for. Only alpha-beta has habits.
pub fn search<C: Cursor + ?Sized>(
    game: &mut C,
    spec: &SearchSpec,
    hooks: &dyn AlphaBetaHooks,
    sink: &mut dyn Sink<C>,
) -> Result<Value, SearchError> {
    match game.rules() {
        rules if rules.are_ordinary() => alpha_beta::alpha_beta(game, spec, hooks, sink).map(Value::Number),
        Rules { players: Some(_), .. } => max_n::max_n(game, spec, sink).map(Value::PerPlayer),
        _ => star1(game, spec, &star1::AsGiven, sink).map(|value| Value::Number(value.0)),
    }
}
