//! Runs a `GraphGameTreeTest`, with the right search or with mistakes.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::mistaken::{cutting_ties_at_max, with_mistakes};
use super::mistakes::Mistake;
use crate::formats::test_file::{TreeSolution, TreeTest};
use crate::games::tree::{Tree, tree_board};
use crate::history::{END, Explorer, History, SearchContext, child_path};
use crate::limits;
use crate::problem::Result;
use crate::search::{Method, SearchSpec, Turn};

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
        let moves = self.moves.as_ref().map(|(found, expected)| match found.as_str() {
            "" => format!("returns an empty move instead of {expected}"),
            _ => format!("plays {found} instead of {expected}"),
        });
        let list = |verb: &str, names: &[String]| (!names.is_empty()).then(|| format!("{verb} {}", names.join(" ")));
        let parts = [moves, list("also generates", &self.extra), list("does not generate", &self.missing)];
        out.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }
}

pub fn context_of(tree: Arc<Tree>, spec: SearchSpec) -> SearchContext {
    SearchContext::new(Explorer::new(tree_board(tree, Turn::Max)), spec)
}

impl TreeTest {
    pub fn round(&self) -> u32 {
        self.tree.agents.map_or(2, u32::from)
    }

    pub fn plies(&self) -> u32 {
        // No tree is deeper than the limit, so a greater depth changes nothing.
        self.depth.min(2 * limits::PLIES) * self.round()
    }

    fn context(&self) -> SearchContext {
        let spec = SearchSpec::new(Method::of_the_course(self.algorithm), self.plies(), limits::DEFAULT_NODES);
        context_of(self.tree.clone(), spec)
    }

    pub fn history(&self, mistakes: &[Mistake]) -> Result<Rc<dyn History>> {
        if mistakes.is_empty() { self.context() } else { with_mistakes(mistakes, self.context())? }.search()
    }

    pub fn solve(&self, mistakes: &[Mistake]) -> Result<TreeSolution> {
        solution(&*self.history(mistakes)?)
    }

    pub fn solve_cutting_ties_at_max(&self) -> Result<TreeSolution> {
        solution(&*cutting_ties_at_max(self.context()).search()?)
    }
}

/// The move and the generated states, as the autograder reports them.
fn solution(history: &dyn History) -> Result<TreeSolution> {
    let mut generated = BTreeSet::new();
    let mut waiting = vec![Vec::new()];
    while let Some(path) = waiting.pop() {
        if history.lifetime(&path, END).generated.is_some() {
            let facts = history.facts(&path, END)?;
            generated.extend(facts.name);
            waiting.extend((0..facts.moves as u32).map(|index| child_path(&path, index)));
        }
    }
    Ok(TreeSolution { action: history.action().unwrap_or_default(), generated })
}
