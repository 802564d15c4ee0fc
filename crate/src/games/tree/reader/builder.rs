//! The tree so far, and what every notation's reader needs in order to add to it.

use std::collections::HashSet;
use std::mem::discriminant;

use super::ambiguity::Ambiguity;
use super::syntax::Item;
use super::tokens::Token;
use crate::games::tree::{Node, NodeId, Tree};
use crate::limits;
use crate::problem::{Limited, Note, Result, TreeError, excerpt};
use crate::search::Turn;

#[derive(Default)]
pub struct Builder {
    pub tree: Tree,
    pub notes: Vec<Note>,
    pub ambiguities: Vec<Ambiguity>,
    /// In adjacency, the names that have a definition. A word there refers to one, and names nothing.
    pub defined: Option<HashSet<String>>,
    /// The nodes that only stand for a definition.
    pub references: Vec<NodeId>,
    /// Whether the tree has unknowns, bounds or players so far.
    pub is_exam_tree: bool,
}

/// A node that is in the tree, and has yet to be filled in.
#[derive(Clone, Copy)]
pub struct NewNode {
    pub id: NodeId,
    pub depth: usize,
}

impl Builder {
    pub fn new(tree: Tree) -> Builder {
        Builder { is_exam_tree: tree.bounds.is_some() || tree.players.is_some(), tree, ..Builder::default() }
    }

    /// Only the first note of each kind is kept.
    pub fn note(&mut self, note: Note) {
        if self.notes.iter().all(|earlier| discriminant(earlier) != discriminant(&note)) {
            self.notes.push(note);
        }
    }

    /// Places that have the same readings are joined, so that one choice settles all of them.
    pub fn ask(&mut self, ambiguity: Ambiguity) {
        match self.ambiguities.iter_mut().find(|earlier| earlier.meanings().eq(ambiguity.meanings())) {
            Some(earlier) => {
                earlier.readings.iter_mut().zip(ambiguity.readings).for_each(|((_, all), (_, more))| all.extend(more))
            }
            None => self.ambiguities.push(ambiguity),
        }
    }

    pub fn add(&mut self, parent: Option<NewNode>) -> Result<NewNode> {
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        if depth > limits::TREE_DEPTH {
            return Err(Limited::TreeDepth.exceeded().into());
        }
        // Adjacency has references beside its nodes, so it is counted when it is unrolled.
        if self.is_exam_tree && self.defined.is_none() && self.tree.nodes.len() >= limits::EXAM_TREE_NODES {
            return Err(Limited::ExamTreeNodes.exceeded().into());
        }
        Ok(NewNode { id: self.tree.add(parent.map(|parent| parent.id), Node::default())?, depth })
    }

    pub fn is_defined(&self, item: Item) -> bool {
        self.defined.as_ref().is_some_and(|names| item.is_label() && names.contains(&*item.text()))
    }

    pub fn is_leaf(&self, item: Item) -> bool {
        !item.is_list() || self.is_tuple(item)
    }

    /// With players, a list of values that has no list inside it is one leaf.
    pub fn is_tuple(&self, list: Item) -> bool {
        let starts_with_value =
            || list.inside().next().is_some_and(|first| first.is_number() || first.token() == Token::Formula);
        let is_flat = || list.inside().all(|item| !item.is_list() && !item.is_key());
        self.tree.players.is_some() && starts_with_value() && is_flat()
    }

    pub fn set_kind(&mut self, id: NodeId, keyword: Item) -> Result<()> {
        let unknown = || keyword.fail(TreeError::UnknownFunction { name: excerpt(&keyword.text()) });
        self.give_kind(id, keyword.kind().ok_or_else(unknown)?, keyword)
    }

    /// A refusal points at `source`, the item that gives the kind.
    pub fn give_kind(&mut self, id: NodeId, kind: Turn, source: Item) -> Result<()> {
        if kind == Turn::Min {
            self.refuse_with_players(source)?;
        }
        match self.tree[id].kind.replace(kind) {
            Some(earlier) if earlier != kind => Err(source.unexpected()),
            _ => Ok(()),
        }
    }

    pub fn refuse_with_players(&self, item: Item) -> Result<()> {
        match self.tree.players {
            Some(_) => Err(item.fail(TreeError::NotWithPlayers { found: excerpt(&item.text()) })),
            None => Ok(()),
        }
    }
}
