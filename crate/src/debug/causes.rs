//! What may be harmless by itself, and so is reported only where it leads to a departure.

use super::calls::Time;
use super::departure::{Departure, Reading, written};
use super::expected::is_same_value;
use super::faults::{CodeFault, FaultKind, Worth};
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
            let fault = CodeFault::UsesOtherState { method: self.program.spell(method), state: self.name(state) };
            (visit == departure.visit && matters(method) && !asks_its_own(method)).then(|| self.at(act, time, fault))
        })
    }

    /// Where an evaluation function of the student's own crashed, or misled the search.
    pub(super) fn own_evaluation_before(&self, departure: &Departure) -> Option<Departure> {
        if departure.fault.kind() == FaultKind::Crash {
            return self.direct_evaluation_at(departure.time);
        }
        let misleading = self.other_evaluation_before(departure)?;
        self.direct_evaluation_at(misleading.time).or(Some(misleading))
    }

    /// The call of the evaluation function that runs at `time`, if the search called it by its name.
    fn direct_evaluation_at(&self, time: Time) -> Option<Departure> {
        let calls = &self.walk.calls;
        let frame = calls.outward(*calls.frame_at.get(time)?).filter(|frame| frame.evaluates()).last()?;
        let is_by_name = self.program.facts(frame.line)?.reads.iter().any(|name| name == frame.function);
        let attribute = if frame.function.contains('_') { "evaluation_function" } else { "evaluationFunction" };
        let fault = CodeFault::OwnEvaluation { function: frame.function.into(), attribute: attribute.into() };
        let act = self.walk.acts.iter().rposition(|act| act.time <= frame.called)?;
        // Something else is wrong with a call that is not given a leaf.
        let is_given_a_leaf = self.trial.is_leaf(self.node_of(self.walk.acts[act].visit));
        (is_by_name && is_given_a_leaf).then(|| self.at(act, frame.called, fault))
    }

    /// Where values led a search astray, the first that an evaluation function of the student's own gave for a score.
    fn other_evaluation_before(&self, departure: &Departure) -> Option<Departure> {
        use FaultKind::{ChildSkipped, CutMissed, WrongMove, WrongValue};
        if !matches!(departure.fault.kind(), ChildSkipped | CutMissed | WrongMove | WrongValue) {
            return None;
        }
        let results =
            self.walk.calls.frames.iter().filter(|frame| frame.evaluates()).filter_map(|frame| frame.returned);
        results.filter(|result| result.time <= departure.time).find_map(|result| {
            let visit = self.walk.visit_at[result.time];
            let node = self.node_of(visit);
            let score = self.trial[node].value.filter(|_| self.trial.is_leaf(node))?;
            let (_, given) = result.value.numbers.iter().find(|(slot, _)| slot.is_empty())?;
            let (returned, right) = written(given.0, score);
            let act = self.walk.acts.iter().rposition(|act| act.visit == visit)?;
            let fault = CodeFault::WrongValue { returned, right, mover: Worth::Leaf };
            (!is_same_value(given.0, score)).then(|| self.at(act, result.time, fault))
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
            let fault =
                CodeFault::WrongWindow { name: bound.name, passed, symbol, right: right_text, is_root: visit == 0 };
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
