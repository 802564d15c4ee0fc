//! What may be harmless by itself, and so is reported only where it leads to a departure.

use super::departure::{Departure, Reading, written};
use super::expected::is_same_value;
use super::faults::CodeFault;
use super::recording::Event;
use super::style::Side;
use super::visits::{Act, Deed, Use};
use crate::search::Turn;

impl Reading<'_> {
    /// Where the visit asked another state what it never asked its own, that came first.
    pub(super) fn stray_look_before(&self, departure: &Departure) -> Option<Departure> {
        let asks_its_own = |method: &str| {
            self.walk.calls.events.iter().any(|event| match *event {
                Event::Moves { node, .. } => node == departure.node && method == "getLegalActions",
                Event::Ask { node, result, .. } => node == departure.node && method == result.method(),
                _ => false,
            })
        };
        let matters = |method: &str| match self.trial[departure.node].result {
            Some(result) => method == result.method() || method == "getLegalActions",
            None => method == "getLegalActions",
        };
        (0..=departure.act).find_map(|act| {
            let Act { time, visit, deed: Deed::Stray { state, usage: Use::Method(method) } } = self.walk.acts[act]
            else {
                return None;
            };
            let fault = CodeFault::UsesOtherState { method: method.into(), state: self.name(state) };
            (visit == departure.visit && matters(method) && !asks_its_own(method)).then(|| self.at(act, time, fault))
        })
    }

    /// Where a node cuts wrongly and was given a wrong bound, the highest call on the way to have been given one.
    pub(super) fn wrong_window_above(&self, departure: &Departure) -> Option<Departure> {
        if !matches!(departure.fault, CodeFault::CutsTooLate { .. } | CodeFault::Skips { .. }) {
            return None;
        }
        let is_max = self.run.expected.turn(self.trial, departure.node) == Turn::Max;
        let (side, symbol) = if is_max { (Side::Beta, 'β') } else { (Side::Alpha, 'α') };
        let wrong_bound_at = |visit: usize| {
            let (bound, frame) = self.style.bound_at_entry(&self.walk, visit, side, self.trial)?;
            let entry = self.run.expected.visits[self.node_of(visit)]?.entry;
            let right = if is_max { entry.beta } else { entry.alpha };
            let (passed, right_text) = written(bound.as_passed, right);
            let fault = CodeFault::WrongWindow { name: bound.name, passed, symbol, right: right_text };
            let act = self.walk.acts.iter().position(|act| act.visit == visit)?;
            (!is_same_value(bound.value, right)).then(|| self.at(act, frame.called, fault))
        };
        // A node that searches nothing has not come to any cut.
        self.walk.visits.iter().find(|visit| visit.caller == Some(departure.visit))?;
        std::iter::successors(Some(departure.visit), |&visit| self.walk.visits[visit].caller)
            .map_while(wrong_bound_at)
            .last()
    }
}
