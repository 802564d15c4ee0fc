//! A traced run, with all that is needed to find and explain a divergence in it.

use super::call_tree::{Returned, Time};
use super::calls::Run;
use super::coding_style::CodingStyle;
use super::faults::CodeFault;
use super::program::{LineNumber, Program};
use super::test_case::{NodeIndex, TestCase};
use super::traversal::Traversal;
use crate::numerals::{self, Numerals};

pub struct Divergence {
    pub fault: CodeFault,
    pub node: NodeIndex,
    pub visit: usize,
    pub time: Time,
    pub line: Option<LineNumber>,
    /// The act at which it shows.
    pub op: usize,
}

/// A detailed run, read in the agent's style.
pub struct RunAnalysis<'r> {
    pub run: &'r Run,
    pub case: &'r TestCase,
    pub style: &'r CodingStyle,
    pub program: &'r Program,
    pub traversal: Traversal<'r>,
}

/// With the digits that tell them apart.
pub fn format_pair(a: f64, b: f64) -> (String, String) {
    let numerals = Numerals::new(None).among([a, b]);
    (numerals.number(a), numerals.number(b))
}

/// A lone number is written as the tree writes it, and anything else as Python does.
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
}
