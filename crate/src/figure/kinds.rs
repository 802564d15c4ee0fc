//! How each kind of history is drawn.

use super::map::{self, Frontier, SearchMap};
use super::{Figure, Request, depth_first, mcts};
use crate::history::{History, HistoryKind, MctsHistory};
use crate::problem::Result;

pub trait Drawing {
    /// `request` must be about this history.
    fn tree(&self, request: &Request) -> Result<Figure>;
    /// Whether the search is too large for its tree to show all of it.
    fn needs_map(&self) -> bool;
    fn map(&self, step: u64) -> SearchMap;
    fn frontier(&self, step: u64) -> Frontier;
}

pub fn of(history: &dyn History) -> Box<dyn Drawing + '_> {
    match history.kind() {
        HistoryKind::DepthFirst => Box::new(DepthFirstDrawing(history)),
        HistoryKind::Mcts(mcts) => Box::new(mcts),
    }
}

struct DepthFirstDrawing<'h>(&'h dyn History);

impl Drawing for DepthFirstDrawing<'_> {
    fn tree(&self, request: &Request) -> Result<Figure> {
        depth_first::figure(request)
    }

    fn needs_map(&self) -> bool {
        map::depth_first::is_needed(self.0)
    }

    fn map(&self, step: u64) -> SearchMap {
        map::depth_first::map(self.0, step)
    }

    fn frontier(&self, step: u64) -> Frontier {
        map::depth_first::frontier(self.0, step)
    }
}

impl Drawing for &MctsHistory {
    fn tree(&self, request: &Request) -> Result<Figure> {
        mcts::figure(request, self)
    }

    fn needs_map(&self) -> bool {
        true
    }

    fn map(&self, step: u64) -> SearchMap {
        map::mcts::map(self, step.min(self.last_step()))
    }

    /// Its map is drawn anew for each step, so nothing is left to cover.
    fn frontier(&self, _: u64) -> Frontier {
        Frontier { reached: 1.0, calls: Vec::new() }
    }
}
