//! Another tree that is as hard as a generated one, so that each student can have their own.

use std::sync::Arc;

use super::demands::{Ask, Demands};
use super::exercise::{has_deep_cutoff, hill_climb, spec};
use super::random_trees::{self, leaves_of};
use crate::games::tree::{Tree, tree_board};
use crate::history::{Explorer, SearchContext};
use crate::problem::Result;
use crate::random::Random;
use crate::search::{Cutoff, Order, Turn};
use crate::solve::Solver;

const RESTARTS: u32 = 40;

/// How the trees are searched.
#[derive(Clone, Copy)]
pub struct Rule {
    pub cutoff: Cutoff,
    pub order: Order,
    pub root: Turn,
}

impl Rule {
    fn leaves_searched(self, tree: &Arc<Tree>) -> Result<u64> {
        Ok(tree_board(tree.clone(), self.root).decide(&spec(self.cutoff, self.order), None)?.stats.leaves)
    }

    /// Whether the rule for ties matters, whether a cutoff is deep, and whether the bounds prune anything.
    fn pitfalls(self, tree: &Arc<Tree>) -> Result<[bool; 3]> {
        let under = |cutoff| Rule { cutoff, ..self }.leaves_searched(tree);
        let explorer = Explorer::new(tree_board(tree.clone(), self.root));
        let history = SearchContext::new(explorer, spec(self.cutoff, self.order)).search()?;
        let unbounded = || self.leaves_searched(&Tree { bounds: None, ..Tree::clone(tree) }.into());
        let bounds_prune = tree.bounds.is_some() && unbounded()? != under(self.cutoff)?;
        Ok([under(Cutoff::Strict)? != under(Cutoff::Inclusive)?, has_deep_cutoff(&*history), bounds_prune])
    }

    fn leaf_in_doubt(self, tree: &Arc<Tree>) -> Result<Option<Vec<u32>>> {
        let mut solver = Solver::new(tree_board(tree.clone(), self.root), spec(self.cutoff, self.order), None)?;
        Ok(solver.solve(random_trees::UNKNOWN)?.leaf_in_doubt().cloned())
    }
}

type Distance<'d> = Box<dyn Fn(&Arc<Tree>) -> Result<u64> + 'd>;

/// How much harder or easier a tree is than the model; 0 when they are alike.
fn distance_from<'d>(model: &Arc<Tree>, demands: &'d Demands, rule: Rule) -> Result<Distance<'d>> {
    Ok(match demands.ask {
        Ask::Plain | Ask::Bounds => {
            let (leaves, pitfalls) = (rule.leaves_searched(model)?, rule.pitfalls(model)?);
            Box::new(move |tree| match rule.leaves_searched(tree)?.abs_diff(leaves) {
                0 => Ok(rule.pitfalls(tree)?.iter().zip(pitfalls).filter(|(own, its)| **own != *its).count() as u64),
                off => Ok(off + 1),
            })
        }
        Ask::Unknown => {
            let leaf = rule.leaf_in_doubt(model)?;
            Box::new(move |tree| Ok(u64::from(rule.leaf_in_doubt(tree)? != leaf)))
        }
        Ask::Minimax | Ask::Expectimax | Ask::Players => Box::new(move |tree| demands.distance(tree, rule.cutoff)),
    })
}

/// A tree of the model's shape with other leaves, as many of which are pruned, with the same pitfalls. It is the model
/// itself if no other is found that `suits` its question.
pub fn variant(
    model: &Arc<Tree>,
    demands: &Demands,
    rule: Rule,
    random: &mut Random,
    suits: impl Fn(&Tree) -> bool,
) -> Result<Tree> {
    let distance = distance_from(model, demands, rule)?;
    let leaves: Vec<_> = leaves_of(model).into_iter().filter(|&id| model[id].unknown_value.is_none()).collect();
    let changed = |tree: &Tree, random: &mut Random| {
        let mut tree = tree.clone();
        demands.redraw(&mut tree[leaves[random.below(leaves.len())]], random);
        Ok(tree)
    };
    for _ in 0..RESTARTS {
        let mut start = Tree::clone(model);
        leaves.iter().for_each(|&id| demands.redraw(&mut start[id], random));
        if let Some(tree) = hill_climb(start, changed, &distance, random)?.filter(&suits) {
            return Ok(tree);
        }
    }
    Ok(Tree::clone(model))
}
