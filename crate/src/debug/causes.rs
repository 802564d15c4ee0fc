//! Earlier causes of a divergence. Each may be harmless alone, so it is reported only if a divergence follows.

use super::analysis::{Divergence, RunAnalysis, WrongBound, format_pair};
use super::call_tree::Time;
use super::coding_style::WindowSide;
use super::expected::is_same_value;
use super::faults::{CodeFault, FaultKind, ValueSource};
use super::protocol::PythonEvent;
use super::traversal::{OpKind, Operation, StateUse};
use crate::search::Turn;

impl RunAnalysis<'_> {
    /// Finds where the visit asked another state a question that it should have asked its own, and never did.
    pub(super) fn wrong_state_query_before(&self, divergence: &Divergence) -> Option<Divergence> {
        let asks_its_own = |method: &str| {
            self.traversal.call_tree.events.iter().any(|event| match *event {
                PythonEvent::ListMoves { node, .. } => node == divergence.node && method == "getLegalActions",
                PythonEvent::CheckEnd { node, result, .. } => node == divergence.node && method == result.method(),
                _ => false,
            })
        };
        let result = self.case[divergence.node].result;
        let matters = |method: &str| method == "getLegalActions" || result.is_some_and(|end| method == end.method());
        (0..=divergence.op).find_map(|op| {
            let Operation { time, visit, kind } = self.traversal.ops[op];
            let OpKind::UseWrongState { state, usage: StateUse::Method(method) } = kind else { return None };
            let fault = CodeFault::UsesOtherState { method: self.program.spell(method), state: self.name(state) };
            (visit == divergence.visit && matters(method) && !asks_its_own(method)).then(|| self.at(op, time, fault))
        })
    }

    /// Finds where the student's own evaluation function crashed, or misled the search.
    pub(super) fn own_evaluation_before(&self, divergence: &Divergence) -> Option<Divergence> {
        if divergence.fault.kind() == FaultKind::Crash {
            return self.direct_evaluation_at(divergence.time);
        }
        let misleading = self.other_evaluation_before(divergence)?;
        self.direct_evaluation_at(misleading.time).or(Some(misleading))
    }

    /// The call of the evaluation function that runs at `time`, if the search called it by its name.
    fn direct_evaluation_at(&self, time: Time) -> Option<Divergence> {
        let frame = self.traversal.call_tree.stack_at(time).filter(|frame| frame.evaluates()).last()?;
        let is_by_name = self.program.facts(frame.line)?.reads.iter().any(|name| name == frame.function);
        let attribute = if frame.function.contains('_') { "evaluation_function" } else { "evaluationFunction" };
        let fault = CodeFault::OwnEvaluation { function: frame.function.into(), attribute: attribute.into() };
        let op = self.traversal.last_op_by(frame.called)?;
        // If the function is not given a leaf, the fault lies elsewhere.
        let is_given_a_leaf = self.case.is_leaf(self.node_of(self.traversal.ops[op].visit));
        (is_by_name && is_given_a_leaf).then(|| self.at(op, frame.called, fault))
    }

    /// If wrong values misled the search, finds the first leaf at which the student's evaluation was not the score.
    fn other_evaluation_before(&self, divergence: &Divergence) -> Option<Divergence> {
        use FaultKind::{ChildSkipped, CutMissed, WrongMove, WrongValue};
        if !matches!(divergence.fault.kind(), ChildSkipped | CutMissed | WrongMove | WrongValue) {
            return None;
        }
        let results =
            self.traversal.call_tree.frames.iter().filter(|frame| frame.evaluates()).filter_map(|frame| frame.returned);
        results.filter(|result| result.time <= divergence.time).find_map(|result| {
            let visit = self.traversal.visit_at[result.time];
            let node = self.node_of(visit);
            let score = self.case[node].value.filter(|_| self.case.is_leaf(node))?;
            let (_, given) = result.value.numbers.iter().find(|(slot, _)| slot.is_empty())?;
            let (returned, right) = format_pair(given.0, score);
            let op = self.traversal.ops.iter().rposition(|op| op.visit == visit)?;
            let fault = CodeFault::WrongValue { returned, right, source: ValueSource::Leaf };
            (!is_same_value(given.0, score)).then(|| self.at(op, result.time, fault))
        })
    }

    /// If a node cuts wrongly and was passed a wrong bound, finds the highest call from which the bound was wrong.
    pub(super) fn wrong_window_above(&self, divergence: &Divergence) -> Option<Divergence> {
        if !matches!(divergence.fault, CodeFault::CutsTooLate { .. } | CodeFault::Skips { .. }) {
            return None;
        }
        let is_max = self.run.expected.turn(self.case, divergence.node) == Turn::Max;
        let side = if is_max { WindowSide::Beta } else { WindowSide::Alpha };
        let wrong_bound_at = |visit: usize| {
            let WrongBound { name, passed, symbol, right, time } = self.wrong_bound(visit, side)?;
            let op = self.traversal.ops.iter().position(|op| op.visit == visit)?;
            Some(self.at(op, time, CodeFault::WrongWindow { name, passed, symbol, right, is_root: visit == 0 }))
        };
        // A node that searches no child has not reached its cut test.
        self.traversal.visits.iter().find(|visit| visit.caller == Some(divergence.visit))?;
        self.traversal.outward(divergence.visit).map_while(wrong_bound_at).last()
    }
}
