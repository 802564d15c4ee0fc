//! Why a cut holds where the leaves have bounds: the averages between it and the node that set its bound.

use super::{History, NodeInfo, child_path};
use crate::number::exact::Exact;
use crate::search::{Interval, Turn};

/// A chance node's average, with its moves that have not been searched taken at their most favourable.
#[derive(Clone, Debug, PartialEq)]
pub struct Average {
    /// The probability and value of each move so far, the one toward the cut last.
    pub seen: Vec<WeightedValue>,
    /// The moves not yet searched, if any probability is left for them.
    pub rest: Option<WeightedValue>,
    pub total: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeightedValue {
    pub probability: f64,
    pub value: f64,
}

impl WeightedValue {
    pub fn sum(shares: impl IntoIterator<Item = WeightedValue>) -> f64 {
        shares.into_iter().fold(Exact(0.0), |sum, share| sum + Exact(share.probability) * Exact(share.value)).0
    }
}

/// The calls in progress, and how the last of them cuts.
pub(super) struct CutInProgress<'s> {
    pub stack: &'s [NodeInfo],
    /// The child whose value it has just taken.
    pub child: &'s NodeInfo,
    pub step: u64,
    /// MIN where the value is too low to matter, MAX where it is too high.
    pub side: Turn,
    pub bounds: Interval,
}

impl dyn History + '_ {
    /// Goes up from a cut to the call that set its bound, and gives the averages on the way, lowest first.
    /// Where the bound is just the least or the most that a leaf can be, there is no such call.
    pub(super) fn trace_bound<'s>(
        &self,
        cutting: &CutInProgress<'s>,
        value: f64,
    ) -> (Vec<Average>, Option<&'s NodeInfo>) {
        let CutInProgress { stack, child, side, bounds, .. } = *cutting;
        let extreme = if side == Turn::Max { bounds.high } else { bounds.low };
        let mut averages: Vec<Average> = Vec::new();
        let mut below = child;
        for node in stack.iter().rev() {
            let bound = node.window.map(|window| window.opposing(side));
            if node.turn == Turn::Chance {
                let node_progress = if below.path == child.path { child.returned } else { None };
                let carried = node_progress.or(averages.last().map(|average| average.total)).unwrap_or(value);
                averages.push(self.average(cutting, node, below, carried));
            } else if bound != node.entry.map(|entry| entry.opposing(side)) {
                return (averages, Some(node));
            }
            if bound == Some(extreme) {
                break;
            }
            below = node;
        }
        (averages, None)
    }

    /// The average at `node` if its move to `below` is worth `value`.
    fn average(&self, cutting: &CutInProgress, node: &NodeInfo, below: &NodeInfo, value: f64) -> Average {
        let step = cutting.step;
        let even_share = (Exact(1.0) / Exact(node.moves as f64)).0;
        let share_of = |path: &[u32], value| {
            let probability = self.facts(path, step).ok().and_then(|facts| facts.probability);
            WeightedValue { probability: probability.unwrap_or(even_share), value }
        };
        let child_order = self.child_order(&node.path, step);
        let paths = child_order.searched_moves().map(|index| child_path(&node.path, index));
        let returned = |path: Vec<u32>| Some(share_of(&path, self.lifetime(&path, step).end()?.value.number()));
        let mut seen: Vec<WeightedValue> = paths.take_while(|path| *path != below.path).filter_map(returned).collect();
        seen.push(share_of(&below.path, value));

        let left = seen.iter().fold(Exact(1.0), |left, share| left - Exact(share.probability)).0;
        let favourable = if cutting.side == Turn::Max { cutting.bounds.low } else { cutting.bounds.high };
        let rest = (left > 0.0).then_some(WeightedValue { probability: left, value: favourable });
        Average { total: WeightedValue::sum(seen.iter().copied().chain(rest)), seen, rest }
    }
}
