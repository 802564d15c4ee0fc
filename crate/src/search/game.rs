//! The whole contract between a game and the search.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    #[default]
    Max,
    Min,
    Chance,
}

/// A position that moves can be made on and taken back from.
pub trait Game {
    type Move: Copy;
    type Moves: ExactSizeIterator<Item = Self::Move>;
    type Undo;

    /// A search this shallow takes about a millisecond at most, from any position.
    fn shallow_plies(&self) -> u32;
    fn turn(&self) -> Turn;
    fn is_over(&self) -> bool;
    /// The moves in their given order: at least one, unless the game is over.
    fn moves(&self) -> Self::Moves;
    fn make(&mut self, choice: Self::Move) -> Self::Undo;
    fn unmake(&mut self, undo: Self::Undo);

    /// The probability of a chance move, where the moves are not equally likely.
    fn probability(&self, _choice: Self::Move) -> Option<f64> {
        None
    }

    /// Whether the mover is the last one before MAX moves again.
    fn ends_round(&self) -> bool {
        self.turn() != Turn::Max
    }
}

/// What a position is worth to MAX. NaN stops the search with an error.
pub trait Evaluation<G> {
    /// Whether it is so quick that a copy of the search for each common set of rules is worth its size.
    const QUICK: bool = false;

    fn evaluate(&mut self, game: &G) -> f64;

    /// The name of the position that had no value, when that is why `evaluate` gave NaN.
    fn unvalued(&self) -> Option<String> {
        None
    }
}

/// What can be said about a position without searching it.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub turn: Turn,
    /// The mover's number within its round; MAX is 0.
    pub agent: u8,
    pub over: bool,
    pub moves: usize,
    /// The label of the move that led here.
    pub action: Option<String>,
    pub probability: Option<f64>,
    pub name: Option<String>,
    /// A value that the user wrote, and so knows before any search.
    pub written: Option<f64>,
    /// The nine cells of a tic-tac-toe board.
    pub board: Option<String>,
}

/// A game whose positions and moves can be shown to people.
pub trait Describe: Game {
    /// The name by which a legal move is typed and reported.
    fn move_name(&self, choice: Self::Move) -> String;

    /// What is written on the move's edge.
    fn move_label(&self, choice: Self::Move) -> Option<String> {
        Some(self.move_name(choice))
    }

    /// Adds what is particular to this game.
    fn describe(&self, facts: &mut Facts);
}
