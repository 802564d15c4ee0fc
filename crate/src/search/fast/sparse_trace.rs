//! What is kept of a search of one pass: its large nodes and their children. The rest is searched again on demand.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::recorder::{CallEntry, CallReturn, Recorder};
use crate::search::move_picker::MovePicker;
use crate::search::{Interval, NodeState, SearchStats, Turn, Window};

/// A node is large when searching it again would be at least this much work.
pub const LARGE: u64 = 8_192;

/// One node, and its parent's state after taking its value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The move's index in the given order.
    pub index: u32,
    /// If a cut skipped the move, no other field has a meaning.
    pub is_skipped: bool,
    pub entry: Window,
    pub value: f64,
    pub known: Interval,
    /// The totals once the parent has taken the value, and has cut if it does.
    pub after: SearchStats,
    pub parent: NodeState,
    pub parent_known: Interval,
    /// Where its children's records start and end, if they were kept.
    children: (u32, u32),
}

impl Record {
    fn skipped(index: u32) -> Record {
        Record {
            index,
            is_skipped: true,
            entry: Window::OPEN,
            value: f64::NAN,
            known: Interval::UNKNOWN,
            after: SearchStats::default(),
            parent: NodeState::at_entry(Turn::Max, Window::OPEN, 0),
            parent_known: Interval::UNKNOWN,
            children: (0, 0),
        }
    }
}

/// Children lie side by side in the order searched, the skipped ones last. The root is the last record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SparseTrace(Vec<Record>);

impl SparseTrace {
    pub fn root(&self) -> &Record {
        &self.0[self.0.len() - 1]
    }

    /// The list is empty for a node whose children were not kept.
    pub fn children(&self, record: &Record) -> &[Record] {
        &self.0[record.children.0 as usize..record.children.1 as usize]
    }
}

#[derive(Default)]
pub struct SparseRecorder {
    start: SearchStats,
    unrecorded_plies: u32,
    kept: Vec<Record>,
    /// The finished children of every call in progress.
    pending: Vec<Record>,
}

impl SparseRecorder {
    /// Keeps every large node with its children. No search of `shallow_plies` is large enough to be worth looking into.
    pub fn of_large_nodes(shallow_plies: u32) -> SparseRecorder {
        SparseRecorder { unrecorded_plies: shallow_plies, ..SparseRecorder::default() }
    }

    /// Keeps only the root's children, and counts on from `start`. This replays a subtree of a larger search.
    pub fn of_the_roots_children(start: SearchStats) -> SparseRecorder {
        SparseRecorder { start, unrecorded_plies: u32::MAX, ..SparseRecorder::default() }
    }

    /// The search must have finished.
    pub fn into_trace(mut self) -> SparseTrace {
        self.kept.append(&mut self.pending);
        self.kept.shrink_to_fit();
        SparseTrace(self.kept)
    }

    /// Moves the pending records from `first` on to those that are kept, and says where they are now.
    fn keep(&mut self, first: usize) -> Range<usize> {
        let start = self.kept.len();
        self.kept.extend_from_slice(&self.pending[first..]);
        start..self.kept.len()
    }
}

impl Recorder for SparseRecorder {
    type Known = Interval;
    /// With the place in `pending` of the call's first child.
    type Open = (CallEntry, usize);

    fn start(&self) -> SearchStats {
        self.start
    }

    fn unrecorded_plies(&self) -> u32 {
        self.unrecorded_plies
    }

    fn enter(&mut self, arrival: CallEntry) -> (CallEntry, usize) {
        (arrival, self.pending.len())
    }

    fn leave(&mut self, (arrival, first_child): (CallEntry, usize), returned: CallReturn<Interval>) {
        let CallReturn { value, known, parent, parent_known, skipped, stats: mut after, work } = returned;
        let children = if arrival.depth == 0 || work - arrival.work >= LARGE { self.keep(first_child) } else { 0..0 };
        self.pending.truncate(first_child);
        after.count_cut(skipped);
        self.pending.push(Record {
            index: arrival.index,
            is_skipped: false,
            entry: arrival.window,
            value,
            known,
            after,
            parent,
            parent_known,
            children: (children.start as u32, children.end as u32),
        });
    }

    fn skip(&mut self, moves: MovePicker) {
        self.pending.extend(moves.map(Record::skipped));
    }
}
