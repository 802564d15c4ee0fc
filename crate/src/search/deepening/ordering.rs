//! The order of a node's moves: the one that was best before, then the others as the method orders them.

use std::ops::ControlFlow;

use super::{CallLog, Place, Search, TranspositionTable};
use crate::problem::SearchError;
use crate::search::fast::{self, Keep};
use crate::search::plain::ordered_moves;
use crate::search::{Evaluation, GameState, Order, SearchSpec, Turn, Window};

pub(super) struct MoveOrder {
    pub count: u32,
    /// Where the move that goes first would otherwise stand.
    promoted: u32,
    /// Every move's index. Empty in the given order, which then allocates nothing.
    ordered: Vec<u32>,
}

impl MoveOrder {
    #[inline(always)]
    pub fn index(&self, position: u32) -> u32 {
        let usual = if position == 0 { self.promoted } else { position - u32::from(position <= self.promoted) };
        self.ordered.get(usual as usize).copied().unwrap_or(usual)
    }
}

impl<G: GameState, E: Evaluation<G>> Search<'_, '_, G, E> {
    #[inline(always)]
    pub(super) fn order(&mut self, game: &mut G, turn: Turn, depth: u32, first: Option<u32>) -> Option<MoveOrder> {
        let count = game.moves().len() as u32;
        // Two positions can share a key, once in 2⁶⁴ times.
        let first = first.filter(|&index| index < count);
        if self.method.order == Order::Given {
            return Some(MoveOrder { count, promoted: first.unwrap_or(0), ordered: Vec::new() });
        }
        let ordered = self.ordered(game, turn, depth, count)?;
        let promoted = ordered.iter().position(|&index| Some(index) == first).unwrap_or(0) as u32;
        Some(MoveOrder { count, promoted, ordered })
    }

    #[inline(never)]
    fn ordered(&mut self, game: &mut G, turn: Turn, depth: u32, count: u32) -> Option<Vec<u32>> {
        let order = self.method.order;
        let rate: &mut dyn FnMut(u32) -> _ = &mut |index| self.look_ahead(game, index, depth);
        let ordered = ordered_moves(order, turn, count, rate);
        ordered.map_err(|failure| self.meter.halt.get_or_insert(failure)).ok()
    }

    /// What a move is worth, by a search whose nodes count as work only. It has a table if this one does.
    fn look_ahead(&mut self, game: &mut G, index: u32, depth: u32) -> Result<f64, SearchError> {
        let (method, plies) = self.method.look_ahead(self.plies - depth);
        let nodes = self.tally.nodes;
        let mut watch = |work| match self.meter.check_in(nodes + work) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let undo = game.make(game.move_at(index));
        let searched = if self.table.is_some() && plies > 0 {
            let (spec, mut log) = (SearchSpec::new(method, plies + 1, u64::MAX), CallLog::new(0));
            let table = self.ratings.take().unwrap_or_else(TranspositionTable::new);
            let mut rater = Search::new(&spec, self.evaluation, &mut log, Some(table), Some(&mut watch));
            // It starts one ply down, since a root is never looked up.
            let value = rater.value(game, Place { depth: 1, is_on_last_line: false }, Window::OPEN);
            self.ratings = rater.table.take();
            value.map(|value| (value, rater.tally.nodes)).ok_or_else(|| rater.failure())
        } else {
            let spec = SearchSpec::new(method, plies, u64::MAX);
            let sparse_trace = fast::record(game, self.evaluation, &spec, Keep::Decision, Some(&mut watch));
            sparse_trace.map(|sparse_trace| (sparse_trace.root().value, sparse_trace.root().after.nodes))
        };
        game.unmake(undo);
        let (value, work) = searched?;
        self.meter.add_other_work(work + 1);
        Ok(value)
    }
}
