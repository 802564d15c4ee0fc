//! The order in which the plain alpha-beta tries a node's moves.

use super::alpha_beta::AlphaBeta;
use super::{Cursor, ROOT, Sink, Textbook};
use crate::problem::SearchError;
use crate::search::ordering::Ranked;
use crate::search::{Job, Order, Turn};

impl<C: Cursor + ?Sized, S: Sink<C>> AlphaBeta<'_, C, S> {
    pub(super) fn ordered_moves(&mut self, turn: Turn, depth: u32) -> Result<Vec<u32>, SearchError> {
        let given = 0..self.game.move_count();
        if self.job.method.order == Order::Given || turn == Turn::Chance || given.len() < 2 {
            return Ok(given.collect());
        }
        let mut ranked = Vec::new();
        for index in given {
            ranked.push(Ranked { worth: self.look_ahead(index, depth)?, index });
        }
        self.job.method.stack_up(turn, &mut ranked);
        Ok(ranked.iter().rev().map(|ranked| ranked.index).collect())
    }

    /// What a move is worth, by a right search that nobody hears. NaN where a position has no evaluation.
    fn look_ahead(&mut self, index: u32, depth: u32) -> Result<f64, SearchError> {
        self.spend_a_node()?;
        let (method, plies) = self.job.method.look_ahead(self.job.plies - depth);
        let job = Job::new(method, plies, self.job.budget);
        self.game.make(index);
        let mut scout =
            AlphaBeta { game: &mut *self.game, job, habits: &Textbook, sink: &mut (), generated: 0, work: self.work };
        let worth = scout.value(ROOT, 0, job.window);
        self.work = scout.work;
        self.game.unmake();
        match worth {
            Err(SearchError::NoValue { .. } | SearchError::EvaluationNan) => Ok(f64::NAN),
            worth => worth,
        }
    }
}
