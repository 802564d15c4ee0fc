//! What a search came to, for those who do not need its steps.

use super::{Event, Sink};
use crate::search::SearchStats;

#[derive(Debug, Default)]
pub struct SearchSummary {
    pub stats: SearchStats,
    /// The index of the root's best move, if it has tried any.
    pub best: Option<u32>,
    /// The paths of the moves that cuts skipped, in the order searched.
    pub skipped: Vec<Vec<u32>>,
    /// The path of the call in progress.
    path: Vec<u32>,
}

/// It is for searches that enter each node as soon as they generate it.
impl<C: ?Sized> Sink<C> for SearchSummary {
    fn on_event(&mut self, event: Event, _: &C) {
        match event {
            Event::Generate { index, .. } => {
                self.stats.nodes += 1;
                self.path.push(index);
            }
            Event::Evaluate(_) => self.stats.leaves += 1,
            Event::Return(_) => drop(self.path.pop()),
            Event::Update(state) if self.path.is_empty() => self.best = Some(state.best),
            Event::Skip(moves) => {
                self.stats.count_cut(moves.len());
                self.skipped.extend(moves.iter().map(|&index| [&self.path[..], &[index]].concat()));
            }
            _ => {}
        }
    }
}
