//! Named states that point at each other, unrolled into a tree.

use std::collections::HashMap;

use super::{Node, NodeId, Tree};
use crate::limits;
use crate::problem::{Limited, Result, TreeError, excerpt};

#[derive(Default)]
pub struct Graph {
    ids: HashMap<String, usize>,
    pub states: Vec<State>,
}

#[derive(Default)]
pub struct State {
    pub node: Node,
    /// Each move's name, and the state that it leads to.
    pub moves: Vec<(Option<String>, usize)>,
    /// A reference stands for another state, and adds only the move's name and probability.
    pub stands_for: Option<usize>,
    pub is_reached: bool,
    on_path: bool,
}

impl Graph {
    pub fn add(&mut self, node: Node) -> usize {
        self.states.push(State { node, ..State::default() });
        self.states.len() - 1
    }

    /// The state of this name, made on first mention.
    pub fn named(&mut self, name: &str) -> usize {
        if let Some(&id) = self.ids.get(name) {
            return id;
        }
        let id = self.add(Node { name: Some(name.into()), ..Node::default() });
        self.ids.insert(name.into(), id);
        id
    }

    fn name(&self, id: usize) -> String {
        excerpt(self.states[id].node.name.as_deref().unwrap_or_default())
    }

    fn copy(&self, id: usize, way: usize, action: Option<String>) -> Node {
        let node = &self.states[id].node;
        let way = &self.states[way].node;
        Node {
            action: action.or_else(|| way.action.clone()).or_else(|| node.action.clone()),
            probability: way.probability,
            unknown_probability: way.unknown_probability.clone(),
            ..node.clone()
        }
    }

    /// A state that is reached twice appears twice.
    pub fn unroll(&mut self, root: usize) -> Result<Tree> {
        let mut tree = Tree::default();
        // Copies of long names could otherwise take gigabytes.
        let mut room = 8 * limits::FILE_BYTES;
        let mut path: Vec<(usize, NodeId)> = Vec::new();
        let mut is_exam_tree = false;
        let mut next = Some((None, root));
        loop {
            if let Some((action, way)) = next {
                let id = self.states[way].stands_for.unwrap_or(way);
                self.states[id].is_reached = true;
                if std::mem::replace(&mut self.states[id].on_path, true) {
                    return Err(TreeError::Cycle { name: self.name(id) }.into());
                }
                if path.len() > limits::TREE_DEPTH {
                    return Err(Limited::TreeDepth.exceeded().into());
                }
                let node = self.copy(id, way, action);
                is_exam_tree |=
                    node.unknown_value.is_some() || node.unknown_probability.is_some() || node.utilities.is_some();
                if is_exam_tree && tree.nodes.len() >= limits::EXAM_TREE_NODES {
                    return Err(Limited::ExamTreeNodes.exceeded().into());
                }
                let text = [&node.name, &node.action].into_iter().flatten().map(String::len).sum();
                room = room.checked_sub(text).ok_or(Limited::FileBytes.exceeded())?;
                path.push((id, tree.add(path.last().map(|&(_, parent)| parent), node)?));
            }
            let Some(&(id, copy)) = path.last() else { return Ok(tree) };
            next = self.states[id].moves.get(tree[copy].children.len()).cloned();
            if next.is_none() {
                self.states[id].on_path = false;
                path.pop();
            }
        }
    }
}
