//! Playing Pacman: agents, ghosts, random numbers, evaluation formulas and tournaments.

mod agent;
mod features;
pub mod formula;
mod ghosts;
mod random;
pub mod standings;

pub use agent::{Player, Recording, Strategy};
pub use features::Feature;
pub use ghosts::{Ghost, draw_ghost_move};
pub use random::{Random, Seed};
