//! Trials that are a little simpler than a given one.

use super::expected::Expected;
use super::trial::{Branch, NodeId, Origin, Outcome, ROOT, Trial};

/// Less is simpler, so that shrinking ends.
fn intricacy(trial: &Trial) -> (usize, usize, usize, u64) {
    let within_depth = || trial.nodes.iter().filter(|node| node.path.len() <= trial.plies());
    let oddness = |value: f64| (value.abs() + if value.fract() == 0.0 && value > 0.0 { 0.0 } else { 100.0 }) as u64;
    let values = within_depth().filter_map(|node| node.value).map(oddness).fold(0, u64::saturating_add);
    (within_depth().count(), trial.depth, trial.agents, values)
}

/// The simplest first.
pub fn simpler(trial: &Trial, expected: &Expected) -> Vec<Trial> {
    let editor = Editor { trial, expected };
    let (agents, depth) = (trial.agents, trial.depth);
    let mut found = Vec::new();
    let mut offer = |root: Branch, agents, depth| found.push(Trial::new(&root, agents, depth, Origin::Generated));

    for node in (1..trial.nodes.len()).filter(|&node| expected.values[node].is_some()) {
        let has_siblings = trial[node].parent.is_some_and(|parent| trial[parent].children.len() > 1);
        if has_siblings {
            offer(editor.copy(ROOT, &|other| (other == node).then_some(Edit::Drop)), agents, depth);
        }
        if !trial.is_leaf(node) {
            offer(editor.copy(ROOT, &|other| (other == node).then_some(Edit::Finish)), agents, depth);
        }
        if !trial.is_leaf(node) && trial.seat(node) == 0 {
            offer(editor.copy(node, &|_| None), agents, depth - trial[node].path.len() / agents);
        }
    }
    if depth > 1 {
        let is_at_the_horizon = |node: NodeId| trial[node].path.len() == (depth - 1) * agents && !trial.is_over(node);
        offer(editor.copy(ROOT, &|node| is_at_the_horizon(node).then_some(Edit::EndDepth)), agents, depth - 1);
    }
    for ghost in (1..agents).filter(|_| agents > 2) {
        let is_passed = |node: NodeId| trial.seat(node) == ghost && !trial.is_leaf(node);
        offer(editor.copy(ROOT, &|node| is_passed(node).then_some(Edit::Pass)), agents - 1, depth);
    }
    offer(editor.copy(ROOT, &|node| trial.is_leaf(node).then_some(Edit::Rank)), agents, depth);

    let before = intricacy(trial);
    found.retain(|other| intricacy(other) < before);
    found.sort_by_cached_key(intricacy);
    found
}

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    Drop,
    /// The game ends here, with the value that the node had.
    Finish,
    /// The depth ends here.
    EndDepth,
    /// Its first child takes its place.
    Pass,
    /// Its value becomes its place among the leaves' values, from 1.
    Rank,
}

struct Editor<'t> {
    trial: &'t Trial,
    expected: &'t Expected,
}

impl Editor<'_> {
    /// The copy has no names, so that its letters run without a gap.
    fn copy(&self, node: NodeId, edit_of: &dyn Fn(NodeId) -> Option<Edit>) -> Branch {
        let trial = self.trial;
        let value = self.expected.values[node].unwrap_or_default();
        let leaf = |value| match trial[node].result {
            Some(result) => Branch::finished(result, value),
            None => Branch::at_the_horizon(value),
        };
        match edit_of(node) {
            Some(Edit::Finish) => Branch::finished(Outcome::Win, value.round()),
            Some(Edit::EndDepth) => Branch::at_the_horizon(value.round()),
            Some(Edit::Rank) => leaf(self.rank(value)),
            Some(Edit::Pass) if !trial[node].children.is_empty() => self.copy(trial[node].children[0], edit_of),
            _ if trial.is_leaf(node) => leaf(value),
            _ => {
                let kept = trial[node].children.iter().filter(|&&child| edit_of(child) != Some(Edit::Drop));
                Branch { children: kept.map(|&child| self.copy(child, edit_of)).collect(), ..Branch::default() }
            }
        }
    }

    fn rank(&self, value: f64) -> f64 {
        let leaves = (0..self.trial.nodes.len()).filter(|&node| self.trial.is_leaf(node));
        let mut lower: Vec<u64> = leaves
            .filter_map(|node| self.expected.values[node])
            .filter(|&other| other < value)
            .map(f64::to_bits)
            .collect();
        lower.sort_unstable();
        lower.dedup();
        lower.len() as f64 + 1.0
    }
}
