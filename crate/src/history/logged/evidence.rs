//! What a node's children prove about its true value, whatever the search makes of them.

use crate::search::{Interval, Knowledge, Standing, Turn, Window};

pub struct Evidence {
    turn: Turn,
    moves: usize,
    seen: usize,
    /// The best of the children seen, or their weighted sum.
    combined: Interval,
    /// What a chance node's sum is divided by.
    divisor: f64,
}

impl Evidence {
    pub fn new(turn: Turn, moves: usize) -> Evidence {
        let combined = Interval::exactly(Standing::at_entry(turn, Window::OPEN, 0).value);
        Evidence { turn, moves, seen: 0, combined, divisor: moves as f64 }
    }

    /// Each child is added once at most.
    pub fn add(&mut self, probability: Option<f64>, child: Interval) {
        self.seen += 1;
        self.combined = match self.turn {
            Turn::Chance => self.combined.plus(probability.unwrap_or(1.0), child),
            turn => self.combined.best_for(turn, child),
        };
        if probability.is_some() {
            self.divisor = 1.0;
        }
    }

    pub fn known(&self) -> Interval {
        match (self.turn, self.seen == self.moves) {
            _ if self.seen == 0 => Interval::UNKNOWN,
            (Turn::Chance, true) => self.combined.divided(self.divisor),
            (Turn::Chance, false) => Interval::UNKNOWN,
            (_, true) => self.combined,
            (turn, false) => self.combined.unfinished_for(turn),
        }
    }
}
