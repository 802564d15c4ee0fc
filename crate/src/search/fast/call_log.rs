//! What is kept of a search with deepening or a table. It cannot be replayed in pieces, since each piece depends on all
//! that came before.
//!
//! So its calls are logged. When they grow too many, the deepest layer goes, and the top of every pass stays whole.

use serde::{Deserialize, Serialize};

use super::recorder::{CallEntry, CallReturn, PassResult, Recorder, TableProbe};
use crate::search::move_picker::Hints;
use crate::search::{NodeState, SearchStats, Turn, Window};

/// One call, and its parent's state after taking its value.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LoggedCall {
    pub pass: usize,
    /// Plies below the root.
    pub depth: u32,
    /// The move's index in the given order.
    pub index: u32,
    pub entry: Window,
    pub value: f64,
    /// The totals on arrival, with this node counted, and on return.
    pub before: SearchStats,
    pub after: SearchStats,
    pub probe: Option<TableProbe>,
    pub hints: Hints,
    pub parent: NodeState,
}

#[derive(Serialize, Deserialize)]
pub struct CallLog {
    pub passes: Vec<PassResult>,
    /// They are in the order in which they returned.
    pub calls: Vec<LoggedCall>,
    /// The calls down to this depth are kept.
    kept_plies: u32,
    capacity: usize,
    /// The calls in progress, by depth.
    open: Vec<LoggedCall>,
}

impl CallLog {
    /// It keeps no more than `capacity` calls, unless the root's own moves take more.
    pub fn new(capacity: usize) -> CallLog {
        CallLog { passes: Vec::new(), calls: Vec::new(), kept_plies: u32::MAX, capacity, open: Vec::new() }
    }

    #[inline(always)]
    fn keeps(&self, depth: u32) -> bool {
        depth <= self.kept_plies
    }

    #[cold]
    fn open(&mut self, CallEntry { depth, index, window, stats, .. }: CallEntry) {
        self.open.truncate(depth as usize);
        self.open.push(LoggedCall {
            pass: self.passes.len(),
            depth,
            index,
            entry: window,
            value: f64::NAN,
            before: stats,
            after: stats,
            probe: None,
            hints: Hints::default(),
            parent: NodeState::at_entry(Turn::Max, window, 0),
        });
    }

    #[cold]
    fn close(&mut self, depth: u32, CallReturn { value, parent, stats, .. }: CallReturn<()>) {
        self.calls.push(LoggedCall { value, after: stats, parent, ..self.open[depth as usize] });
        if self.calls.len() > self.capacity && self.kept_plies > 1 {
            let deepest = self.calls.iter().map(|call| call.depth).max().unwrap_or(0);
            self.kept_plies = deepest.saturating_sub(1).max(1);
            self.calls.retain(|call| call.depth <= self.kept_plies);
        }
    }
}

impl Recorder for CallLog {
    type Known = ();
    /// The call's depth.
    type Open = u32;

    fn unrecorded_plies(&self) -> u32 {
        0
    }

    #[inline(always)]
    fn enter(&mut self, arrival: CallEntry) -> u32 {
        if self.keeps(arrival.depth) {
            self.open(arrival);
        }
        arrival.depth
    }

    #[inline(always)]
    fn leave(&mut self, depth: u32, returned: CallReturn<()>) {
        if self.keeps(depth) {
            self.close(depth, returned);
        }
    }

    #[inline(always)]
    fn probe(&mut self, depth: u32, probe: TableProbe) {
        if self.keeps(depth) {
            self.open[depth as usize].probe = Some(probe);
        }
    }

    #[inline(always)]
    fn hint(&mut self, depth: u32, hints: Hints) {
        if self.keeps(depth) {
            self.open[depth as usize].hints = hints;
        }
    }

    fn end_pass(&mut self, pass: PassResult) {
        self.passes.push(pass);
    }
}
