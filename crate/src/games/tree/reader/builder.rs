//! Turns entries into nodes. Lists, objects, leaves and probabilities each have a file that adds to [`Builder`].

use std::collections::HashSet;
use std::mem::discriminant;

use super::separators;
use super::settings::Branching;
use super::survey::{Guesses, Survey};
use super::syntax::{Entry, Item, only};
use crate::games::tree::{Node, NodeId, Tree};
use crate::limits;
use crate::problem::{Limited, Note, Result, TreeError, excerpt};
use crate::search::Turn;

pub struct Builder<'s> {
    pub tree: Tree,
    pub notes: Vec<Note>,
    pub guesses: Guesses,
    pub survey: Survey<'s>,
    /// In adjacency, the names that have a definition. A word there refers to one, and names nothing.
    pub defined: Option<HashSet<String>>,
    /// The nodes that only stand for a definition.
    pub references: Vec<NodeId>,
    /// Whether it has unknowns, bounds or players so far.
    pub is_exam_tree: bool,
    pub has_branching: bool,
}

/// A node that is in the tree, and has yet to be filled in.
#[derive(Clone, Copy)]
pub struct Spot {
    pub id: NodeId,
    pub depth: usize,
}

impl<'s> Builder<'s> {
    pub fn new(empty_tree: &Tree, guesses: Guesses) -> Builder<'s> {
        Builder {
            tree: empty_tree.clone(),
            notes: Vec::new(),
            guesses,
            survey: Survey::default(),
            defined: None,
            references: Vec::new(),
            has_branching: false,
            is_exam_tree: empty_tree.bounds.is_some() || empty_tree.players.is_some(),
        }
    }

    /// Only the first note of each kind is kept.
    pub fn note(&mut self, note: Note) {
        if self.notes.iter().all(|earlier| discriminant(earlier) != discriminant(&note)) {
            self.notes.push(note);
        }
    }

    pub fn add(&mut self, parent: Option<Spot>) -> Result<Spot> {
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        if depth > limits::TREE_DEPTH {
            return Err(Limited::TreeDepth.exceeded().into());
        }
        // Adjacency has references beside its nodes, so it is counted when it is unrolled.
        if self.is_exam_tree && self.defined.is_none() && self.tree.nodes.len() >= limits::EXAM_TREE_NODES {
            return Err(Limited::ExamTreeNodes.exceeded().into());
        }
        Ok(Spot { id: self.tree.add(parent.map(|parent| parent.id), Node::default())?, depth })
    }

    pub fn fill(&mut self, spot: Spot, entry: Entry<'s>) -> Result<()> {
        match entry.function {
            None if self.is_leaf(entry.value) => self.leaf_or_reference(spot.id, entry.value),
            None if entry.value.is_object() => self.object(spot, entry),
            _ => self.list(spot, entry),
        }
    }

    pub fn is_defined(&self, item: Item) -> bool {
        self.defined.as_ref().is_some_and(|names| item.is_label() && names.contains(&*item.text()))
    }

    pub fn set_kind(&mut self, id: NodeId, keyword: Item) -> Result<()> {
        let kind = keyword
            .kind()
            .ok_or_else(|| keyword.fail(TreeError::UnknownFunction { name: excerpt(&keyword.text()) }))?;
        self.give_kind(id, kind, keyword)
    }

    /// `source` is what said so.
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

    /// `b=2 4 7 2 9`, with or without brackets around the leaves.
    pub fn uniform_tree(&mut self, branching: Branching, body: &[Entry<'s>]) -> Result<()> {
        let list = only(body.iter()).filter(|entry| entry.function.is_none() && entry.value.is_list());
        let leaves: Vec<Item> = match list {
            Some(list) => list.value.inside().collect(),
            None => loose_items(body)?,
        };
        separators::check_commas(leaves.iter().copied())?;
        leaves.windows(2).try_for_each(|pair| separators::check_neighbours(pair[0], pair[1]))?;
        if let Some(other) = leaves.iter().find(|leaf| leaf.is_key() || !self.is_leaf(**leaf)) {
            return Err(other.unexpected());
        }
        self.has_branching = true;
        let Branching { factor, item } = branching;
        let count = leaves.len();
        let height = height_for(count, factor)
            .ok_or_else(|| item.fail(TreeError::LeavesDoNotFit { count, branching: factor }))?;
        let mut layer = vec![self.add(None)?];
        for _ in 0..height {
            let parents = layer.iter().flat_map(|&parent| std::iter::repeat_n(parent, factor));
            layer = parents.map(|parent| self.add(Some(parent))).collect::<Result<_>>()?;
        }
        layer.into_iter().zip(leaves).try_for_each(|(spot, leaf)| self.leaf(spot.id, leaf))
    }
}

/// The plies of a full tree with this many leaves.
pub fn height_for(leaves: usize, branching: usize) -> Option<u32> {
    leaves.checked_ilog(branching).filter(|&height| height > 0 && branching.pow(height) == leaves)
}

/// Items outside all brackets, of which only the first may follow `leaves =`.
pub fn loose_items<'s>(body: &[Entry<'s>]) -> Result<Vec<Item<'s>>> {
    let item = |(index, entry): (usize, &Entry<'s>)| match entry.key.filter(|_| index > 0).or(entry.function) {
        Some(other) => Err(other.unexpected()),
        None => Ok(entry.value),
    };
    body.iter().enumerate().map(item).collect()
}
