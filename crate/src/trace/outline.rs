//! What is kept of a search: its large nodes and their children. The rest is searched again on demand.

use bytemuck::{Pod, Zeroable};

use crate::search::{Game, Interval, Observer, Return, Standing, Tally, Window};

/// A node is large when searching it again would be at least this much work.
const LARGE: u64 = 8_192;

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
    parent_known: Interval,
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
    pub fn is_skipped(&self) -> bool {
        self.packed & SKIPPED != 0
    }

    pub fn parent(&self) -> Standing<Interval> {
        Standing {
            value: self.parent_value,
            window: self.parent_window,
            known: self.parent_known,
            best: self.parent_best,
            cut: self.packed & CUT != 0,
        }
    }

    fn kept(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + (self.packed & (CUT - 1)) as usize
    }
}

/// Children lie side by side in the order searched, the skipped ones last. The root is the last record.
#[derive(Clone, Debug)]
pub struct Outline(Vec<Record>);

impl Outline {
    pub fn root(&self) -> &Record {
        &self.0[self.0.len() - 1]
    }

    pub fn children(&self, record: &Record) -> &[Record] {
        &self.0[record.kept()]
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    /// Takes back what [`Outline::bytes`] gave in another instance of the same build.
    pub fn from_bytes(bytes: &[u8]) -> Option<Outline> {
        let records: Vec<Record> = bytes.chunks_exact(size_of::<Record>()).map(bytemuck::pod_read_unaligned).collect();
        let sound = records.iter().enumerate().all(|(position, record)| record.kept().end <= position);
        (sound && !records.is_empty()).then_some(Outline(records))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    Everything,
    Large,
    RootsChildren,
}

pub struct Recorder {
    /// Nodes with this many plies left, or fewer, run at full speed and are never kept.
    unwatched_plies: u32,
    large: u64,
    kept: Vec<Record>,
    /// The finished children of every open node.
    pending: Vec<Record>,
    /// For each open node, where its children start in `pending` and the work done before it.
    open: Vec<(usize, u64)>,
    /// The kept children of the node that closed last.
    closed: (u32, u32),
}

impl Recorder {
    pub fn new(game: &impl Game, keep: Keep) -> Recorder {
        let (unwatched_plies, large) = match keep {
            Keep::Everything => (0, 0),
            Keep::Large => (game.shallow_plies(), LARGE),
            Keep::RootsChildren => (u32::MAX, u64::MAX),
        };
        Recorder { unwatched_plies, large, kept: Vec::new(), pending: Vec::new(), open: Vec::new(), closed: (0, 0) }
    }

    pub fn finish(mut self, entry: Window, (value, known, after): (f64, Interval, Tally)) -> Outline {
        let (first_child, packed) = self.closed;
        self.kept.push(Record { entry, value, known, after, first_child, packed, ..Record::zeroed() });
        self.kept.shrink_to_fit();
        Outline(self.kept)
    }
}

impl<G> Observer<G> for Recorder {
    type Known = Interval;
    const TALLIES_CUTS: bool = true;

    #[inline(always)]
    fn looks_inside(&self, plies: u32) -> bool {
        plies > self.unwatched_plies
    }

    fn opened(&mut self, work: u64) {
        self.open.push((self.pending.len(), work));
    }

    fn returned(&mut self, child: Return<Interval>) {
        let (first_child, count) = std::mem::take(&mut self.closed);
        self.pending.push(Record {
            entry: child.entry,
            value: child.value,
            known: child.known,
            after: child.tally,
            parent_value: child.parent.value,
            parent_window: child.parent.window,
            parent_known: child.parent.known,
            parent_best: child.parent.best,
            index: child.index,
            first_child,
            packed: count | if child.parent.cut { CUT } else { 0 },
        });
    }

    fn skipped(&mut self, index: u32) {
        self.pending.push(Record { index, packed: SKIPPED, ..Record::zeroed() });
    }

    fn closed(&mut self, work: u64) {
        let Some((first, work_before)) = self.open.pop() else { return };
        self.closed = (0, 0);
        if work - work_before >= self.large || self.open.is_empty() {
            self.closed = (self.kept.len() as u32, (self.pending.len() - first) as u32);
            self.kept.extend_from_slice(&self.pending[first..]);
        }
        self.pending.truncate(first);
    }
}
