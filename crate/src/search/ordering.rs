//! Move ordering: a stable sort that depends only on the position and the remaining depth.

use std::cmp::Ordering;

use super::{Algorithm, Cutoff, Method, Order, Turn};

#[derive(Clone, Copy)]
pub struct Ranked {
    /// NaN where the position has no evaluation.
    pub worth: f64,
    pub index: u32,
}

impl Method {
    /// The search that rates a move of a node with `plies` left, and the plies that it looks past the move.
    pub(super) fn look_ahead(self, plies: u32) -> (Method, u32) {
        let algorithm = if self.algorithm == Algorithm::Expectimax { self.algorithm } else { Algorithm::AlphaBeta };
        (Method::new(algorithm, Cutoff::Inclusive, Order::Given), if self.order == Order::Eval { 0 } else { plies - 1 })
    }

    /// Sorts the moves so that the one to try first comes last, ready to be popped.
    pub(super) fn stack_up(self, turn: Turn, moves: &mut [Ranked]) {
        if self.order == Order::RightToLeft {
            return;
        }
        // A typed tree's inner nodes have no evaluation, so such a layer keeps its given order.
        let comparable = moves.iter().all(|ranked| !ranked.worth.is_nan());
        let highest_first = self.order.puts_highest_first(turn);
        moves.sort_by(|a, b| {
            let rising = a.worth.partial_cmp(&b.worth).filter(|_| comparable).unwrap_or(Ordering::Equal);
            let by_worth = if highest_first { rising } else { rising.reverse() };
            by_worth.then(b.index.cmp(&a.index))
        });
    }
}
