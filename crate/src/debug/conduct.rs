//! What a run did to the states, and which move it gave. This alone decides whether an agent is wrong, so no style of
//! writing a search can raise a false alarm. Its calls and variables only say where it went wrong.

use std::collections::HashSet;

use super::expected::Expected;
use super::faults::FaultKind;
use super::recording::{Ending, LineNumber, Recording, Uses};
use super::trial::{NodeId, Origin, ROOT, Trial};

/// A trial, with what should have been done on it and what was.
pub struct Run {
    pub trial: Trial,
    pub expected: Expected,
    pub recording: Recording,
    /// Positions by their keys, as the course counts them.
    generated: HashSet<u64>,
    due: HashSet<u64>,
}

/// How a run is seen to be wrong from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Fails(Option<LineNumber>),
    GeneratesTooMuch,
    GeneratesTooLittle,
    Misplays,
}

impl Run {
    pub fn new(trial: Trial, expected: Expected, recording: Recording) -> Run {
        let generated = recording.uses.generated.iter().map(|&(node, _)| trial[node].key).collect();
        let due = (1..trial.nodes.len()).filter(|&node| expected.visits[node].is_some());
        let due = due.map(|node| trial[node].key).collect();
        Run { trial, expected, recording, generated, due }
    }

    pub fn was_generated(&self, node: NodeId) -> bool {
        self.generated.contains(&self.trial[node].key)
    }

    /// Whether the right search generates its position.
    pub fn is_due(&self, node: NodeId) -> bool {
        self.due.contains(&self.trial[node].key)
    }

    /// Any of the best moves is right, but the course's trees ask for the first.
    pub fn right_moves(&self) -> Vec<NodeId> {
        let mut best = self.expected.best_moves(&self.trial);
        if matches!(self.trial.origin, Origin::Test(_)) {
            best.truncate(1);
        }
        best
    }

    pub fn symptom(&self) -> Option<Symptom> {
        match &self.recording.ending {
            _ if !self.is_judged() => None,
            Ending::Failed(failure) => Some(Symptom::Fails(failure.lines.first().copied())),
            _ if !self.generated.is_subset(&self.due) => Some(Symptom::GeneratesTooMuch),
            _ if self.generated != self.due => Some(Symptom::GeneratesTooLittle),
            Ending::Played { child, .. } => {
                let is_right = child.is_some_and(|child| self.right_moves().contains(&child));
                (!is_right).then_some(Symptom::Misplays)
            }
        }
    }

    /// Whether it takes a move for another agent than the one whose turn it is. A tree does not mind, and the search
    /// goes on, so this is no symptom but a finding of its own.
    pub fn has_wrong_index(&self) -> bool {
        let Uses { listed, generated, .. } = &self.recording.uses;
        let parent_of = |child: NodeId| self.trial[child].parent.unwrap_or(ROOT);
        generated.iter().any(|&(child, agent)| !self.moves_at(parent_of(child), agent))
            || listed.iter().any(|&(node, agent)| self.lists_wrongly(node, agent))
    }

    /// Pacman's moves are often listed just to see whether the game is over, which does no harm.
    pub fn lists_wrongly(&self, node: NodeId, agent: Option<i64>) -> bool {
        let is_right = |&(listed, agent): &(NodeId, Option<i64>)| listed == node && self.moves_at(node, agent);
        !self.moves_at(node, agent)
            && self.trial[node].children.iter().any(|&child| self.was_generated(child))
            && !self.recording.uses.listed.iter().any(is_right)
    }

    /// In the course's game a ghost may also be counted from the end, as in any Python list.
    pub fn moves_at(&self, node: NodeId, agent: Option<i64>) -> bool {
        let seat = self.trial.seat(node) as i64;
        agent == Some(seat) || (seat > 0 && agent == Some(seat - self.trial.agents as i64))
    }

    pub fn is_idle(&self) -> bool {
        self.generated.is_empty() && self.recording.uses.evaluated.is_empty()
    }

    /// One that needs what it is not given here is neither right nor wrong.
    pub fn is_judged(&self) -> bool {
        self.recording.failure().is_none_or(|failure| !failure.reason.is_ours())
    }

    /// As far as it can be told without following the run.
    pub fn kind_of_fault(&self) -> FaultKind {
        let is_below_a_leaf = |&(child, _): &(NodeId, _)| self.trial.is_leaf(self.trial[child].parent.unwrap_or(ROOT));
        match self.symptom() {
            Some(Symptom::Fails(_)) => FaultKind::Crash,
            Some(Symptom::GeneratesTooMuch) if self.recording.uses.generated.iter().any(is_below_a_leaf) => {
                FaultKind::TooDeep
            }
            Some(Symptom::GeneratesTooMuch) => FaultKind::CutMissed,
            Some(Symptom::GeneratesTooLittle) => FaultKind::ChildSkipped,
            Some(Symptom::Misplays) => FaultKind::WrongMove,
            None => FaultKind::WrongIndex,
        }
    }
}
