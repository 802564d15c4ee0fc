//! Random trees, and exercises that meet a teacher's demands.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::tree_test::scope_of;
use crate::games::tree::{Node, NodeId, Tree};
use crate::history::{History, Replayed};
use crate::limits;
use crate::problem::{ExerciseError, Impossibility, Limited, Result, Setting};
use crate::random::{Random, Seed};
use crate::search::{Algorithm, Cutoff, Job, Method, Order, Turn};

/// Changes tried on one tree, and trees tried, before giving up.
const CHANGES: u32 = 1_000;
const RESTARTS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Demands {
    /// Children of each inner node
    #[cfg_attr(feature = "cli", arg(long, default_value_t = 2))]
    pub branching: u32,
    /// Plies from the root to the leaves
    #[cfg_attr(feature = "cli", arg(long, visible_alias = "depth", default_value_t = 4))]
    pub plies: u32,
    /// Let some nodes have fewer children, or end early
    #[cfg_attr(feature = "cli", arg(long))]
    pub ragged: bool,
    /// MIN layers after each MAX layer
    #[cfg_attr(feature = "cli", arg(long, default_value_t = 1))]
    pub min_layers: u32,
    /// Demand a cut whose bound comes from above the parent
    #[cfg_attr(feature = "cli", arg(long))]
    pub deep_cutoff: bool,
    /// Demand that the strict and inclusive rules prune differently
    #[cfg_attr(feature = "cli", arg(long))]
    pub conventions_differ: bool,
    /// The fewest leaves pruned
    #[cfg_attr(feature = "cli", arg(long, default_value_t = 1))]
    pub min_pruned: u32,
    /// The most leaves pruned
    #[cfg_attr(feature = "cli", arg(long))]
    pub max_pruned: Option<u32>,
}

impl Default for Demands {
    fn default() -> Demands {
        Demands {
            branching: 2,
            plies: 4,
            ragged: false,
            min_layers: 1,
            deep_cutoff: false,
            conventions_differ: false,
            min_pruned: 1,
            max_pruned: None,
        }
    }
}

fn leaves_of(tree: &Tree) -> Vec<NodeId> {
    tree.walk().map(|(id, _)| id).filter(|&id| tree[id].children.is_empty()).collect()
}

fn draw_value(random: &mut Random) -> f64 {
    random.below(20) as f64
}

/// A tree of the demanded shape with random leaves; the other demands play no part.
pub fn random_tree(shape: &Demands, random: &mut Random) -> Result<Tree> {
    for (setting, value) in
        [(Setting::Branching, shape.branching), (Setting::Depth, shape.plies), (Setting::MinLayers, shape.min_layers)]
    {
        if value == 0 {
            return Err(setting.cannot_be(value).into());
        }
    }
    if shape.plies as usize > limits::TREE_DEPTH {
        return Err(Limited::TreeDepth.exceeded().into());
    }
    let mut tree = Tree::default();
    // One line of play keeps the full depth.
    let mut reached_bottom = false;
    let mut waiting = vec![(tree.add(None, Node::default())?, 0)];
    while let Some((id, depth)) = waiting.pop() {
        if depth == shape.plies || (shape.ragged && depth > 1 && reached_bottom && random.below(5) == 0) {
            reached_bottom = true;
            tree[id].value = Some(draw_value(random));
            continue;
        }
        let turn = if u64::from(depth) % (u64::from(shape.min_layers) + 1) == 0 { Turn::Max } else { Turn::Min };
        tree[id].kind = (shape.min_layers > 1).then_some(turn);
        let fewer = u32::from(shape.ragged && shape.branching > 2 && random.below(2) == 0);
        let children =
            (fewer..shape.branching).map(|_| tree.add(Some(id), Node::default())).collect::<Result<Vec<_>, _>>()?;
        waiting.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
    }
    Ok(tree)
}

fn search(tree: &Arc<Tree>, cutoff: Cutoff, order: Order) -> Result<Box<dyn History>> {
    let job = Job::new(Method::new(Algorithm::AlphaBeta, cutoff, order), limits::PLIES, u64::MAX);
    Ok(Box::new(Replayed::record(scope_of(tree.clone(), job), None)?))
}

pub fn has_deep_cutoff(history: &dyn History) -> bool {
    let mut cuts = (1..).map_while(|number| history.seek(history.pruning_step(number)?).ok()?.cut);
    cuts.any(|cut| cut.is_deep())
}

impl Demands {
    /// How far a tree is from meeting the demands; 0 when it does.
    fn distance(&self, tree: &Arc<Tree>, leaves: u64, cutoff: Cutoff) -> Result<u64> {
        let history = search(tree, cutoff, Order::Given)?;
        let pruned = leaves - history.tally().leaves;
        let most = self.max_pruned.map_or(u64::MAX, u64::from);
        let off = u64::from(self.min_pruned).saturating_sub(pruned) + pruned.saturating_sub(most);
        if off > 0 {
            return Ok(off + 2);
        }
        let leaves_under = |cutoff| search(tree, cutoff, Order::Given).map(|history| history.tally().leaves);
        let alike = self.conventions_differ && leaves_under(Cutoff::Strict)? == leaves_under(Cutoff::Inclusive)?;
        Ok(u64::from(alike) + u64::from(self.deep_cutoff && !has_deep_cutoff(&*history)))
    }

    /// Refuses what no tree of this shape can do.
    fn check(&self) -> Result<()> {
        let full = self.branching.checked_pow(self.plies).filter(|&leaves| leaves as usize <= limits::EXERCISE_LEAVES);
        let full = full.ok_or(Limited::ExerciseLeaves.exceeded())?;
        let mut tree = random_tree(&Demands { ragged: false, ..self.clone() }, &mut Random::new(&Seed::default()))?;
        for (id, value) in leaves_of(&tree).into_iter().zip(0..) {
            tree[id].value = Some(f64::from(value));
        }
        // No order of any leaves prunes more than the best order of distinct ones.
        let prunable = u64::from(full) - search(&tree.into(), Cutoff::Inclusive, Order::Best)?.tally().leaves;
        let least = self.min_pruned.max(u32::from(self.deep_cutoff));
        let why = if self.deep_cutoff && self.plies < if self.min_layers > 1 { 3 } else { 4 } {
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

/// `count` different trees. A longer run from the same seed starts with the same ones.
pub fn exercises(demands: &Demands, cutoff: Cutoff, seed: &Seed, count: u32) -> Result<Vec<Tree>> {
    if count > limits::EXERCISES {
        return Err(Limited::Exercises.exceeded().into());
    }
    demands.check()?;
    let mut random = Random::for_exercises(seed);
    let mut found: Vec<Tree> = Vec::new();
    for _ in 0..count {
        let mut attempts = (0..RESTARTS).map(|_| climb(demands, cutoff, &mut random).transpose());
        let fresh =
            attempts.find_map(|attempt| attempt.filter(|tree| !tree.as_ref().is_ok_and(|tree| found.contains(tree))));
        found.push(fresh.ok_or(ExerciseError::NoExercise { tries: CHANGES * RESTARTS })??);
    }
    Ok(found)
}

/// Changes one leaf at a time, keeping each change that leaves the tree no further from the demands.
fn climb(demands: &Demands, cutoff: Cutoff, random: &mut Random) -> Result<Option<Tree>> {
    let mut tree = Arc::new(random_tree(demands, random)?);
    let leaves = leaves_of(&tree);
    let mut distance = demands.distance(&tree, leaves.len() as u64, cutoff)?;
    for _ in 0..CHANGES {
        if distance == 0 {
            return Ok(Some(Arc::unwrap_or_clone(tree)));
        }
        let leaf = leaves[random.below(leaves.len())];
        let old = Arc::make_mut(&mut tree)[leaf].value.replace(draw_value(random));
        match demands.distance(&tree, leaves.len() as u64, cutoff)? {
            changed if changed <= distance => distance = changed,
            _ => Arc::make_mut(&mut tree)[leaf].value = old,
        }
    }
    Ok(None)
}
