//! The rules of each game.

pub mod pacman;
pub mod tictactoe;
pub mod tree;
