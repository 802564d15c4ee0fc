//! Judges a run by the calls that it made on the states, and the move that it returned. These alone decide whether an
//! agent is wrong, so no coding style can raise a false alarm. The trace only says where it went wrong.

use std::collections::HashSet;

use super::expected::Expected;
use super::faults::FaultKind;
use super::program::LineNumber;
use super::protocol::{RunEnd, RunRecord, StateCalls};
use super::standard::Standard;
use super::test_case::{NodeIndex, Origin, ROOT, TestCase};

/// A test case, with what the right search does on it and what the student's agent did.
pub struct Run {
    pub case: TestCase,
    pub standard: Standard,
    pub expected: Expected,
    pub record: RunRecord,
    /// The keys of the positions that were generated. The course counts positions, not nodes.
    generated: HashSet<u64>,
    expected_keys: HashSet<u64>,
}

/// How a run can be seen to be wrong without a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Fails(Option<LineNumber>),
    GeneratesTooMuch,
    GeneratesTooLittle,
    PlaysWrongMove,
}

impl Run {
    pub fn new(case: TestCase, standard: Standard, expected: Expected, record: RunRecord) -> Run {
        let expected = expected.following(&case, standard, &record.calls);
        let generated = record.calls.generated.iter().map(|&(node, _)| case[node].key).collect();
        let expected_keys = (1..case.nodes.len()).filter(|&node| expected.visits[node].is_some());
        let expected_keys = expected_keys.map(|node| case[node].key).collect();
        Run { case, standard, expected, record, generated, expected_keys }
    }

    pub fn was_generated(&self, node: NodeIndex) -> bool {
        self.generated.contains(&self.case[node].key)
    }

    /// Whether the right search generates this node's position.
    pub fn is_expected(&self, node: NodeIndex) -> bool {
        self.expected_keys.contains(&self.case[node].key)
    }

    /// Any of the best moves is right, but the course's trees ask for the first.
    pub fn right_moves(&self) -> Vec<NodeIndex> {
        let mut best = self.expected.best_moves(&self.case);
        if matches!(self.case.origin, Origin::Test) && self.standard != Standard::Move {
            best.truncate(1);
        }
        best
    }

    pub fn symptom(&self) -> Option<Symptom> {
        let counts_states = self.standard != Standard::Move;
        match &self.record.ending {
            _ if !self.is_judged() => None,
            RunEnd::Failed(failure) => Some(Symptom::Fails(failure.lines.first().copied())),
            _ if counts_states && !self.generated.is_subset(&self.expected_keys) => Some(Symptom::GeneratesTooMuch),
            _ if counts_states && self.generated != self.expected_keys => Some(Symptom::GeneratesTooLittle),
            RunEnd::Played { child, .. } => {
                let is_right = child.is_some_and(|child| self.right_moves().contains(&child));
                (!is_right).then_some(Symptom::PlaysWrongMove)
            }
        }
    }

    /// Whether the run passes the index of an agent whose turn it is not. A tree ignores the index and the search goes
    /// on, so this is not a symptom, and gets a finding of its own.
    pub fn has_wrong_index(&self) -> bool {
        let StateCalls { listed, generated, .. } = &self.record.calls;
        generated.iter().any(|&(child, agent)| !self.moves_at_parent(child, agent))
            || listed.iter().any(|&(node, agent)| self.lists_wrongly(node, agent))
    }

    /// Whether a node's moves were listed for the wrong agent, and then used. Students often list Pacman's moves just
    /// to see whether the game is over, which does no harm.
    pub fn lists_wrongly(&self, node: NodeIndex, agent: Option<i64>) -> bool {
        let is_right = |&(listed, agent): &(NodeIndex, Option<i64>)| listed == node && self.moves_at(node, agent);
        !self.moves_at(node, agent)
            && self.case[node].children.iter().any(|&child| self.was_generated(child))
            && !self.record.calls.listed.iter().any(is_right)
    }

    /// Whether `agent` is to move at the node. A ghost may also have a negative index, as in any Python list.
    pub fn moves_at(&self, node: NodeIndex, agent: Option<i64>) -> bool {
        let seat = self.case.agent_at(node) as i64;
        agent == Some(seat) || (seat > 0 && agent == Some(seat - self.case.agents as i64))
    }

    pub fn moves_at_parent(&self, child: NodeIndex, agent: Option<i64>) -> bool {
        self.moves_at(self.case[child].parent.unwrap_or(ROOT), agent)
    }

    pub fn is_idle(&self) -> bool {
        self.generated.is_empty() && self.record.calls.evaluated.is_empty()
    }

    /// A run that fails for lack of something in our environment is neither right nor wrong.
    pub fn is_judged(&self) -> bool {
        self.record.failure().is_none_or(|failure| !failure.reason.is_environmental())
    }

    /// The kind of fault, as far as it can be told without a trace.
    pub fn kind_of_fault(&self) -> FaultKind {
        let is_below_a_leaf = |&(child, _): &(NodeIndex, _)| self.case.is_leaf(self.case[child].parent.unwrap_or(ROOT));
        match self.symptom() {
            Some(Symptom::Fails(_)) => FaultKind::Crash,
            Some(Symptom::GeneratesTooMuch) if self.record.calls.generated.iter().any(is_below_a_leaf) => {
                FaultKind::TooDeep
            }
            Some(Symptom::GeneratesTooMuch) => FaultKind::CutMissed,
            Some(Symptom::GeneratesTooLittle) => FaultKind::ChildSkipped,
            Some(Symptom::PlaysWrongMove) => FaultKind::WrongMove,
            None => FaultKind::WrongIndex,
        }
    }
}
