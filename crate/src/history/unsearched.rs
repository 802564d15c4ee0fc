//! A search that has not begun. A question is drawn from one, so that not even the order of the moves gives its answer away.

use super::{CallStack, ChildOrder, History, NodeLifetime, NodeProgress, SearchContext};

pub struct Unsearched<'c>(pub &'c SearchContext);

impl History for Unsearched<'_> {
    fn context(&self) -> &SearchContext {
        self.0
    }

    fn last_step(&self) -> u64 {
        0
    }

    fn call_stack(&self, _: u64) -> CallStack {
        CallStack { calls: vec![self.0.origin.clone()], returns: false, stats: Default::default() }
    }

    fn lifetime(&self, _: &[u32], _: u64) -> NodeLifetime {
        NodeLifetime::default()
    }

    fn node_progress(&self, _: &[u32], _: u64) -> Option<NodeProgress> {
        None
    }

    fn child_order(&self, _: &[u32], _: u64) -> ChildOrder {
        ChildOrder::default()
    }

    fn pruning_step(&self, _: u64) -> Option<u64> {
        None
    }
}
