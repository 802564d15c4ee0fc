//! A traced run, with all that is needed to find and explain a divergence in it.

use super::call_tree::{Returned, Time};
use super::calls::Run;
use super::coding_style::{CodingStyle, WindowSide};
use super::expected::is_same_value;
use super::faults::CodeFault;
use super::program::{LineNumber, Program};
use super::test_case::{NodeIndex, TestCase};
use super::traversal::Traversal;
use crate::display::numerals::{self, Numerals};

pub struct Divergence {
    pub fault: CodeFault,
    pub node: NodeIndex,
    pub visit: usize,
    pub time: Time,
    pub line: Option<LineNumber>,
    /// The index of the operation at which the fault shows.
    pub op: usize,
}

/// A traced run as a traversal of its tree, with the facts about the code that produced it.
pub struct RunAnalysis<'r> {
    pub run: &'r Run,
    pub case: &'r TestCase,
    pub style: &'r CodingStyle,
    pub program: &'r Program,
    pub traversal: Traversal<'r>,
}

/// The code passed `name = passed` at `time`, where the right search has `symbol = right`.
pub struct WrongBound {
    pub name: String,
    pub passed: String,
    pub symbol: char,
    pub right: String,
    pub time: Time,
}

/// Formats two numbers with enough digits to tell them apart.
pub fn format_pair(a: f64, b: f64) -> (String, String) {
    let numerals = Numerals::new(None).among([a, b]);
    (numerals.number(a), numerals.number(b))
}

/// Formats a returned value: a plain number as the tree shows it, and anything else as Python does.
pub fn text_of(Returned { value, .. }: Returned) -> String {
    match &value.numbers[..] {
        [(slot, number)] if slot.is_empty() => numerals::number(number.0),
        _ => value.text.clone(),
    }
}

impl<'r> RunAnalysis<'r> {
    pub fn new(run: &'r Run, style: &'r CodingStyle, program: &'r Program) -> RunAnalysis<'r> {
        RunAnalysis { run, case: &run.case, style, program, traversal: style.traversal(run) }
    }

    pub fn name(&self, node: NodeIndex) -> String {
        self.case[node].name.clone()
    }

    pub(super) fn node_of(&self, visit: usize) -> NodeIndex {
        self.traversal.visits[visit].node
    }

    pub(super) fn at(&self, op: usize, time: Time, fault: CodeFault) -> Divergence {
        let visit = self.traversal.ops[op].visit;
        Divergence { fault, node: self.node_of(visit), visit, time, line: self.traversal.call_tree.line_at(time), op }
    }

    /// One bound that a visit was given, if it is not the bound that the right search has there.
    pub(super) fn wrong_bound(&self, visit: usize, side: WindowSide) -> Option<WrongBound> {
        let (bound, frame) = self.style.bound_at_entry(&self.traversal, visit, side, self.case)?;
        let entry = self.run.expected.visits[self.node_of(visit)]?.entry;
        let (symbol, expected) = if side == WindowSide::Alpha { ('α', entry.alpha) } else { ('β', entry.beta) };
        let (passed, right) = format_pair(bound.as_passed, expected);
        let wrong = WrongBound { name: bound.name, passed, symbol, right, time: frame.called };
        (!is_same_value(bound.value, expected)).then_some(wrong)
    }
}
