//! Evidence for a finding: the arguments, conditions and bounds that the code had when it diverged.

use itertools::Itertools;
use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::analysis::{Divergence, RunAnalysis, WrongBound};
use super::call_tree::StackFrame;
use super::coding_style::WindowSide;
use super::faults::{CodeFault, FaultKind};
use super::program::LineNumber;
use super::protocol::PythonEvent;

const MAX_CONDITIONS: usize = 3;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CodeEvidence {
    #[error("The call was {call}.")]
    Call { call: String },
    /// `holds` is none if the value is a plain True or False.
    #[error("The test on line {line} was {value}{}.",
        .holds.map_or(String::new(), |holds| format!(", which counts as {holds}")))]
    Condition { line: LineNumber, value: String, holds: Option<bool> },
    #[error("It was given {name} = {passed}, where the right search has {symbol} = {right}.")]
    Bound { name: String, passed: String, symbol: char, right: String },
}

impl RunAnalysis<'_> {
    pub fn evidence(&self, divergence: &Divergence) -> Vec<CodeEvidence> {
        self.call(divergence)
            .into_iter()
            .chain(self.deciding_conditions(divergence))
            .chain(self.bounds(divergence))
            .collect()
    }

    /// The innermost call that was made for the node. The call of `getAction` is left out, as it tells nothing.
    fn call(&self, divergence: &Divergence) -> Option<CodeEvidence> {
        // A wrong argument is dated at the call event, which is still in the caller's frame.
        let is_at_a_call =
            matches!(divergence.fault, CodeFault::WrongWindow { .. } | CodeFault::PassesOtherState { .. });
        let time = divergence.time + usize::from(is_at_a_call);
        let mut frames = self.traversal.call_tree.stack_at(time).filter(|frame| frame.caller.is_some());
        let is_given_a_state = |frame: &&StackFrame| frame.arguments.iter().any(|own| !own.states.is_empty());
        let frame = frames.find(|frame| is_given_a_state(frame) && !frame.function.starts_with('<'))?;
        let arguments = frame.arguments.iter().map(|argument| format!("{}={}", argument.name, argument.text));
        Some(CodeEvidence::Call { call: format!("{}({})", frame.function, arguments.format(", ")) })
    }

    /// If the code stopped too soon, the condition that stopped it. If it went too far, the conditions that let it.
    fn deciding_conditions(&self, divergence: &Divergence) -> Vec<CodeEvidence> {
        let events = self.traversal.call_tree.events.iter().zip(&self.traversal.visit_at).take(divergence.time).rev();
        let conditions = events.filter(|&(_, &visit)| visit == divergence.visit).filter_map(|(event, _)| match event {
            PythonEvent::Condition { line, text, holds } => Some((*line, text, *holds)),
            _ => None,
        });
        let conditions: Vec<_> = conditions.unique_by(|&(line, ..)| line).collect();
        let reads = |line: LineNumber, is_wanted: &dyn Fn(&str) -> bool| {
            self.program.facts(line).is_some_and(|facts| facts.reads.iter().any(|name| is_wanted(name)))
        };
        let is_a_depth = |name: &str| ["depth", "ply", "level"].iter().any(|word| name.to_lowercase().contains(word));
        let deciding: Vec<_> = match divergence.fault.kind() {
            FaultKind::TooShallow => conditions.iter().take(1).collect(),
            FaultKind::TooDeep | FaultKind::LeafNotEvaluated => {
                let likeliest = conditions.iter().rev().sorted_by_key(|(line, ..)| !reads(*line, &is_a_depth));
                likeliest.take(MAX_CONDITIONS).sorted().collect()
            }
            FaultKind::ChildSkipped | FaultKind::CutMissed => conditions
                .iter()
                .filter(|(line, ..)| reads(*line, &|name| self.style.is_a_bound(name)))
                .take(1)
                .collect(),
            _ => Vec::new(),
        };
        let evidence = |&(line, text, holds): &(LineNumber, &String, bool)| CodeEvidence::Condition {
            line,
            value: text.clone(),
            holds: (text != "True" && text != "False").then_some(holds),
        };
        deciding.into_iter().map(evidence).collect()
    }

    /// If the fault is about a cut, the bounds passed to the node that differ from the right search's.
    fn bounds(&self, divergence: &Divergence) -> Vec<CodeEvidence> {
        if !matches!(divergence.fault.kind(), FaultKind::ChildSkipped | FaultKind::CutMissed) {
            return Vec::new();
        }
        let evidence = |side| {
            let WrongBound { name, passed, symbol, right, .. } = self.wrong_bound(divergence.visit, side)?;
            Some(CodeEvidence::Bound { name, passed, symbol, right })
        };
        [WindowSide::Alpha, WindowSide::Beta].into_iter().filter_map(evidence).collect()
    }
}
