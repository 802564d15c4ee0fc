//! Values for the unknowns that were given none, since the page always has a search to show.

use super::{Bindings, NodeId, ROOT, Tree};
use crate::number::exact::Exact;
use crate::options::Options;
use crate::problem::{Result, UnknownError, excerpt};
use crate::search::{Interval, Order, Turn};

impl Tree {
    /// A value for every unknown: the one in the options if that will do, and otherwise a typical one.
    pub fn bind_or_choose(&self, options: &Options) -> Result<Bindings> {
        let names = self.unknowns();
        let mut bindings = Bindings::new();
        for &name in &names {
            // A value that was left over from an earlier text may not fit this tree.
            options.lets.get(name).and_then(|text| self.bind_one(name, text, &mut bindings).ok());
        }
        let first_value = self.walk().find_map(|(id, _)| self[id].value.filter(|value| value.is_finite()));
        let rising = if first_value.is_none() { self.leaves_rising_for_most_cuts(options) } else { Vec::new() };
        for name in names {
            if !bindings.contains_key(name) {
                let typical = first_value.unwrap_or_else(|| self.value_by_rank(name, &rising));
                bindings.insert(name.into(), self.typical_value(name, typical, &bindings)?);
            }
        }
        Ok(bindings)
    }

    fn typical_value(&self, name: &str, typical: f64, bindings: &Bindings) -> Result<f64> {
        let Interval { low, high } = self.domain(name, bindings);
        if low > high {
            return Err(UnknownError::NoRange { name: excerpt(name) }.into());
        }
        if self.has_probability_in(name) && (high - low).is_finite() {
            return Ok(((Exact(low) + Exact(high)) / Exact(2.0)).0);
        }
        Ok(typical.clamp(low, high))
    }

    /// If the leaves' values rise in this order, each player meets their best move first.
    fn leaves_rising_for_most_cuts(&self, options: &Options) -> Vec<NodeId> {
        let turns = self.turns(options.root_turn());
        let mut leaves = Vec::new();
        let mut waiting = vec![ROOT];
        while let Some(id) = waiting.pop() {
            let children = &self[id].children;
            let is_first_lowest = (turns[id as usize].turn == Turn::Min) != (options.order == Order::RightToLeft);
            match children[..] {
                [] => leaves.push(id),
                _ if is_first_lowest => waiting.extend(children.iter().rev()),
                _ => waiting.extend(children),
            }
        }
        leaves
    }

    /// Leaves get 1, 2, 3 and so on, shifted and scaled to lie inside the bounds.
    fn value_by_rank(&self, name: &str, rising: &[NodeId]) -> f64 {
        let has_it = |&id: &NodeId| self[id].unknown_value.as_ref().is_some_and(|leaf| leaf.coefficient(name) != 0.0);
        let rank = rising.iter().position(has_it).unwrap_or(0) as f64 + 1.0;
        let steps = rising.len() as f64 + 1.0;
        let Interval { low, high } = self.bounds.unwrap_or(Interval::UNKNOWN);
        let start = Exact(if low.is_finite() { low } else { (high - steps).min(0.0) });
        let room = (Exact(high) - start).0.min(steps);
        (start + Exact(rank) * Exact(room) / Exact(steps)).0
    }
}
