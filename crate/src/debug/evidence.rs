//! What the code had in hand when it departed from the right search: its arguments, its tests and its bounds.

use itertools::Itertools;
use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::calls::Frame;
use super::departure::{Departure, Reading, written};
use super::expected::is_same_value;
use super::faults::{CodeFault, FaultKind};
use super::recording::{Event, LineNumber};
use super::style::Side;

const MOST_TESTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Evidence {
    #[error("The call was {call}.")]
    Call { call: String },
    /// `holds` is none for a plain True or False.
    #[error("The test on line {line} was {value}{}.",
        .holds.map_or(String::new(), |holds| format!(", which counts as {holds}")))]
    Test { line: LineNumber, value: String, holds: Option<bool> },
    #[error("It was given {name} = {passed}, where the right search has {symbol} = {right}.")]
    Bound { name: String, passed: String, symbol: char, right: String },
}

impl Reading<'_> {
    pub fn evidence(&self, departure: &Departure) -> Vec<Evidence> {
        self.call(departure).into_iter().chain(self.deciding_tests(departure)).chain(self.bounds(departure)).collect()
    }

    /// The innermost call that was made for the node. That of `getAction` itself tells nothing.
    fn call(&self, departure: &Departure) -> Option<Evidence> {
        let calls = &self.walk.calls;
        // A wrong argument is seen as the call is made, and so in the caller.
        let is_at_a_call =
            matches!(departure.fault, CodeFault::WrongWindow { .. } | CodeFault::PassesOtherState { .. });
        let time = departure.time + usize::from(is_at_a_call);
        let mut frames = calls.outward(*calls.frame_at.get(time)?).filter(|frame| frame.caller.is_some());
        let is_given_a_state = |frame: &&Frame| frame.arguments.iter().any(|own| !own.states.is_empty());
        let frame = frames.find(|frame| is_given_a_state(frame) && !frame.function.starts_with('<'))?;
        let arguments = frame.arguments.iter().map(|argument| format!("{}={}", argument.name, argument.text));
        Some(Evidence::Call { call: format!("{}({})", frame.function, arguments.format(", ")) })
    }

    /// Where the code stopped too soon, the test that stopped it. Where it went on, those that let it.
    fn deciding_tests(&self, departure: &Departure) -> Vec<Evidence> {
        let events = self.walk.calls.events.iter().zip(&self.walk.visit_at).take(departure.time).rev();
        let tests = events.filter(|&(_, &visit)| visit == departure.visit).filter_map(|(event, _)| match event {
            Event::Test { line, text, holds } => Some((*line, text, *holds)),
            _ => None,
        });
        let tests: Vec<_> = tests.unique_by(|&(line, ..)| line).collect();
        let reads = |line: LineNumber, is_wanted: &dyn Fn(&str) -> bool| {
            self.program.facts(line).is_some_and(|facts| facts.reads.iter().any(|name| is_wanted(name)))
        };
        let is_a_depth = |name: &str| ["depth", "ply", "level"].iter().any(|word| name.to_lowercase().contains(word));
        let deciding: Vec<_> = match departure.fault.kind() {
            FaultKind::TooShallow => tests.iter().take(1).collect(),
            FaultKind::TooDeep | FaultKind::LeafNotEvaluated => {
                let likeliest = tests.iter().rev().sorted_by_key(|(line, ..)| !reads(*line, &is_a_depth));
                likeliest.take(MOST_TESTS).sorted().collect()
            }
            FaultKind::ChildSkipped | FaultKind::CutMissed => {
                tests.iter().filter(|(line, ..)| reads(*line, &|name| self.style.is_a_bound(name))).take(1).collect()
            }
            _ => Vec::new(),
        };
        let evidence = |&(line, text, holds): &(LineNumber, &String, bool)| Evidence::Test {
            line,
            value: text.clone(),
            holds: (text != "True" && text != "False").then_some(holds),
        };
        deciding.into_iter().map(evidence).collect()
    }

    /// Those that the node was given, where they are not the right search's and the fault is in cutting.
    fn bounds(&self, departure: &Departure) -> Vec<Evidence> {
        let is_about_a_cut = matches!(departure.fault.kind(), FaultKind::ChildSkipped | FaultKind::CutMissed);
        let Some(right) = self.run.expected.visits[departure.node].filter(|_| is_about_a_cut) else {
            return Vec::new();
        };
        let differing = |(side, symbol, right): (Side, char, f64)| {
            let (bound, _) = self.style.bound_at_entry(&self.walk, departure.visit, side, self.trial)?;
            let (passed, right_text) = written(bound.as_passed, right);
            (!is_same_value(bound.value, right)).then_some(Evidence::Bound {
                name: bound.name,
                passed,
                symbol,
                right: right_text,
            })
        };
        [(Side::Alpha, 'α', right.entry.alpha), (Side::Beta, 'β', right.entry.beta)]
            .into_iter()
            .filter_map(differing)
            .collect()
    }
}
