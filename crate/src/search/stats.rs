//! What a search counts as it goes.

use serde::{Deserialize, Serialize};

/// Running totals since a search began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SearchStats {
    pub nodes: u64,
    pub leaves: u64,
    /// Cuts that skipped something.
    pub prunings: u64,
    /// The moves that they skipped.
    pub skipped: u64,
}

impl SearchStats {
    #[inline(always)]
    pub fn count_cut(&mut self, skipped: usize) {
        self.prunings += u64::from(skipped > 0);
        self.skipped += skipped as u64;
    }

    pub fn plus(self, more: SearchStats) -> SearchStats {
        SearchStats {
            nodes: self.nodes + more.nodes,
            leaves: self.leaves + more.leaves,
            prunings: self.prunings + more.prunings,
            skipped: self.skipped + more.skipped,
        }
    }

    pub fn since(self, earlier: SearchStats) -> SearchStats {
        SearchStats {
            nodes: self.nodes - earlier.nodes,
            leaves: self.leaves - earlier.leaves,
            prunings: self.prunings - earlier.prunings,
            skipped: self.skipped - earlier.skipped,
        }
    }
}
