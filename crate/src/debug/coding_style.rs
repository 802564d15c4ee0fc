//! How an agent is written: which of its functions search, where its results hold their value, and what its α and β
//! are called. All of it is found by looking at several runs.

use std::collections::{BTreeMap, BTreeSet};

use super::call_tree::{CallTree, StackFrame};
use super::calls::Run;
use super::expected::is_same_value;
use super::program::LineNumber;
use super::protocol::Variable;
use super::test_case::{NodeIndex, TestCase};
use super::traversal::Traversal;
use crate::search::Algorithm;

/// A number this large may stand for infinity.
const HUGE: f64 = 99.0;

#[derive(Default)]
pub struct CodingStyle {
    searching: BTreeSet<LineNumber>,
    /// How often each slot of a returned value, such as `[0]`, held the node's true value.
    votes: BTreeMap<String, usize>,
    /// Whether the agent is negamax, in which a ghost's node returns the value as the ghost sees it.
    negates: bool,
    /// The names of the variables that hold α and β, each followed by its slot.
    alphas: BTreeSet<String>,
    betas: BTreeSet<String>,
}

/// The α or β in one of the student's variables.
#[derive(Clone, Debug)]
pub struct PassedBound {
    pub name: String,
    pub as_passed: f64,
    /// This is infinite if `as_passed` only stands for infinity, as 99999 may.
    pub value: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowSide {
    Alpha,
    Beta,
}

fn numbers_in(variable: &Variable) -> impl Iterator<Item = (String, f64)> {
    variable.numbers.iter().map(|(slot, number)| (format!("{}{slot}", variable.name), number.0))
}

impl CodingStyle {
    pub fn of(runs: &[Run]) -> CodingStyle {
        let mut style = CodingStyle::default();
        for run in runs {
            style.searching.extend(searching_in(&CallTree::new(&run.record.events)));
        }
        let traversals: Vec<Traversal> = runs.iter().map(|run| style.traversal(run)).collect();
        let [plain, negated] = [1.0, -1.0].map(|ghosts_sign| votes(runs, &traversals, ghosts_sign));
        // Negamax needs a clear majority, since a wrong value may happen to be the negative of the right one.
        style.negates = negated.values().max().unwrap_or(&0) * 4 > plain.values().max().unwrap_or(&0) * 5;
        style.votes = if style.negates { negated } else { plain };
        if !style.negates && runs.iter().any(|run| run.expected.algorithm == Algorithm::AlphaBeta) {
            style.find_bounds(&traversals);
        }
        style
    }

    pub fn traversal<'r>(&self, run: &'r Run) -> Traversal<'r> {
        let call_tree = CallTree::new(&run.record.events);
        let searching = self.searching.iter().copied().chain(searching_in(&call_tree)).collect();
        Traversal::new(&run.case, call_tree, &searching)
    }

    /// α and β are the parameters with those names, or else those whose first values are huge.
    fn find_bounds(&mut self, traversals: &[Traversal]) {
        let mut seen = BTreeSet::new();
        let frames = traversals.iter().flat_map(|traversal| &traversal.call_tree.frames);
        for frame in frames.filter(|frame| self.searching.contains(&frame.defined) && seen.insert(frame.defined)) {
            let numbers: Vec<(String, f64)> = frame.arguments.iter().flat_map(numbers_in).collect();
            let find = |starts: &[&str], sign: f64| {
                let is_named = |name: &str| starts.iter().any(|start| name.to_lowercase().contains(start));
                let named = numbers.iter().find(|(name, _)| is_named(name));
                let huge = || numbers.iter().find(|(_, number)| number * sign >= HUGE);
                named.or_else(huge).map(|(name, _)| name.clone())
            };
            let (alpha, beta) = (find(&["alph", "alfa"], -1.0), find(&["beta"], 1.0));
            if alpha != beta {
                self.alphas.extend(alpha);
                self.betas.extend(beta);
            }
        }
    }

    pub fn is_a_bound(&self, name: &str) -> bool {
        self.alphas.contains(name) || self.betas.contains(name)
    }

    pub fn has_window(&self) -> bool {
        !self.alphas.is_empty() && !self.betas.is_empty()
    }

    pub fn bound_among<'v>(
        &self,
        variables: impl IntoIterator<Item = &'v Variable>,
        side: WindowSide,
        case: &TestCase,
    ) -> Option<PassedBound> {
        let names = if side == WindowSide::Alpha { &self.alphas } else { &self.betas };
        let (name, as_passed) = variables.into_iter().flat_map(numbers_in).find(|(name, _)| names.contains(name))?;
        let (lowest, highest) = case.range();
        let is_infinite = as_passed.abs() >= HUGE && !(lowest..=highest).contains(&as_passed);
        let value = if is_infinite { f64::INFINITY.copysign(as_passed) } else { as_passed };
        Some(PassedBound { name, as_passed, value })
    }

    /// The α or β that was passed to a visit, with the call that received it.
    pub fn bound_at_entry<'w>(
        &self,
        traversal: &'w Traversal,
        visit: usize,
        side: WindowSide,
        case: &TestCase,
    ) -> Option<(PassedBound, &'w StackFrame<'w>)> {
        let searching = traversal.frames_of(visit).filter(|frame| self.searching.contains(&frame.defined));
        searching.filter_map(|frame| Some((self.bound_among(frame.arguments, side, case)?, frame))).next()
    }

    /// Whether calls return their node's value. Some agents store it somewhere else instead.
    pub fn returns_values(&self) -> bool {
        !self.votes.is_empty()
    }

    /// Reads from a returned value what the node is worth to Pacman.
    pub fn value_in(&self, result: &Variable, case: &TestCase, node: NodeIndex) -> Option<f64> {
        let votes = |slot: &String| self.votes.get(slot).copied().unwrap_or(0);
        let (_, number) = result.numbers.iter().rev().max_by_key(|(slot, _)| votes(slot))?;
        Some(if self.negates && case.agent_at(node) > 0 { -number.0 } else { number.0 })
    }
}

fn searching_in(call_tree: &CallTree) -> Vec<LineNumber> {
    call_tree.frames.iter().filter(|frame| frame.searches).map(|frame| frame.defined).collect()
}

fn votes(runs: &[Run], traversals: &[Traversal], ghosts_sign: f64) -> BTreeMap<String, usize> {
    let mut votes = BTreeMap::new();
    for (run, traversal) in runs.iter().zip(traversals) {
        for (visit, node) in traversal.visits.iter().map(|visit| visit.node).enumerate() {
            let (Some(returned), Some(right)) = (traversal.returned(visit), run.expected.visits[node]) else {
                continue;
            };
            let sign = if run.case.agent_at(node) == 0 { 1.0 } else { ghosts_sign };
            for (slot, _) in
                returned.value.numbers.iter().filter(|(_, number)| is_same_value(number.0 * sign, right.returned))
            {
                *votes.entry(slot.clone()).or_default() += 1;
            }
        }
    }
    votes
}
