//! Random trees: plain ones, and those with an unknown, chance nodes or several players.

use std::sync::Arc;

use super::demands::{Ask, Demands};
use super::tree_test::context_of;
use crate::games::tree::{Linear, Node, NodeId, Tree, tree_board};
use crate::history::{END, child_path};
use crate::limits;
use crate::problem::{Limited, Result, Setting};
use crate::random::Random;
use crate::search::{Interval, SearchSpec, Turn};
use crate::solve::Solver;

pub(super) const UNKNOWN: &str = "x";
const BOUNDS: Interval = Interval { low: 0.0, high: 10.0 };
/// The probabilities that the first of two moves may have. Each gives sums that are easy to do by hand.
const FIRST_OF_TWO: [f64; 4] = [0.5, 0.5, 0.25, 0.75];
const PLAYERS: u8 = 3;
const MULTIPLES: usize = 13;

pub(super) fn leaves_of(tree: &Tree) -> Vec<NodeId> {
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

/// A random tree in which one leaf is unknown.
pub fn with_an_unknown(shape: &Demands, random: &mut Random) -> Result<Tree> {
    let mut tree = random_tree(shape, random)?;
    let leaves = leaves_of(&tree);
    tree[leaves[random.below(leaves.len())]] =
        Node { unknown_value: Some(Linear::unknown(UNKNOWN).into()), ..Node::default() };
    Ok(tree)
}

/// Whether some leaf is pruned for some values of the unknown, and not for others.
pub fn has_a_leaf_in_doubt(tree: &Arc<Tree>, spec: SearchSpec) -> Result<bool> {
    Ok(Solver::new(tree_board(tree.clone(), Turn::Max), spec, None)?.solve(UNKNOWN)?.leaf_in_doubt().is_some())
}

/// A random tree with bounded leaves, and a chance layer after each player's.
pub fn with_bounded_chance(shape: &Demands, random: &mut Random) -> Result<Tree> {
    let mut tree = Tree { bounds: Some(BOUNDS), ..random_tree(shape, random)? };
    for (id, depth) in tree.walk().collect::<Vec<_>>() {
        match (tree[id].children.is_empty(), depth % 4) {
            (true, _) => shape.redraw(&mut tree[id], random),
            (false, 0) => tree[id].kind = Some(Turn::Max),
            (false, 2) => tree[id].kind = Some(Turn::Min),
            (false, _) => make_chance(&mut tree, id, random),
        }
    }
    Ok(tree)
}

/// A random tree in which MAX and chance take turns.
pub fn with_chance(shape: &Demands, random: &mut Random) -> Result<Tree> {
    let mut tree = random_tree(shape, random)?;
    for (id, depth) in tree.walk().collect::<Vec<_>>() {
        match (tree[id].children.is_empty(), depth % 2) {
            (true, _) => shape.redraw(&mut tree[id], random),
            (false, 0) => tree[id].kind = Some(Turn::Max),
            (false, _) => make_chance(&mut tree, id, random),
        }
    }
    Ok(tree)
}

fn make_chance(tree: &mut Tree, id: NodeId, random: &mut Random) {
    tree[id].kind = Some(Turn::Chance);
    let children = tree[id].children.clone();
    for (&child, probability) in children.iter().zip(probabilities(children.len(), random)) {
        tree[child].probability = Some(probability);
    }
}

fn probabilities(count: usize, random: &mut Random) -> Vec<f64> {
    if count != 2 {
        return vec![1.0 / count as f64; count];
    }
    let first = FIRST_OF_TWO[random.below(FIRST_OF_TWO.len())];
    vec![first, 1.0 - first]
}

pub fn with_players(shape: &Demands, random: &mut Random) -> Result<Tree> {
    let mut tree = Tree { players: Some(PLAYERS), ..random_tree(shape, random)? };
    for leaf in leaves_of(&tree) {
        shape.redraw(&mut tree[leaf], random);
    }
    Ok(tree)
}

impl Demands {
    /// Gives a leaf another value, of the kind that its question has.
    pub(super) fn redraw(&self, leaf: &mut Node, random: &mut Random) {
        match self.ask {
            Ask::Plain | Ask::Minimax | Ask::Unknown => leaf.value = Some(draw_value(random)),
            // These make the averages above them whole numbers.
            Ask::Expectimax => {
                let unit = if self.branching == 2 { 4 } else { self.branching as usize };
                leaf.value = Some((unit * random.below(MULTIPLES)) as f64);
            }
            Ask::Bounds => leaf.value = Some(random.below(BOUNDS.high as usize + 1) as f64),
            Ask::Players => {
                let utilities = Some((0..PLAYERS).map(|_| draw_value(random) % 10.0).collect());
                *leaf = Node { utilities, ..Node::default() };
            }
        }
    }
}

/// Counts the moves that are as good for their player as the one chosen. With none, the answer needs no rule for ties.
pub fn ties(tree: &Arc<Tree>, spec: SearchSpec) -> Result<u64> {
    let history = context_of(tree.clone(), spec).search()?;
    let mut ties = 0;
    for path in history.visited() {
        let node = history.node(&path, END)?;
        let own = |path: &[u32]| history.lifetime(path, END).end().map(|end| end.value.number_for(node.seat));
        let as_good = (0..node.moves as u32).filter(|&index| own(&child_path(&path, index)) == own(&path));
        ties += as_good.count().saturating_sub(1) as u64;
    }
    Ok(ties)
}
