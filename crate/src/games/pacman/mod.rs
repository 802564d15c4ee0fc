//! The Pacman of UC Berkeley's CS188 multi-agent project.

mod direction;
mod maze;
mod rules;
mod snapshot;

pub use direction::{Direction, MoveOrder};
pub use maze::{Cell, Layout, Maze, Spot};
pub use rules::{Agent, Outcome, Pacman, Score};
pub use snapshot::Snapshot;
