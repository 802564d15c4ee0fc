//! Playing games: the one loop that makes moves, and what a series of games adds up to.

mod playthrough;
pub mod standings;
mod strategy;

pub use playthrough::Playthrough;
pub use standings::Recording;
pub use strategy::Strategy;
