//! A tree's unknowns: the values that they may take, and those that they are bound to.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::{Bindings, Linear, Tree, read_number};
use crate::problem::{Result, SyntaxError, UnknownError, excerpt};
use crate::search::Interval;

const PROBABILITIES: Interval = Interval { low: 0.0, high: 1.0 };

fn intersection(a: Interval, b: Interval) -> Interval {
    Interval { low: a.low.max(b.low), high: a.high.min(b.high) }
}

impl Tree {
    /// Lists the leaves and probabilities that have unknowns, from left to right, each with its allowed range.
    fn dependents(&self) -> impl Iterator<Item = (&Linear, Interval)> {
        self.walk().flat_map(|(id, _)| {
            let probability = self[id].unknown_probability.as_deref().map(|probability| (probability, PROBABILITIES));
            let value =
                self[id].unknown_value.as_deref().map(|value| (value, self.bounds.unwrap_or(Interval::UNKNOWN)));
            probability.into_iter().chain(value)
        })
    }

    /// From left to right.
    pub fn unknowns(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for (name, _) in self.dependents().flat_map(|(linear, _)| &linear.terms) {
            if !names.contains(&name.as_str()) {
                names.push(name.as_str());
            }
        }
        names
    }

    /// Makes the writer spell out each `?` by name, since an edit could otherwise change which name it gets.
    pub fn fix_names(&mut self) {
        for linear in self.nodes.iter_mut().filter_map(|node| node.unknown_value.as_mut()) {
            linear.is_anonymous = false;
        }
    }

    pub fn has_probability_in(&self, unknown: &str) -> bool {
        let mut probabilities = self.walk().filter_map(|(id, _)| self[id].unknown_probability.as_deref());
        probabilities.any(|probability| probability.coefficient(unknown) != 0.0)
    }

    /// The values that an unknown may take while the others are bound, or free within their own ranges. If there are
    /// none, `low` is above `high`.
    pub fn domain(&self, unknown: &str, bindings: &Bindings) -> Interval {
        let own_ranges = LazyCell::new(|| self.own_ranges());
        let range_of = |name: &str| match bindings.get(name) {
            Some(&value) => Interval { low: value, high: value },
            None => own_ranges.get(name).copied().unwrap_or(Interval::UNKNOWN),
        };
        let dependents = self.dependents().filter(|(linear, _)| linear.coefficient(unknown) != 0.0);
        dependents
            .map(|(linear, allowed)| linear.solved_for(unknown, allowed, &range_of))
            .fold(Interval::UNKNOWN, intersection)
    }

    /// Finds each unknown's range from the formulas that have no other unknown.
    fn own_ranges(&self) -> BTreeMap<&str, Interval> {
        let mut ranges = BTreeMap::new();
        for (linear, allowed) in self.dependents() {
            let [(name, _)] = &linear.terms[..] else { continue };
            let range = ranges.entry(name.as_str()).or_insert(Interval::UNKNOWN);
            *range = intersection(*range, linear.solved_for(name, allowed, &|_| Interval::UNKNOWN));
        }
        ranges
    }

    pub fn bind_one(&self, name: &str, text: &str, bindings: &mut Bindings) -> Result<()> {
        let value = read_number(text).ok_or_else(|| SyntaxError::NotANumber { found: excerpt(text) })?;
        let domain = self.domain(name, bindings);
        if !(domain.low..=domain.high).contains(&value) {
            return Err(UnknownError::OutOfRange { name: excerpt(name), value: excerpt(text) }.into());
        }
        bindings.insert(name.into(), value);
        Ok(())
    }

    /// The values that `lets` give to this tree's unknowns.
    pub fn bind(&self, lets: &BTreeMap<String, String>) -> Result<Bindings> {
        let mut bindings = Bindings::new();
        for name in self.unknowns() {
            lets.get(name).map_or(Ok(()), |text| self.bind_one(name, text, &mut bindings))?;
        }
        Ok(bindings)
    }
}
