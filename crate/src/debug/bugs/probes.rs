//! A few more trees for a class that is wrong, each of which shows one thing about it.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

use super::BugCause;
use crate::debug::calls::Run;
use crate::debug::test_case::{GameResult, Origin, Subtree, TestCase};
use crate::debug::tester::AgentTester;
use crate::debug::trees::SEEDED;

/// Beyond any score of the mazes that are tried.
const LARGE: f64 = 5000.0;
/// One seeded tree in this many is tried with large values.
const STRIDE: usize = 10;

/// The seeded trees end just below the depth, so all searches that go too deep look alike there. These go on for two
/// more rounds and a move.
pub static CHAINS: LazyLock<Vec<TestCase>> = LazyLock::new(|| {
    iproduct!(1..=3, 2..=4).map(|(depth, agents)| chain(agents, depth, (depth + 2) * agents + 1)).collect()
});

/// Two lines of `length` forced moves. Every node has a value, and the left line is the better only at the right depth.
pub fn chain(agents: usize, depth: usize, length: usize) -> TestCase {
    let line = |value: &dyn Fn(usize) -> f64| {
        let above = |child, ply| Subtree { value: Some(value(ply)), children: vec![child], ..Subtree::default() };
        (1..length).rev().fold(Subtree::finished(GameResult::Win, value(length)), above)
    };
    let children = vec![line(&|ply| if ply == agents * depth { 3.0 } else { 1.0 }), line(&|_| 2.0)];
    TestCase::new(&Subtree { children, ..Subtree::default() }, agents, depth, Origin::Generated)
}

/// Returns no runs unless there is one for each chain.
pub fn run_on_chains(tester: &mut AgentTester) -> Vec<Run> {
    let runs = tester.run(&CHAINS.iter().collect_vec(), CHAINS.len());
    if runs.len() == CHAINS.len() { runs } else { Vec::new() }
}

/// For each chain, the agent index that a class passed for each move of the left line.
pub struct Turns(Vec<Vec<Option<i64>>>);

impl Turns {
    /// Returns none if the class crashed on a chain, or did not search it.
    pub fn on(chains: &[Run]) -> Option<Turns> {
        let line = |run: &Run| {
            let moves = run.record.calls.generated.iter().filter(|&&(node, _)| run.case[node].path.first() == Some(&0));
            // A wrong index counts, if a move was made with several.
            let by_ply = moves.sorted_by_key(|&&(node, agent)| (node, run.moves_at_parent(node, agent), agent));
            let index = |agent: i64| if agent < 0 { agent + run.case.agents as i64 } else { agent };
            let agents = by_ply.unique_by(|(node, _)| node).map(|(_, agent)| agent.map(index)).collect_vec();
            (run.record.failure().is_none() && !agents.is_empty()).then_some(agents)
        };
        chains.iter().map(line).collect::<Option<_>>().map(Turns)
    }

    pub fn depths(&self) -> Vec<usize> {
        self.0.iter().map(Vec::len).collect()
    }

    pub fn agents(&self) -> &[Vec<Option<i64>>] {
        &self.0
    }

    /// The chain, and how many plies of it were searched.
    pub fn first_wrong_depth(&self) -> Option<(&'static TestCase, usize)> {
        CHAINS.iter().zip(self.depths()).find(|(chain, plies)| chain.plies() != *plies)
    }

    pub fn first_wrong_agent(&self) -> Option<BugCause> {
        CHAINS.iter().zip(&self.0).find_map(|(chain, agents)| {
            let seats = (0..chain.agents).cycle();
            let (ply, (&agent, right)) =
                agents.iter().zip(seats).find_position(|&(&agent, right)| agent != Some(right as i64))?;
            Some(BugCause::Turns { ghosts: chain.agents - 1, ply: ply + 1, agent, right })
        })
    }
}

/// Adding a number to every value changes nothing that a right search does.
pub fn wrong_on_large_values(tester: &mut AgentTester) -> Option<Run> {
    let sample = SEEDED.iter().sorted_by_key(|case| (case.plies(), case.nodes.len())).step_by(STRIDE);
    let shifted = |(case, shift): (&TestCase, f64)| {
        let mut case = case.clone();
        case.nodes.iter_mut().for_each(|node| node.value = node.value.map(|value| value + shift));
        case
    };
    let cases = iproduct!(sample, [-LARGE, LARGE]).map(shifted).collect_vec();
    tester.run(&cases.iter().collect_vec(), cases.len()).into_iter().find(|run| run.symptom().is_some())
}
