//! Generates exercises that meet a teacher's demands, by hill climbing with random restarts.

use std::sync::Arc;

use super::demands::{Ask, Demands};
use super::grade::tied_moves;
use super::random_trees::{self, leaves_of, random_tree};
use super::tree_test::context_of;
use crate::games::tree::{Tree, tree_board};
use crate::history::History;
use crate::limits;
use crate::problem::{ExerciseError, Impossibility, Limited, Result};
use crate::random::{Random, Seed};
use crate::search::{Algorithm, Cutoff, Method, Order, SearchSpec, Turn};

/// The climb tries this many changes on a tree before it restarts.
const CHANGES: u32 = 1_000;
const RESTARTS: u32 = 6;

pub(super) fn spec(cutoff: Cutoff, order: Order) -> SearchSpec {
    SearchSpec::new(Method::new(Algorithm::AlphaBeta, cutoff, order), limits::PLIES, u64::MAX)
}

fn leaves_searched(tree: &Arc<Tree>, cutoff: Cutoff, order: Order) -> Result<u64> {
    Ok(tree_board(tree.clone(), Turn::Max).decide(&spec(cutoff, order), None)?.stats.leaves)
}

pub fn has_deep_cutoff(history: &dyn History) -> bool {
    (1..).map_while(|number| history.pruning_step(number)).any(|step| history.cuts_deeply(step))
}

impl Demands {
    fn first_tree(&self, random: &mut Random) -> Result<Tree> {
        match self.ask {
            Ask::Plain | Ask::Minimax => random_tree(self, random),
            Ask::Expectimax => random_trees::with_chance(self, random),
            Ask::Unknown => random_trees::with_an_unknown(self, random),
            Ask::Bounds => random_trees::with_bounded_chance(self, random),
            Ask::Players => random_trees::with_players(self, random),
        }
    }

    /// Gives one leaf another value. A tree with an unknown is generated anew, since the unknown's place matters more.
    fn changed(&self, tree: &Tree, random: &mut Random) -> Result<Tree> {
        let mut tree = tree.clone();
        let leaves = leaves_of(&tree);
        let leaf = &mut tree[leaves[random.below(leaves.len())]];
        if self.ask == Ask::Unknown {
            return self.first_tree(random);
        }
        self.redraw(leaf, random);
        Ok(tree)
    }

    fn climb(&self, cutoff: Cutoff, random: &mut Random) -> Result<Option<Tree>> {
        let start = self.first_tree(random)?;
        hill_climb(start, |tree, random| self.changed(tree, random), |tree| self.distance(tree, cutoff), random)
    }

    /// How far a tree is from meeting the demands; 0 when it does.
    pub(super) fn distance(&self, tree: &Arc<Tree>, cutoff: Cutoff) -> Result<u64> {
        let spec = spec(cutoff, Order::Given);
        match self.ask {
            Ask::Plain | Ask::Bounds => self.distance_in_pruning(tree, cutoff),
            Ask::Unknown => Ok(u64::from(!random_trees::has_a_leaf_in_doubt(tree, spec)?)),
            Ask::Minimax | Ask::Expectimax => Ok(tied_moves(&*context_of(tree.clone(), spec).search()?)?.len() as u64),
            Ask::Players => random_trees::ties(tree, spec),
        }
    }

    fn distance_in_pruning(&self, tree: &Arc<Tree>, cutoff: Cutoff) -> Result<u64> {
        let leaves_under = |cutoff| leaves_searched(tree, cutoff, Order::Given);
        let searched = leaves_under(cutoff)?;
        let pruned = leaves_of(tree).len() as u64 - searched;
        let most = self.max_pruned.map_or(u64::MAX, u64::from);
        let off = u64::from(self.min_pruned).saturating_sub(pruned) + pruned.saturating_sub(most);
        if off > 0 {
            return Ok(off + 2);
        }
        let alike = self.conventions_differ && leaves_under(Cutoff::Strict)? == leaves_under(Cutoff::Inclusive)?;
        let unbounded = || leaves_searched(&Tree { bounds: None, ..Tree::clone(tree) }.into(), cutoff, Order::Given);
        let has_useless_bounds = tree.bounds.is_some() && self.min_pruned > 0 && unbounded()? == searched;
        let history = || context_of(tree.clone(), spec(cutoff, Order::Given)).search();
        let is_shallow = self.deep_cutoff && !has_deep_cutoff(&*history()?);
        Ok(u64::from(alike) + u64::from(has_useless_bounds) + u64::from(is_shallow))
    }

    /// Whether every demand applies to the kind of question that is asked.
    fn suits_its_question(&self) -> bool {
        let Demands { ask, branching, plies, ragged, min_pruned, max_pruned, .. } = *self;
        let shape = Demands { ask, branching, plies, ragged, ..Demands::default() };
        match ask {
            Ask::Plain => true,
            Ask::Bounds => *self == Demands { min_pruned, max_pruned, ..shape },
            Ask::Minimax => *self == Demands { min_layers: self.min_layers, ..shape },
            Ask::Expectimax | Ask::Unknown | Ask::Players => *self == shape,
        }
    }

    /// Refuses what no tree of this shape can do.
    fn check(&self) -> Result<()> {
        let full = self.branching.checked_pow(self.plies).filter(|&leaves| leaves as usize <= limits::EXERCISE_LEAVES);
        let full = full.ok_or(Limited::ExerciseLeaves.exceeded())?;
        let mut tree = random_tree(&Demands { ragged: false, ..self.clone() }, &mut Random::new(&Seed::default()))?;
        for (id, value) in leaves_of(&tree).into_iter().zip(0..) {
            tree[id].value = Some(f64::from(value));
        }
        // Distinct leaves in the best order prune the most that any tree of this shape can.
        let prunable = u64::from(full) - leaves_searched(&tree.into(), Cutoff::Inclusive, Order::Best)?;
        // Bounds can prune more than that, but they too need a tree with a choice above its leaves.
        let prunable = if self.ask == Ask::Bounds && prunable > 0 { u64::from(full) - 1 } else { prunable };
        let least = if self.ask.prunes() { self.min_pruned.max(u32::from(self.deep_cutoff)) } else { 0 };
        let why = if !self.suits_its_question() {
            Impossibility::OtherQuestion
        } else if self.deep_cutoff && self.plies < if self.min_layers > 1 { 3 } else { 4 } {
            Impossibility::TooShallow
        } else if u64::from(least.max(self.conventions_differ.into())) > prunable
            || self.max_pruned.is_some_and(|most| most < least)
        {
            Impossibility::PrunedOutOfReach
        } else {
            return Ok(());
        };
        Err(ExerciseError::Impossible { why }.into())
    }
}

/// Generates `count` different trees. A longer run from the same seed starts with the same ones.
pub fn exercises(demands: &Demands, cutoff: Cutoff, seed: &Seed, count: u32) -> Result<Vec<Tree>> {
    if count > limits::EXERCISES {
        return Err(Limited::Exercises.exceeded().into());
    }
    demands.check()?;
    let mut random = Random::for_exercises(seed);
    let mut found: Vec<Tree> = Vec::new();
    for _ in 0..count {
        let mut attempts = (0..RESTARTS).map(|_| demands.climb(cutoff, &mut random).transpose());
        let fresh =
            attempts.find_map(|attempt| attempt.filter(|tree| !tree.as_ref().is_ok_and(|tree| found.contains(tree))));
        found.push(fresh.ok_or(ExerciseError::NoExercise { tries: CHANGES * RESTARTS })??);
    }
    Ok(found)
}

/// Changes one leaf at a time, keeping each change that leaves the tree no further from the demands.
pub(super) fn hill_climb(
    start: Tree,
    changed: impl Fn(&Tree, &mut Random) -> Result<Tree>,
    distance_of: impl Fn(&Arc<Tree>) -> Result<u64>,
    random: &mut Random,
) -> Result<Option<Tree>> {
    let mut tree = Arc::new(start);
    let mut distance = distance_of(&tree)?;
    for _ in 0..CHANGES {
        if distance == 0 {
            return Ok(Some(Arc::unwrap_or_clone(tree)));
        }
        let next = Arc::new(changed(&tree, random)?);
        let its_distance = distance_of(&next)?;
        if its_distance <= distance {
            (tree, distance) = (next, its_distance);
        }
    }
    Ok(None)
}
