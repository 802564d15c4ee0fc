//! The local variables of one call of a depth-first search.

use serde::{Deserialize, Serialize};

use super::{Turn, Window};

/// A node's variables after it has taken in a child's value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeState {
    /// v: the best value so far, or the running sum at a chance node.
    pub value: f64,
    pub window: Window,
    /// The index of the best move so far.
    pub best: u32,
    /// Whether the cut test passed, even with nothing left to skip.
    pub cut: bool,
}

impl NodeState {
    /// The state before any child has returned. `first` is the move that will be tried first.
    #[inline(always)]
    pub fn at_entry(turn: Turn, window: Window, first: u32) -> NodeState {
        let value = match turn {
            Turn::Max => f64::NEG_INFINITY,
            Turn::Min => f64::INFINITY,
            Turn::Chance => 0.0,
        };
        NodeState { value, window, best: first, cut: false }
    }
}
