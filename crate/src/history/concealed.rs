//! A history with the answers taken out. Practice is drawn from one, so that no mark can give an answer away.

use super::{CallStack, ChildOrder, History, NodeLifetime, NodeProgress, Pass, SearchContext, Visit, child_path};

/// It knows what has happened by `step`, and nothing that comes later.
pub struct Concealed<'h> {
    pub whole: &'h dyn History,
    pub step: u64,
}

impl History for Concealed<'_> {
    fn context(&self) -> &SearchContext {
        self.whole.context()
    }

    fn last_step(&self) -> u64 {
        self.step.min(self.whole.last_step())
    }

    fn call_stack(&self, step: u64) -> CallStack {
        self.whole.call_stack(step.min(self.step))
    }

    fn lifetime(&self, path: &[u32], step: u64) -> NodeLifetime {
        let NodeLifetime { generated, visit, skip, is_unlogged } = self.whole.lifetime(path, step.min(self.step));
        let truncate = |visit: Visit| Visit { end: visit.end.filter(|end| end.step <= self.step), ..visit };
        NodeLifetime {
            generated: generated.filter(|&generated| generated <= self.step),
            visit: visit.filter(|visit| visit.arrival <= self.step).map(truncate),
            skip: skip.filter(|skip| skip.step <= self.step),
            is_unlogged,
        }
    }

    fn node_progress(&self, path: &[u32], step: u64) -> Option<NodeProgress> {
        self.whole.node_progress(path, step.min(self.step))
    }

    fn child_order(&self, path: &[u32], step: u64) -> ChildOrder {
        let order = self.whole.child_order(path, step.min(self.step));
        let is_reached = |&index: &u32| self.lifetime(&child_path(path, index), step).visit.is_some();
        ChildOrder { searched: order.searched_moves().take_while(is_reached).count(), ..order }
    }

    fn pruning_step(&self, number: u64) -> Option<u64> {
        self.whole.pruning_step(number).filter(|&step| step <= self.step)
    }

    fn pass(&self, step: u64) -> Pass {
        let pass = self.whole.pass(step.min(self.step));
        Pass { last_step: pass.last_step.min(self.step), ..pass }
    }
}
