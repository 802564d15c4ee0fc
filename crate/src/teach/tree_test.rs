//! Running a `GraphGameTreeTest`, rightly or with mistakes.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::Mistake;
use crate::formats::test_file::{TreeSolution, TreeTest};
use crate::games::tree::{Tree, TreeGame, Written};
use crate::limits;
use crate::problem::Result;
use crate::search::{Cutoff, Job, Order, Rules, Turn};
use crate::trace::{Searchable, Trace};

/// How a search's result differs from the expected one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Difference {
    /// The move found, then the move expected, if they differ.
    pub moves: Option<(String, String)>,
    /// States generated but not expected.
    pub extra: Vec<String>,
    /// States expected but not generated.
    pub missing: Vec<String>,
}

impl Difference {
    pub fn between(found: &TreeSolution, expected: &TreeSolution) -> Difference {
        Difference {
            moves: (found.action != expected.action).then(|| (found.action.clone(), expected.action.clone())),
            extra: found.generated.difference(&expected.generated).cloned().collect(),
            missing: expected.generated.difference(&found.generated).cloned().collect(),
        }
    }
}

impl std::fmt::Display for Difference {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let moves = self.moves.as_ref().map(|(found, expected)| format!("plays {found} instead of {expected}"));
        let list = |verb: &str, names: &[String]| (!names.is_empty()).then(|| format!("{verb} {}", names.join(" ")));
        let parts = [moves, list("also generates", &self.extra), list("does not generate", &self.missing)];
        out.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }
}

pub fn trace_tree(tree: Arc<Tree>, job: Job) -> Result<Trace> {
    Trace::record(Rc::new(Searchable::new(TreeGame::new(tree, Turn::Max), Written::default())), Vec::new(), job, None)
}

impl TreeTest {
    pub fn trace(&self, mistakes: &[Mistake]) -> Result<Trace> {
        let round = self.tree.agents.map_or(2, u32::from);
        // No tree is deeper than the limit, so a greater depth changes nothing.
        let plies = self.depth.min(2 * limits::PLIES) * round;
        let job = Job::new(Rules::new(self.algorithm, Cutoff::Strict, Order::Given), plies, limits::DEFAULT_NODES);
        trace_tree(self.tree.clone(), Mistake::bend(mistakes, job, round))
    }

    /// The move and the generated states, as the autograder reports them.
    pub fn solve(&self, mistakes: &[Mistake]) -> Result<TreeSolution> {
        let trace = self.trace(mistakes)?;
        let mut generated = BTreeSet::new();
        for visit in trace.visits() {
            let Some(node) = self.tree.find(&visit.path).map(|id| &self.tree[id]) else { continue };
            let eager = trace.rules().eager && visit.size() > 0;
            let children = node.children.iter().filter(|_| eager).map(|&child| &self.tree[child]);
            generated.extend(children.chain([node]).filter_map(|node| node.name.clone()));
        }
        Ok(TreeSolution { action: trace.action().unwrap_or_default(), generated })
    }
}
