//! The single lines of alpha-beta. [`Correct`] has each as it should be; a student's mistake replaces one.

use super::Mover;
use crate::search::{Arithmetic, Cutoff, NodeState, Turn, Window};

/// One call of the search on an inner node, with its local variables.
pub struct Call {
    /// Plies below the root.
    pub depth: u32,
    pub turn: Turn,
    /// Whether the mover is the last one before MAX moves again.
    pub ends_round: bool,
    pub state: NodeState,
}

pub trait AlphaBetaHooks {
    /// Who is taken to move `depth` plies down, where the game says `mover`.
    fn mover(&self, mover: Mover, depth: u32) -> Mover;
    /// Whether a finished game is a leaf.
    fn stops_when_over(&self) -> bool;
    /// Whether all of a node's successors are generated before the first is searched.
    fn generates_ahead(&self) -> bool;
    fn window_for_child(&self, call: &Call) -> Window;
    /// Takes in what the move `index` returned.
    fn take(&self, call: &mut Call, index: u32, returned: f64);
    fn cuts(&self, call: &Call, cutoff: Cutoff) -> bool;
    fn tighten(&self, call: &mut Call);
    fn add_share(&self, arithmetic: Arithmetic, sum: f64, weight: f64, returned: f64) -> f64;
    fn divide(&self, arithmetic: Arithmetic, sum: f64, divisor: f64) -> f64;
}

/// It shares none of these lines with the fast search, which is tested against it.
pub struct Correct;

impl AlphaBetaHooks for Correct {
    fn mover(&self, mover: Mover, _depth: u32) -> Mover {
        mover
    }

    fn stops_when_over(&self) -> bool {
        true
    }

    fn generates_ahead(&self) -> bool {
        false
    }

    fn window_for_child(&self, call: &Call) -> Window {
        call.state.window
    }

    /// v ← max(v, x), or min. Among equal moves the first stays.
    fn take(&self, call: &mut Call, index: u32, returned: f64) {
        let v = call.state.value;
        let is_better = if call.turn == Turn::Max { returned > v } else { returned < v };
        if is_better {
            call.state.value = returned;
            call.state.best = index;
        }
    }

    fn cuts(&self, call: &Call, cutoff: Cutoff) -> bool {
        let v = call.state.value;
        let Window { alpha, beta } = call.state.window;
        match (call.turn, cutoff) {
            (Turn::Max, Cutoff::Strict) => v > beta,
            (Turn::Max, _) => v >= beta,
            (_, Cutoff::Strict) => v < alpha,
            (_, _) => v <= alpha,
        }
    }

    /// α ← max(α, v), or β ← min(β, v).
    fn tighten(&self, call: &mut Call) {
        let NodeState { value, window, .. } = &mut call.state;
        if call.turn == Turn::Max {
            window.alpha = window.alpha.max(*value);
        } else {
            window.beta = window.beta.min(*value);
        }
    }

    fn add_share(&self, arithmetic: Arithmetic, sum: f64, weight: f64, returned: f64) -> f64 {
        arithmetic.add_share(sum, weight, returned)
    }

    fn divide(&self, arithmetic: Arithmetic, sum: f64, divisor: f64) -> f64 {
        arithmetic.divide(sum, divisor)
    }
}
