//! What each kind of history has to tell.

use itertools::Itertools;

use super::overlay::{self, BoardOverlay};
use super::pseudocode::line::PseudocodeLine;
use super::sentence::Sentence;
use super::{mcts, nodes, pseudocode, steps, tour};
use crate::history::{History, HistoryKind, MctsHistory};
use crate::problem::Result;

pub trait Story {
    fn about_step(&self, step: u64) -> Result<Vec<Sentence>>;
    /// `peek` is the search of a pruned branch, if there is one.
    fn about_node(&self, path: &[u32], step: u64, peek: Option<&dyn History>) -> Result<Vec<Sentence>>;
    fn board_overlay(&self, step: u64, selected: Option<&[u32]>) -> Result<BoardOverlay>;
    fn pseudocode(&self, step: u64) -> Result<Vec<PseudocodeLine>>;
    /// The steps that are worth a stop, in any order.
    fn stops(&self) -> Result<Vec<u64>>;

    /// The few steps that explain the search, in order.
    fn tour(&self) -> Result<Vec<u64>> {
        Ok(self.stops()?.into_iter().sorted().dedup().collect())
    }
}

pub fn of(history: &dyn History) -> Box<dyn Story + '_> {
    match history.kind() {
        HistoryKind::DepthFirst => Box::new(DepthFirstStory(history)),
        HistoryKind::Mcts(mcts) => Box::new(mcts),
    }
}

struct DepthFirstStory<'h>(&'h dyn History);

impl Story for DepthFirstStory<'_> {
    fn about_step(&self, step: u64) -> Result<Vec<Sentence>> {
        steps::about_step(self.0, step)
    }

    fn about_node(&self, path: &[u32], step: u64, peek: Option<&dyn History>) -> Result<Vec<Sentence>> {
        nodes::about_node(self.0, path, step, peek)
    }

    fn board_overlay(&self, step: u64, selected: Option<&[u32]>) -> Result<BoardOverlay> {
        overlay::board_overlay(self.0, step, selected)
    }

    fn pseudocode(&self, step: u64) -> Result<Vec<PseudocodeLine>> {
        pseudocode::depth_first::lines(self.0, step)
    }

    fn stops(&self) -> Result<Vec<u64>> {
        tour::stops(self.0)
    }
}

impl Story for &MctsHistory {
    fn about_step(&self, step: u64) -> Result<Vec<Sentence>> {
        mcts::about_step(self, step)
    }

    fn about_node(&self, path: &[u32], step: u64, _: Option<&dyn History>) -> Result<Vec<Sentence>> {
        mcts::about_node(self, path, step)
    }

    fn board_overlay(&self, step: u64, selected: Option<&[u32]>) -> Result<BoardOverlay> {
        mcts::board_overlay(self, step, selected)
    }

    fn pseudocode(&self, step: u64) -> Result<Vec<PseudocodeLine>> {
        Ok(pseudocode::mcts::lines(self, step))
    }

    fn stops(&self) -> Result<Vec<u64>> {
        Ok(mcts::tour(self))
    }
}
