//! The small game on which a bug shows.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::catalogue::Candidate;
use super::probes::{self, CHAINS};
use crate::debug::expected::Expected;
use crate::debug::report::FaultExample;
use crate::debug::shrinking;
use crate::debug::standard::Standard;
use crate::debug::test_case::TestCase;
use crate::debug::trees::SEEDED;
use crate::formats::test_file::{self, Test, TreeTest};
use crate::history::END;
use crate::options::Options;
use crate::scene::Rival;
use crate::search::Algorithm;
use crate::teach::{Mistake, first_divergence};

/// The fields of a scene. It holds a tree or a maze of ours or of the course's, and nothing of a student's.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
pub struct BugExample {
    pub source: String,
    pub options: Options,
    pub moves: String,
    /// A search of ours that goes wrong in the same way here, to compare with the right one.
    pub rival: Option<Rival>,
    /// The step of the right search at which the two part.
    pub step: u32,
}

impl BugExample {
    pub(super) fn of_a_tree(case: &TestCase, algorithm: Algorithm) -> BugExample {
        BugExample { source: case.as_test(algorithm), ..BugExample::default() }
    }

    pub(super) fn of_a_finding(FaultExample { source, options, moves, replay, .. }: &FaultExample) -> BugExample {
        let (source, options, moves) = (source.clone(), options.clone(), moves.clone());
        let example = BugExample { source, options, moves, ..BugExample::default() };
        // The right search may not come to the node at all.
        let step = example.test().filter(|_| example.options == Options::default()).and_then(|test| {
            let history = test.history(&[]).ok()?;
            (0..=replay.path.len())
                .rev()
                .find_map(|plies| Some(history.lifetime(&replay.path[..plies], END).visit?.arrival))
        });
        BugExample { step: step.unwrap_or(0) as u32, ..example }
    }

    /// A search that looks `plies` ahead on a chain.
    pub(super) fn of_a_depth(chain: &TestCase, plies: usize, algorithm: Algorithm) -> BugExample {
        let short = probes::chain(chain.agents, chain.depth, plies.max(chain.plies()));
        let rival = Some(Rival { plies: Some(plies as u32), ..Rival::default() });
        BugExample { rival, step: plies.min(chain.plies()) as u32, ..BugExample::of_a_tree(&short, algorithm) }
    }

    /// It depends on no student's run, so a named group always has the same.
    pub(super) fn of_mistakes(mistakes: &[Mistake], algorithm: Algorithm) -> Option<BugExample> {
        let outcome = |mistakes: &[Mistake], case: &TestCase| {
            let seen = Candidate { mistakes, ties_only_at: None }.on(case, algorithm, Standard::Cs188);
            seen.error.is_none().then_some((seen.generated, seen.played))
        };
        let shows_each = |case: &TestCase| {
            let (all, mut fewer) = (outcome(mistakes, case), mistakes.iter().copied().powerset());
            all.is_some() && fewer.all(|some| some == mistakes || outcome(&some, case) != all)
        };
        let cut_short = |chain: &TestCase| {
            let reached = outcome(mistakes, chain)?.0.iter().map(|&(node, _)| chain[node].path.len()).max()?;
            (reached != chain.plies()).then(|| probes::chain(chain.agents, chain.depth, reached.max(chain.plies())))
        };
        let case = CHAINS.iter().find_map(cut_short).or_else(|| {
            let mut case = SEEDED.iter().sorted_by_key(|case| case.nodes.len()).find(|case| shows_each(case))?.clone();
            while let Some(simpler) =
                shrinking::simpler(&case, &Expected::of(&case, algorithm)?).into_iter().find(shows_each)
            {
                case = simpler;
            }
            Some(case)
        })?;
        let example = BugExample::of_a_tree(&case, algorithm);
        let test = example.test()?;
        let step = first_divergence(&*test.history(&[]).ok()?, &*test.history(mistakes).ok()?).unwrap_or(0) as u32;
        Some(BugExample { rival: Some(Rival { mistakes: mistakes.into(), ..Rival::default() }), step, ..example })
    }

    fn test(&self) -> Option<TreeTest> {
        if let Ok(Test::Tree(test)) = test_file::read(&self.source) { Some(test) } else { None }
    }

    /// The tree on one line, unless its inner nodes have values, which that does not show.
    #[cfg(feature = "cli")]
    pub fn place(&self) -> Option<crate::debug::report::FaultPlace> {
        let case = crate::debug::trees::from_test(&self.source, self.test()?.algorithm)?;
        (0..case.nodes.len()).all(|node| case.is_leaf(node) || case[node].value.is_none()).then_some(())?;
        let tree = case.to_one_line(crate::debug::test_case::ROOT, &|_| false);
        Some(crate::debug::report::FaultPlace::Tree { tree, ghosts: case.agents - 1, depth: case.depth })
    }
}
