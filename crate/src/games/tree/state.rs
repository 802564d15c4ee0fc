//! A written tree as a game: a marker on one of its nodes.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::arena::NodeTurn;
use super::{Node, NodeId, ROOT, Tree, reader};
use crate::games::{Board, Depth, Describe, Opened, Position, Profile, board};
use crate::options::Options;
use crate::problem::{Kind, Result, SearchError, Setting};
use crate::search::{Evaluation, GameState, Turn};
use crate::word::Word;

pub const PROFILE: Profile = Profile {
    kind: Kind { code: "tree", english: "a tree" },
    starter: "[[5, 9, 7],\n [3, 8, 6],\n [11, 6, 4]]",
    recognises: |_| true,
    open,
    settings: &[Setting::Root, Setting::Mistakes],
    evaluations: &[],
    endless: false,
    scripted: false,
    editable: true,
    written_out: true,
    players: [Word::new("max", "MAX"), Word::new("min", "MIN"), Word::new("chance", "Chance")],
    numbers_players: false,
    move_words: &[],
    sketched: false,
};

fn open(text: &str, options: &Options) -> Result<Opened> {
    let (tree, notes) = reader::read(text)?;
    Ok(Opened { board: tree_board(tree.into(), options.root_turn()), notes })
}

/// `root` moves at a root that has no kind of its own.
pub fn tree_board(tree: Arc<Tree>, root: Turn) -> Box<dyn Board> {
    let turns: Arc<[NodeTurn]> = tree.turns(root).into();
    let height = tree.height() as u32;
    let round = tree.agents.map(u32::from).or_else(|| first_round(&tree, &turns)).unwrap_or(height.max(2));
    board(TreeState { tree, turns, height, round, at: ROOT }, Written::default())
}

/// The plies until the root's player moves again, where it first does.
fn first_round(tree: &Tree, turns: &[NodeTurn]) -> Option<u32> {
    let mut inner = tree.walk().filter(|&(id, depth)| depth > 0 && !tree[id].children.is_empty());
    let (_, depth) = inner.find(|&(id, _)| turns[id as usize].turn == turns[ROOT as usize].turn)?;
    Some(depth as u32)
}

#[derive(Clone)]
pub struct TreeState {
    tree: Arc<Tree>,
    turns: Arc<[NodeTurn]>,
    height: u32,
    round: u32,
    at: NodeId,
}

impl TreeState {
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    fn node(&self) -> &Node {
        &self.tree[self.at]
    }

    fn child(&self, index: u32) -> &Node {
        &self.tree[self.node().children[index as usize]]
    }
}

impl GameState for TreeState {
    type Move = u32;
    type Moves = std::ops::Range<u32>;
    type Undo = NodeId;

    /// One node can have a million children.
    fn shallow_plies(&self) -> u32 {
        0
    }

    fn turn(&self) -> Turn {
        self.turns[self.at as usize].turn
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
}

#[wasm_bindgen(typescript_custom_section)]
const POSITION: &str = "export interface Positions { tree: TreePosition }";

#[derive(Serialize, Tsify)]
struct TreePosition {
    name: Option<String>,
}

impl Describe for TreeState {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn seat(&self) -> u8 {
        self.turns[self.at as usize].seat
    }

    fn plies_per_round(&self) -> u32 {
        self.round
    }

    fn default_depth(&self) -> Depth {
        Depth::ToTheEnd(self.height)
    }

    fn key(&self) -> u64 {
        self.at.into()
    }

    fn position(&self, path: &[u32]) -> Result<Position> {
        Ok(Position::new(PROFILE.kind, TreePosition { name: self.after(path)?.name() }))
    }

    fn move_name(&self, index: u32) -> Option<Cow<'_, str>> {
        let child = self.child(index);
        child.action.as_deref().or(child.name.as_deref()).map(Cow::from)
    }

    fn move_label(&self, index: u32) -> Option<String> {
        self.child(index).action.clone()
    }

    fn ends_round(&self) -> bool {
        let is_another_min = |&child: &NodeId| {
            let stated = self.tree.agents.is_some() || self.tree[child].kind.is_some();
            stated && self.turns[child as usize].turn == Turn::Min
        };
        self.turn() == Turn::Min && !self.node().children.iter().any(is_another_min)
    }

    fn name(&self) -> Option<String> {
        self.node().name.clone()
    }

    fn written_value(&self) -> Option<f64> {
        self.node().value
    }
}

/// The values written in the tree.
#[derive(Clone, Default)]
struct Written {
    /// The name of the last node that had none.
    unvalued: String,
}

impl Evaluation<TreeState> for Written {
    fn evaluate(&mut self, game: &TreeState) -> f64 {
        game.written_value().unwrap_or_else(|| {
            self.unvalued = game.name().unwrap_or_else(|| "[…]".into());
            f64::NAN
        })
    }

    fn failure(&self) -> SearchError {
        SearchError::NoValue { name: self.unvalued.clone() }
    }
}
