//! A search's pseudocode, with the lines that a step runs.

pub mod depth_first;
pub mod line;
pub mod mcts;
