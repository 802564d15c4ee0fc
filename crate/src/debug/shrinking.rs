//! Proposes slightly simpler test cases, so that a failing one can be shrunk.

use itertools::Itertools;

use super::expected::Expected;
use super::test_case::{GameResult, NodeIndex, Origin, ROOT, Subtree, TestCase};

/// Each step of shrinking must lower this, so that shrinking ends.
fn complexity(case: &TestCase) -> (usize, usize, usize, u64) {
    let within_depth = || case.nodes.iter().filter(|node| node.path.len() <= case.plies());
    let oddness = |value: f64| (value.abs() + if value.fract() == 0.0 && value > 0.0 { 0.0 } else { 100.0 }) as u64;
    let values = within_depth().filter_map(|node| node.value).map(oddness).fold(0, u64::saturating_add);
    (within_depth().count(), case.depth, case.agents, values)
}

/// The cases that are one simplification away, the simplest first.
pub fn simpler(case: &TestCase, expected: &Expected) -> Vec<TestCase> {
    let shrinker = Shrinker { case, expected };
    let (agents, depth) = (case.agents, case.depth);
    let mut found = Vec::new();
    let mut offer = |root: Subtree, agents, depth| found.push(TestCase::new(&root, agents, depth, Origin::Generated));

    for node in (1..case.nodes.len()).filter(|&node| expected.values[node].is_some()) {
        let has_siblings = case[node].parent.is_some_and(|parent| case[parent].children.len() > 1);
        if has_siblings {
            offer(shrinker.copy(ROOT, &|other| (other == node).then_some(Simplification::Drop)), agents, depth);
        }
        if !case.is_leaf(node) {
            offer(shrinker.copy(ROOT, &|other| (other == node).then_some(Simplification::Finish)), agents, depth);
        }
        if !case.is_leaf(node) && case.agent_at(node) == 0 {
            offer(shrinker.copy(node, &|_| None), agents, depth - case[node].path.len() / agents);
        }
    }
    if depth > 1 {
        let is_at_the_horizon = |node: NodeIndex| case[node].path.len() == (depth - 1) * agents && !case.is_over(node);
        offer(
            shrinker.copy(ROOT, &|node| is_at_the_horizon(node).then_some(Simplification::EndDepth)),
            agents,
            depth - 1,
        );
    }
    for ghost in (1..agents).filter(|_| agents > 2) {
        let is_passed = |node: NodeIndex| case.agent_at(node) == ghost && !case.is_leaf(node);
        offer(shrinker.copy(ROOT, &|node| is_passed(node).then_some(Simplification::Pass)), agents - 1, depth);
    }
    offer(shrinker.copy(ROOT, &|node| case.is_leaf(node).then_some(Simplification::Rank)), agents, depth);

    let before = complexity(case);
    found.retain(|other| complexity(other) < before);
    found.sort_by_cached_key(complexity);
    found
}

#[derive(Clone, Copy, PartialEq)]
enum Simplification {
    Drop,
    /// The game ends here, with the value that the node had.
    Finish,
    /// The depth ends here.
    EndDepth,
    /// The node is replaced by its first child.
    Pass,
    /// The node's value is replaced by its rank among the leaves' values, from 1.
    Rank,
}

struct Shrinker<'t> {
    case: &'t TestCase,
    expected: &'t Expected,
}

impl Shrinker<'_> {
    /// Copies a subtree with edits. Names are dropped, so that the new case's letters have no gaps.
    fn copy(&self, node: NodeIndex, edit_of: &dyn Fn(NodeIndex) -> Option<Simplification>) -> Subtree {
        let case = self.case;
        let value = self.expected.values[node].unwrap_or_default();
        let leaf = |value| match case[node].result {
            Some(result) => Subtree::finished(result, value),
            None => Subtree::at_the_horizon(value),
        };
        match edit_of(node) {
            Some(Simplification::Finish) => Subtree::finished(GameResult::Win, value.round()),
            Some(Simplification::EndDepth) => Subtree::at_the_horizon(value.round()),
            Some(Simplification::Rank) => leaf(self.rank(value)),
            Some(Simplification::Pass) if !case[node].children.is_empty() => self.copy(case[node].children[0], edit_of),
            _ if case.is_leaf(node) => leaf(value),
            _ => {
                let kept = case[node].children.iter().filter(|&&child| edit_of(child) != Some(Simplification::Drop));
                Subtree { children: kept.map(|&child| self.copy(child, edit_of)).collect(), ..Subtree::default() }
            }
        }
    }

    fn rank(&self, value: f64) -> f64 {
        let leaves = (0..self.case.nodes.len()).filter(|&node| self.case.is_leaf(node));
        let lower = leaves.filter_map(|node| self.expected.values[node]).filter(|&other| other < value);
        lower.map(f64::to_bits).unique().count() as f64 + 1.0
    }
}
