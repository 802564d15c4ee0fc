//! What is kept of a search that remembers. It cannot be replayed in pieces, since each piece depends on the table.
//!
//! So its calls are written down. When they grow too many, the deepest layer goes, and the top of every pass stays whole.

use bytemuck::{CheckedBitPattern, NoUninit, Zeroable};

use super::TableEntry;
use crate::search::{NodeState, Tally, Window};

/// A call that has returned, and where its parent stood after taking its value.
#[derive(Clone, Copy, Debug, NoUninit, CheckedBitPattern, Zeroable)]
#[repr(C)]
pub struct Call {
    pub entry: Window,
    pub value: f64,
    /// The totals on arrival, with this node counted, and on return.
    pub before: Tally,
    pub after: Tally,
    /// What the table held for the position. Its depth is 0 if nothing.
    pub recalled: TableEntry,
    pub parent_value: f64,
    pub parent_window: Window,
    pub parent_best: u32,
    /// The move's index in the given order.
    pub index: u32,
    /// The index of the move that it was told to try first.
    pub first: u32,
    pub pass: u32,
    /// Plies below the root.
    pub depth: u16,
    /// As the table knows them.
    pub plies_left: u8,
    pub orientation: u8,
    pub parent_cuts: bool,
    /// Whether the table settled it, so that it was not searched.
    pub is_table_cutoff: bool,
    /// Whether its first move was that of the last pass's best line, or the table's.
    pub follows_line: bool,
    pub follows_table: bool,
}

impl Call {
    pub fn parent(&self) -> NodeState {
        NodeState {
            value: self.parent_value,
            window: self.parent_window,
            best: self.parent_best,
            cut: self.parent_cuts,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, NoUninit, CheckedBitPattern)]
#[repr(C)]
pub struct PassResult {
    pub value: f64,
    /// The totals of this pass and those before it.
    pub tally: Tally,
    /// The positions that the table has settled in them.
    pub hits: u64,
    pub plies: u32,
    /// The index of the root's best move, if it has moves.
    pub best: u32,
}

pub struct CallLog {
    pub passes: Vec<PassResult>,
    /// In the order in which they returned.
    pub calls: Vec<Call>,
    /// The calls down to this depth are kept.
    kept_plies: u32,
    room: usize,
    /// The calls in progress, by depth.
    open: Vec<Call>,
}

impl CallLog {
    /// It keeps no more than `room` calls, unless the root's own moves take more. With none it keeps only results.
    pub fn new(room: usize) -> CallLog {
        let kept_plies = if room > 0 { u32::MAX } else { 0 };
        CallLog { passes: Vec::new(), calls: Vec::new(), kept_plies, room, open: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn keeps(&self, depth: u32) -> bool {
        depth <= self.kept_plies
    }

    #[cold]
    pub(super) fn begin(&mut self, depth: u32, index: u32, entry: Window, before: Tally) {
        let pass = self.passes.len() as u32;
        self.open.truncate(depth as usize);
        self.open.push(Call { entry, before, index, depth: depth as u16, pass, ..Call::zeroed() });
    }

    /// The call in progress at this depth, if it is kept.
    #[inline(always)]
    pub(super) fn open_call(&mut self, depth: u32) -> Option<&mut Call> {
        self.keeps(depth).then(|| &mut self.open[depth as usize])
    }

    #[cold]
    pub(super) fn end(&mut self, depth: u32, value: f64, after: Tally, parent: NodeState) {
        self.calls.push(Call {
            value,
            after,
            parent_value: parent.value,
            parent_window: parent.window,
            parent_best: parent.best,
            parent_cuts: parent.cut,
            ..self.open[depth as usize]
        });
        if self.calls.len() > self.room && self.kept_plies > 1 {
            let deepest = self.calls.iter().map(|call| u32::from(call.depth)).max().unwrap_or(0);
            self.kept_plies = deepest.saturating_sub(1).max(1);
            self.calls.retain(|call| u32::from(call.depth) <= self.kept_plies);
        }
    }
}
