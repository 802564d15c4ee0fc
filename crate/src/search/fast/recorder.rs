//! What the main loop tells of itself, and the recorder that keeps only results.

use serde::{Deserialize, Serialize};

use crate::search::move_picker::{Hints, MovePicker};
use crate::search::transposition::TableEntry;
use crate::search::{Knowledge, NodeState, SearchStats, Window};

/// Hears of each call of the main loop, and keeps what it needs.
pub trait Recorder {
    /// What the search must work out for each node besides its value.
    type Known: Knowledge;
    /// What the recorder holds on to while a call is in progress.
    type Open;

    /// The totals that the search counts on from.
    fn start(&self) -> SearchStats {
        SearchStats::default()
    }

    /// Below the root, it need not hear what happens under a node with this many plies left or fewer.
    fn unrecorded_plies(&self) -> u32;
    fn enter(&mut self, arrival: CallEntry) -> Self::Open;
    fn leave(&mut self, open: Self::Open, returned: CallReturn<Self::Known>);
    #[inline(always)]
    fn probe(&mut self, _depth: u32, _probe: TableProbe) {}
    #[inline(always)]
    fn hint(&mut self, _depth: u32, _hints: Hints) {}
    /// A cut leaves out the moves that remain.
    #[inline(always)]
    fn skip(&mut self, _moves: MovePicker) {}
    fn end_pass(&mut self, _pass: PassResult) {}
}

#[derive(Clone, Copy)]
pub struct CallEntry {
    /// Plies below the root.
    pub depth: u32,
    /// The move's index in the given order.
    pub index: u32,
    pub window: Window,
    /// The totals, with this node counted.
    pub stats: SearchStats,
    pub work: u64,
}

/// A call has returned, and its parent has taken in the value.
pub struct CallReturn<K> {
    pub value: f64,
    pub known: K,
    pub parent: NodeState,
    pub parent_known: K,
    /// The moves that the parent is about to skip. The stats do not count that cut yet.
    pub skipped: usize,
    pub stats: SearchStats,
    pub work: u64,
}

/// What the transposition table held for a position.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TableProbe {
    pub entry: TableEntry,
    /// Whether the entry spares the search.
    pub is_cutoff: bool,
    /// Whether the position was searched as deep as it must be now.
    pub is_as_deep: bool,
    /// Whether the position was then turned or flipped.
    pub is_symmetric: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassResult {
    pub plies: u32,
    pub value: f64,
    /// The index of the root's best move, unless the root is a leaf.
    pub best: Option<u32>,
    /// The totals of this pass and of those before it.
    pub stats: SearchStats,
    /// The table cutoffs in those passes.
    pub hits: u64,
}

/// Keeps only what happens at the root. No interval is worked out, which is faster.
#[derive(Default)]
pub struct RootResults {
    /// The passes that were finished, even if the search was then stopped.
    pub passes: Vec<PassResult>,
    /// Each move's index, with what it returned in the latest pass.
    pub moves: Vec<(u32, f64)>,
}

impl Recorder for RootResults {
    type Known = ();
    /// The move's index, if it is one of the root's.
    type Open = Option<u32>;

    fn unrecorded_plies(&self) -> u32 {
        u32::MAX
    }

    #[inline(always)]
    fn enter(&mut self, arrival: CallEntry) -> Option<u32> {
        if arrival.depth == 0 {
            self.moves.clear();
        }
        (arrival.depth == 1).then_some(arrival.index)
    }

    #[inline(always)]
    fn leave(&mut self, root_move: Option<u32>, returned: CallReturn<()>) {
        if let Some(index) = root_move {
            self.moves.push((index, returned.value));
        }
    }

    fn end_pass(&mut self, pass: PassResult) {
        self.passes.push(pass);
    }
}
