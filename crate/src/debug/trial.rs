//! A tree that a student's agent is tried on.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::formats::test_file::TreeTest;
use crate::formats::test_writer;
use crate::games::tree::{self, Tree};
use crate::numerals;
use crate::options::Options;
use crate::search::Algorithm;

pub type NodeId = usize;
pub const ROOT: NodeId = 0;

/// Code may test for one and forget the other, so they are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Win,
    Loss,
}

impl Outcome {
    /// What a state is asked, to test for it.
    pub fn method(self) -> &'static str {
        if self == Outcome::Win { "isWin" } else { "isLose" }
    }
}

/// A node with all that lies below it, in a form that is easy to edit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    /// Without them, letters and directions are given out.
    pub name: Option<String>,
    pub action: Option<String>,
    /// As in the course's trees, only a node at which a right search stops need have one.
    pub value: Option<f64>,
    pub result: Option<Outcome>,
    /// Where several nodes may be the same position, what tells them.
    pub key: Option<u64>,
    pub children: Vec<Branch>,
}

impl Branch {
    pub fn finished(result: Outcome, value: f64) -> Branch {
        Branch { value: Some(value), result: Some(result), ..Branch::default() }
    }

    /// A game that goes on where the depth ends. Only a search that is too deep comes to its child.
    pub fn at_the_horizon(value: f64) -> Branch {
        Branch { value: Some(value), children: vec![Branch::finished(Outcome::Win, 0.0)], ..Branch::default() }
    }
}

#[derive(Clone, Debug)]
pub enum Origin {
    Generated,
    /// One of the course's tests, by its path.
    Test(String),
    Maze(Box<MazeTurn>),
}

#[derive(Clone, Debug)]
pub struct MazeTurn {
    pub name: String,
    pub source: String,
    pub options: Options,
    /// Every agent's moves up to here.
    pub moves: String,
    /// From 1.
    pub turn: u32,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub name: String,
    pub action: String,
    pub value: Option<f64>,
    pub result: Option<Outcome>,
    pub key: u64,
    pub parent: Option<NodeId>,
    pub path: Vec<u32>,
    pub children: Vec<NodeId>,
}

/// Its nodes are numbered layer by layer.
#[derive(Clone, Debug)]
pub struct Trial {
    pub nodes: Vec<Node>,
    pub agents: usize,
    /// In rounds.
    pub depth: usize,
    pub origin: Origin,
}

impl std::ops::Index<NodeId> for Trial {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node]
    }
}

/// A to Z, then A1 to Z1, and so on.
fn letter(node: NodeId) -> String {
    let letter = char::from(b'A' + (node % 26) as u8);
    if node < 26 { letter.into() } else { format!("{letter}{}", node / 26) }
}

fn direction(index: usize, siblings: usize) -> String {
    let names: &[&str] = match siblings {
        1 => &["Down"],
        2 => &["Left", "Right"],
        3 => &["Left", "Center", "Right"],
        _ => &[],
    };
    names.get(index).map_or_else(|| format!("Move{}", index + 1), |&name| name.into())
}

impl Trial {
    pub fn new(root: &Branch, agents: usize, depth: usize, origin: Origin) -> Trial {
        let mut nodes: Vec<Node> = Vec::new();
        let mut waiting = VecDeque::from([(root, None::<NodeId>, String::new())]);
        while let Some((branch, parent, action)) = waiting.pop_front() {
            let id = nodes.len();
            let mut path = Vec::new();
            if let Some(parent) = parent {
                path = [&nodes[parent].path[..], &[nodes[parent].children.len() as u32]].concat();
                nodes[parent].children.push(id);
            }
            for (index, child) in branch.children.iter().enumerate() {
                let action = child.action.clone().unwrap_or_else(|| direction(index, branch.children.len()));
                waiting.push_back((child, Some(id), action));
            }
            nodes.push(Node {
                name: branch.name.clone().unwrap_or_else(|| letter(id)),
                action,
                value: branch.value,
                result: branch.result,
                key: branch.key.unwrap_or(id as u64),
                parent,
                path,
                children: Vec::new(),
            });
        }
        Trial { nodes, agents, depth, origin }
    }

    pub fn is_maze(&self) -> bool {
        matches!(self.origin, Origin::Maze(_))
    }

    pub fn plies(&self) -> usize {
        self.depth * self.agents
    }

    /// The index of the agent who moves.
    pub fn seat(&self, node: NodeId) -> usize {
        self[node].path.len() % self.agents
    }

    /// Whether a right search evaluates the node, and goes no further.
    pub fn is_leaf(&self, node: NodeId) -> bool {
        self.is_over(node) || self[node].path.len() >= self.plies()
    }

    pub fn is_over(&self, node: NodeId) -> bool {
        self[node].result.is_some()
    }

    /// Whether `node` is `ancestor` or lies below it.
    pub fn is_within(&self, node: NodeId, ancestor: NodeId) -> bool {
        self[node].path.starts_with(&self[ancestor].path)
    }

    /// The lowest and the highest of its values.
    pub fn range(&self) -> (f64, f64) {
        let values = self.nodes.iter().filter_map(|node| node.value);
        values.fold((0.0, 0.0), |(low, high), value| (value.min(low), value.max(high)))
    }

    /// As one of the course's tests, which the page opens like any other.
    pub fn as_test(&self, algorithm: Algorithm) -> String {
        let node = |node: &Node| tree::Node {
            name: Some(node.name.clone()),
            action: node.parent.map(|_| node.action.clone()),
            value: node.value,
            ends_game: node.result.is_some(),
            children: node.children.iter().map(|&child| child as tree::NodeId).collect(),
            ..tree::Node::default()
        };
        let nodes = self.nodes.iter().map(node).collect();
        let tree = Tree { nodes, agents: Some(self.agents as u8), ..Tree::default() };
        test_writer::write_test(&TreeTest { tree: tree.into(), algorithm, depth: self.depth as u32 })
    }

    /// On one line: `A(Left: B(Down: D=3), Right: C=2 won)`. Below the right search's leaves, it has only the nodes
    /// that are `wanted`.
    pub fn in_brief(&self, node: NodeId, wanted: &dyn Fn(NodeId) -> bool) -> String {
        let Node { name, value, result, children, .. } = &self[node];
        let ending = match result {
            Some(Outcome::Win) => " won",
            Some(Outcome::Loss) => " lost",
            None => "",
        };
        let value = value.filter(|_| self.is_leaf(node)).map(|value| format!("={}{ending}", numerals::number(value)));
        let shown = children.iter().filter(|&&child| !self.is_leaf(node) || wanted(child));
        let below = shown.map(|&child| format!("{}: {}", self[child].action, self.in_brief(child, wanted))).join(", ");
        let below = if below.is_empty() { below } else { format!("({below})") };
        format!("{name}{}{below}", value.unwrap_or_default())
    }
}
