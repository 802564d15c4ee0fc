//! A game tree written out in full, kept in an arena.

use std::sync::Arc;

use crate::limits;
use crate::problem::{Cause, Limited, Result};
use crate::search::{Describe, Evaluation, Facts, Game, Turn};

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The kind that the text gave. Without one, layers alternate.
    pub kind: Option<Turn>,
    pub name: Option<String>,
    /// The name of the move that leads here.
    pub action: Option<String>,
    pub probability: Option<f64>,
    /// A leaf's value, or an inner node's for when the depth ends there.
    pub value: Option<f64>,
    /// The game ends here even if there are children.
    pub ends_game: bool,
    pub children: Vec<NodeId>,
}

impl Node {
    pub fn leaf(value: f64) -> Node {
        Node { value: Some(value), ..Node::default() }
    }
}

/// The root is first. An edit may leave nodes that nothing points to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The layers in a round, where the text says: MAX, then that many less one MINs.
    pub agents: Option<u8>,
}

impl Tree {
    pub fn add(&mut self, parent: Option<NodeId>, node: Node) -> Result<NodeId, Cause> {
        if self.nodes.len() >= limits::TREE_NODES {
            return Err(Cause::over(Limited::TreeNodes, limits::TREE_NODES));
        }
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        if let Some(parent) = parent {
            self[parent].children.push(id);
        }
        Ok(id)
    }

    pub fn find(&self, path: &[u32]) -> Option<NodeId> {
        path.iter().try_fold(ROOT, |id, &index| self[id].children.get(index as usize).copied())
    }

    /// Every reachable node with its depth, parents first and left to right.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut waiting = vec![(ROOT, 0)];
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            waiting.extend(self[id].children.iter().rev().map(|&child| (child, depth + 1)));
            Some((id, depth))
        })
    }

    pub fn height(&self) -> usize {
        self.walk().map(|(_, depth)| depth).max().unwrap_or(0)
    }

    /// Who moves at each node, when a root without a kind of its own is `root`.
    pub fn movers(&self, root: Turn) -> Vec<Mover> {
        let agent = u8::from(root == Turn::Min);
        let mut movers = vec![Mover { turn: root, agent, next: root }; self.nodes.len()];
        for (id, depth) in self.walk() {
            let inherited = movers[id as usize];
            let mover = match (self.agents, self[id].kind.unwrap_or(inherited.turn)) {
                (Some(agents), _) => {
                    let agent = (depth % agents as usize) as u8;
                    Mover { turn: if agent == 0 { Turn::Max } else { Turn::Min }, agent, next: Turn::Max }
                }
                (_, Turn::Max) => Mover { turn: Turn::Max, agent: 0, next: Turn::Min },
                (_, Turn::Min) => Mover { turn: Turn::Min, agent: inherited.agent.max(1), next: Turn::Max },
                // Chance takes no player's turn, except at the root, where MAX is the one to follow.
                (_, Turn::Chance) => Mover { turn: Turn::Chance, agent: 0, next: inherited.turn },
            };
            movers[id as usize] = mover;
            let agent = if mover.turn == Turn::Min { mover.agent.saturating_add(1) } else { 1 };
            for &child in &self[id].children {
                movers[child as usize] = Mover { turn: mover.next, agent, next: mover.next };
            }
        }
        movers
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    #[inline(always)]
    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub turn: Turn,
    /// Counts MINs in a row from 1.
    pub agent: u8,
    /// The kind of a child that has none of its own.
    pub next: Turn,
}

/// A tree with a marker on one node.
#[derive(Clone)]
pub struct TreeGame {
    tree: Arc<Tree>,
    movers: Arc<[Mover]>,
    at: NodeId,
}

impl TreeGame {
    pub fn new(tree: Arc<Tree>, root: Turn) -> TreeGame {
        TreeGame { movers: tree.movers(root).into(), tree, at: ROOT }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn node(&self) -> &Node {
        &self.tree[self.at]
    }

    /// The plies until the root's player moves again, where it first does.
    pub fn plies_per_round(&self) -> u32 {
        let root = self.movers[ROOT as usize].turn;
        let mut inner = self.tree.walk().filter(|&(id, depth)| depth > 0 && !self.tree[id].children.is_empty());
        let again = inner.find(|&(id, _)| self.movers[id as usize].turn == root).map(|(_, depth)| depth);
        self.tree.agents.map_or_else(|| again.unwrap_or_else(|| self.tree.height().max(2)) as u32, u32::from)
    }

    fn child(&self, index: u32) -> &Node {
        &self.tree[self.node().children[index as usize]]
    }
}

impl Game for TreeGame {
    type Move = u32;
    type Moves = std::ops::Range<u32>;
    type Undo = NodeId;

    fn shallow_plies(&self) -> u32 {
        0
    }

    fn turn(&self) -> Turn {
        self.movers[self.at as usize].turn
    }

    fn is_over(&self) -> bool {
        self.node().ends_game || self.node().children.is_empty()
    }

    fn moves(&self) -> Self::Moves {
        0..self.node().children.len() as u32
    }

    fn make(&mut self, index: u32) -> NodeId {
        let child = self.node().children[index as usize];
        std::mem::replace(&mut self.at, child)
    }

    fn unmake(&mut self, parent: NodeId) {
        self.at = parent;
    }

    fn probability(&self, index: u32) -> Option<f64> {
        self.child(index).probability
    }

    fn ends_round(&self) -> bool {
        let continues = |&child: &NodeId| {
            self.movers[child as usize].turn == Turn::Min
                && (self.tree.agents.is_some() || self.tree[child].kind.is_some())
        };
        self.turn() == Turn::Min && !self.node().children.iter().any(continues)
    }
}

impl Describe for TreeGame {
    fn move_name(&self, index: u32) -> String {
        let child = self.child(index);
        child.action.clone().or_else(|| child.name.clone()).unwrap_or_else(|| (index + 1).to_string())
    }

    fn move_label(&self, index: u32) -> Option<String> {
        self.child(index).action.clone()
    }

    fn describe(&self, facts: &mut Facts) {
        facts.agent = self.movers[self.at as usize].agent;
        facts.name = self.node().name.clone();
        facts.written = self.node().value;
    }
}

/// The values written in the tree.
#[derive(Default)]
pub struct Written {
    unvalued: Option<String>,
}

impl Evaluation<TreeGame> for Written {
    fn evaluate(&mut self, game: &TreeGame) -> f64 {
        game.node().value.unwrap_or_else(|| {
            self.unvalued = Some(game.node().name.clone().unwrap_or_else(|| "[…]".into()));
            f64::NAN
        })
    }

    fn unvalued(&self) -> Option<String> {
        self.unvalued.clone()
    }
}
