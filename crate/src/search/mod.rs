//! The searches. They know no game.
//!
//! `fast` is tuned, and only ever right. `plain` reads like the textbook, tells all that it does, and can be varied.
//! `deepening` adds deepening and a table, and `mcts` samples.

mod count;
pub mod deepening;
pub mod fast;
mod forecast;
mod interval;
pub mod mcts;
mod meter;
mod method;
mod ordering;
pub mod plain;
mod rules;
mod spec;
mod state;
#[cfg(test)]
mod tests;
pub mod transposition;

use bytemuck::{Pod, Zeroable};
pub use count::count;
pub use forecast::exceeds_budget;
pub use interval::{Interval, Knowledge, Window};
pub use meter::Progress;
pub use method::{Algorithm, Cutoff, Method, Order};
pub use rules::{Arithmetic, Rules};
pub use spec::{IterativeOptions, MctsOptions, Reward, SearchKind};
pub use state::{Evaluation, GameState, Turn};

/// One search to run.
#[derive(Clone, Copy, Debug)]
pub struct SearchSpec {
    pub method: Method,
    pub kind: SearchKind,
    pub plies: u32,
    pub window: Window,
    /// The most work allowed: nodes, plus the nodes that ordering looks at.
    pub budget: u64,
}

impl SearchSpec {
    pub fn new(method: Method, plies: u32, budget: u64) -> SearchSpec {
        SearchSpec { method, kind: SearchKind::OnePass, plies, window: Window::OPEN, budget }
    }
}

/// Running totals since a search began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Tally {
    pub nodes: u64,
    pub leaves: u64,
    /// Cuts that skipped something.
    pub prunings: u64,
    /// The moves that they skipped.
    pub skipped: u64,
}

impl Tally {
    #[inline(always)]
    pub fn count_cut(&mut self, skipped: usize) {
        self.prunings += u64::from(skipped > 0);
        self.skipped += skipped as u64;
    }

    pub fn plus(self, more: Tally) -> Tally {
        Tally {
            nodes: self.nodes + more.nodes,
            leaves: self.leaves + more.leaves,
            prunings: self.prunings + more.prunings,
            skipped: self.skipped + more.skipped,
        }
    }

    pub fn since(self, earlier: Tally) -> Tally {
        Tally {
            nodes: self.nodes - earlier.nodes,
            leaves: self.leaves - earlier.leaves,
            prunings: self.prunings - earlier.prunings,
            skipped: self.skipped - earlier.skipped,
        }
    }
}

/// Where a node stands after taking in a child's value.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Before any child has returned. `first` is the move that will be tried first.
    pub fn at_entry(turn: Turn, window: Window, first: u32) -> NodeState {
        let value = match turn {
            Turn::Max => f64::NEG_INFINITY,
            Turn::Min => f64::INFINITY,
            Turn::Chance => 0.0,
        };
        NodeState { value, window, best: first, cut: false }
    }
}
