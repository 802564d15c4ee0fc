//! What a node's children prove about its true value, whatever the search makes of them.

use std::collections::HashSet;

use super::Facts;
use crate::search::{Interval, Knowledge, Standing, Turn, Window};

pub struct Evidence {
    turn: Turn,
    moves: usize,
    seen: HashSet<u32>,
    /// The best of the children seen, or their weighted sum.
    combined: Interval,
    /// What a chance node's sum is divided by.
    divisor: f64,
}

impl Evidence {
    pub fn new(node: &Facts) -> Evidence {
        let combined = Interval::exactly(Standing::at_entry(node.turn, Window::OPEN, 0).value);
        Evidence { turn: node.turn, moves: node.moves, seen: HashSet::new(), combined, divisor: node.moves as f64 }
    }

    /// A child that comes twice counts as it did the first time.
    pub fn add(&mut self, index: u32, probability: Option<f64>, child: Interval) {
        if !self.seen.insert(index) {
            return;
        }
        self.combined = match self.turn {
            Turn::Chance => self.combined.plus(probability.unwrap_or(1.0), child),
            turn => self.combined.best_for(turn, child),
        };
        if probability.is_some() {
            self.divisor = 1.0;
        }
    }

    pub fn known(&self) -> Interval {
        match (self.turn, self.seen.len() == self.moves) {
            _ if self.seen.is_empty() => Interval::UNKNOWN,
            (Turn::Chance, true) => self.combined.divided(self.divisor),
            (Turn::Chance, false) => Interval::UNKNOWN,
            (_, true) => self.combined,
            (turn, false) => self.combined.unfinished_for(turn),
        }
    }
}
