//! The rules of each game.

pub mod pacman;
#[cfg(test)]
mod tests;
pub mod tictactoe;
pub mod tree;
