//! What is kept of a fast search: its large nodes and their children. The rest is searched again on demand.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::search::{Interval, NodeState, Tally, Window};

/// One node, and where its parent stood after taking its value.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    pub entry: Window,
    pub value: f64,
    pub known: Interval,
    /// The totals once the parent has taken the value, and has cut if it does.
    pub after: Tally,
    parent_value: f64,
    parent_window: Window,
    pub parent_known: Interval,
    parent_best: u32,
    /// The move's index in the given order.
    pub index: u32,
    /// Where its children's records are, if they were kept.
    first_child: u32,
    /// Their number, below the flags.
    packed: u32,
}

const SKIPPED: u32 = 1 << 31;
const CUT: u32 = 1 << 30;

impl Record {
    pub(super) fn searched(entry: Window, value: f64, known: Interval, children: Range<usize>) -> Record {
        let first_child = children.start as u32;
        Record { entry, value, known, first_child, packed: children.len() as u32, ..Record::zeroed() }
    }

    pub(super) fn skipped(index: u32) -> Record {
        Record { index, packed: SKIPPED, ..Record::zeroed() }
    }

    pub(super) fn taken(self, index: u32, parent: NodeState, parent_known: Interval, after: Tally) -> Record {
        Record {
            index,
            after,
            parent_value: parent.value,
            parent_window: parent.window,
            parent_known,
            parent_best: parent.best,
            packed: self.packed | if parent.cut { CUT } else { 0 },
            ..self
        }
    }

    pub fn is_skipped(&self) -> bool {
        self.packed & SKIPPED != 0
    }

    pub fn parent(&self) -> NodeState {
        let cut = self.packed & CUT != 0;
        NodeState { value: self.parent_value, window: self.parent_window, best: self.parent_best, cut }
    }

    fn kept(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + (self.packed & (CUT - 1)) as usize
    }
}

/// Children lie side by side in the order searched, the skipped ones last. The root is the last record.
#[derive(Clone, Debug)]
pub struct SparseTrace(pub(super) Vec<Record>);

impl SparseTrace {
    pub fn root(&self) -> &Record {
        &self.0[self.0.len() - 1]
    }

    /// Empty for a node whose children were not kept.
    pub fn children(&self, record: &Record) -> &[Record] {
        &self.0[record.kept()]
    }

    /// The root's children, without the skipped ones.
    pub fn root_moves(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.children(self.root()).iter().filter(|child| !child.is_skipped())
    }

    pub fn records(&self) -> &[Record] {
        &self.0
    }

    /// Takes back what [`SparseTrace::records`] gave.
    pub fn of_records(records: Vec<Record>) -> Option<SparseTrace> {
        let sound = records.iter().enumerate().all(|(position, record)| record.kept().end <= position);
        (sound && !records.is_empty()).then_some(SparseTrace(records))
    }
}
