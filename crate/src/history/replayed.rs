//! The history of a fast search. Only a sparse trace is kept; a small subtree is searched again when it is asked about.
//!
//! Every node has two steps, so a subtree of n nodes spans 2n, and any step is found by descending through the sizes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::{CallStack, ChildOrder, History, NodeLifetime, NodeProgress, Path, SearchContext, Skip, Visit, VisitEnd};
use crate::games::AnyRecorder;
use crate::search::fast::{Record, SparseRecorder, SparseTrace};
use crate::search::plain::Value;
use crate::search::{Order, SearchSpec, SearchStats};

const RECENT_REPLAYS: usize = 512;

pub struct Replayed {
    context: SearchContext,
    sparse_trace: SparseTrace,
    /// Replays by their first step. Drawing one step asks for the same few again and again.
    recent: RefCell<HashMap<u64, Rc<SparseTrace>>>,
    /// The nodes down to the one last looked for. The next is usually near it.
    trail: RefCell<Vec<Located>>,
    /// At each depth, the place among its siblings of the node last looked for.
    last_positions: RefCell<Vec<usize>>,
}

/// A visited node's record, with its place in the search.
#[derive(Clone, Copy)]
struct Located {
    record: Record,
    /// The totals on arrival, with this node counted.
    before: SearchStats,
    /// Plies below the start of the search.
    depth: u64,
}

impl Located {
    fn arrival(&self) -> u64 {
        2 * self.before.nodes - self.depth
    }

    /// The nodes searched below it.
    fn size(&self) -> u64 {
        self.record.after.nodes - self.before.nodes
    }

    fn return_step(&self) -> u64 {
        self.arrival() + 2 * self.size() + 1
    }

    /// `children` are its own. None for one that is skipped.
    fn child(&self, children: &[Record], position: usize) -> Option<Located> {
        let record = *children.get(position).filter(|record| !record.is_skipped)?;
        let earlier = position.checked_sub(1).map_or(self.before, |previous| children[previous].after);
        Some(Located { record, before: SearchStats { nodes: earlier.nodes + 1, ..earlier }, depth: self.depth + 1 })
    }

    /// How many of its `children` have returned by `step`.
    fn returned_by(&self, children: &[Record], step: u64) -> usize {
        searched(children).partition_point(|child| 2 * child.after.nodes - self.depth <= step)
    }

    fn visit(&self) -> Visit {
        let Record { entry, value, known, after, .. } = self.record;
        let end =
            VisitEnd { step: self.return_step(), value: Value::Number(value), known, work: after.since(self.before) };
        let evaluation = (self.size() == 0).then_some(Value::Number(known.low));
        Visit { arrival: self.arrival(), entry, evaluation, end: Some(end), notes: Default::default() }
    }
}

fn searched(children: &[Record]) -> &[Record] {
    &children[..children.partition_point(|child| !child.is_skipped)]
}

/// Siblings are usually asked about in the order searched, so the search for one starts at the `last` found.
fn position_of(children: &[Record], index: u32, last: usize) -> Option<usize> {
    let mut likely_first = [index as usize].into_iter().chain(last..children.len()).chain(0..last.min(children.len()));
    likely_first.find(|&position| children.get(position).is_some_and(|child| child.index == index))
}

impl Replayed {
    pub fn new(context: SearchContext, sparse_trace: SparseTrace) -> Replayed {
        let root = Located { record: *sparse_trace.root(), before: SearchStats::default(), depth: 0 };
        Replayed {
            context,
            sparse_trace,
            recent: RefCell::default(),
            trail: vec![root].into(),
            last_positions: RefCell::default(),
        }
    }

    fn root(&self) -> Located {
        self.trail.borrow()[0]
    }

    /// `path` is the node's own. The children are in the order searched, the skipped ones last.
    fn with_children<T>(&self, node: &Located, path: &[u32], look: impl FnOnce(&[Record]) -> T) -> T {
        let kept = self.sparse_trace.children(&node.record);
        if !kept.is_empty() || node.size() == 0 {
            return look(kept);
        }
        let replay = self.replay(node, path);
        look(replay.children(replay.root()))
    }

    fn replay(&self, node: &Located, path: &[u32]) -> Rc<SparseTrace> {
        let mut recent = self.recent.borrow_mut();
        if let Some(replay) = recent.get(&node.arrival()) {
            return replay.clone();
        }
        if recent.len() >= RECENT_REPLAYS {
            recent.clear();
        }
        let plies = self.context.spec.plies - node.depth as u32;
        let spec = SearchSpec { plies, window: node.record.entry, budget: u64::MAX, ..self.context.spec };
        let mut recorder = SparseRecorder::of_the_roots_children(node.before);
        let replayed =
            self.context.explorer.at(path, |board| board.search_fast(&spec, AnyRecorder::Sparse(&mut recorder), None));
        replayed.ok().and_then(Result::ok).expect("what was searched once can be searched again");
        recent.entry(node.arrival()).or_insert(recorder.into_trace().into()).clone()
    }

    /// The node at `path`; or, if it is never visited, the cut that is the reason.
    fn locate(&self, path: &[u32]) -> Result<Located, Option<Skip>> {
        let below = path.strip_prefix(&self.context.origin[..]).ok_or(None)?;
        let mut trail = self.trail.borrow_mut();
        let shared = trail[1..].iter().zip(below).take_while(|(node, index)| node.record.index == **index).count();
        if shared == below.len() {
            return Ok(trail[shared]);
        }
        trail.truncate(shared + 1);
        let mut last = self.last_positions.borrow_mut();
        let depths = last.len().max(below.len());
        last.resize(depths, 0);
        for depth in shared..below.len() {
            let parent = trail[depth];
            let child = self.with_children(&parent, &path[..self.context.origin.len() + depth], |children| {
                last[depth] = position_of(children, below[depth], last[depth]).ok_or(None)?;
                let skip = Skip { step: parent.return_step() - 1, is_cut_edge: depth + 1 == below.len() };
                parent.child(children, last[depth]).ok_or(Some(skip))
            });
            trail.push(child?);
        }
        Ok(trail[below.len()])
    }

    /// Goes down from the root for as long as `pick` gives the position of a child. Gives the last node and its path.
    fn descend(&self, mut pick: impl FnMut(&Located, &[Record]) -> Option<usize>) -> (Located, Path) {
        let mut node = self.root();
        let mut path = self.context.origin.clone();
        while let Some(child) =
            self.with_children(&node, &path, |children| node.child(children, pick(&node, children)?))
        {
            path.push(child.record.index);
            node = child;
        }
        (node, path)
    }
}

impl History for Replayed {
    fn context(&self) -> &SearchContext {
        &self.context
    }

    fn last_step(&self) -> u64 {
        self.root().return_step()
    }

    fn call_stack(&self, step: u64) -> CallStack {
        let (node, path) = self.descend(|node, children| {
            let is_inside = node.arrival() < step && step < node.return_step();
            is_inside.then(|| node.returned_by(children, step - 1))
        });
        let returns = step != node.arrival();
        CallStack {
            calls: (self.context.origin.len()..=path.len()).map(|length| path[..length].to_vec()).collect(),
            returns,
            stats: if returns { node.record.after } else { node.before },
        }
    }

    fn lifetime(&self, path: &[u32], _: u64) -> NodeLifetime {
        match self.locate(path) {
            Ok(node) => {
                NodeLifetime { generated: Some(node.arrival()), visit: Some(node.visit()), ..NodeLifetime::default() }
            }
            Err(skip) => NodeLifetime { skip, ..NodeLifetime::default() },
        }
    }

    fn node_progress(&self, path: &[u32], step: u64) -> Option<NodeProgress> {
        let node = self.locate(path).ok().filter(|node| node.arrival() < step)?;
        self.with_children(&node, path, |children| {
            let last = &children[node.returned_by(children, step).checked_sub(1)?];
            Some(NodeProgress { state: Some(last.parent), known: last.parent_known })
        })
    }

    fn child_order(&self, path: &[u32], _: u64) -> ChildOrder {
        let Ok(node) = self.locate(path) else { return ChildOrder::default() };
        self.with_children(&node, path, |children| {
            let listed = if self.context.spec.method.order == Order::Given { &[] } else { children };
            ChildOrder {
                searched: searched(children).len(),
                reordered: listed.iter().map(|child| child.index).collect(),
            }
        })
    }

    fn pruning_step(&self, number: u64) -> Option<u64> {
        if !(1..=self.root().record.after.prunings).contains(&number) {
            return None;
        }
        // A node's own cut is the last one to be counted in it.
        let (cutter, _) = self.descend(|_, children| {
            let searched = searched(children);
            let position = searched.partition_point(|child| child.after.prunings < number);
            let cuts_here = position + 1 == searched.len() && searched.len() < children.len();
            (!cuts_here || searched[position].after.prunings > number).then_some(position)
        });
        Some(cutter.return_step() - 1)
    }
}
