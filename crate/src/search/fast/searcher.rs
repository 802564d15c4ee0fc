//! What all the calls of one fast search share.

use std::marker::PhantomData;

use crate::problem::SearchError;
use crate::search::budget::{Budget, Progress};
use crate::search::{Evaluation, GameState, Method, SearchSpec, SearchStats};

pub(super) struct Searcher<'a, 'p, G, E> {
    pub method: Method,
    pub evaluation: &'a mut E,
    pub stats: SearchStats,
    pub budget: Budget<'p>,
    game: PhantomData<G>,
}

impl<'a, 'p, G: GameState, E: Evaluation<G>> Searcher<'a, 'p, G, E> {
    pub fn new(evaluation: &'a mut E, spec: &SearchSpec, stats: SearchStats, progress: Progress<'p>) -> Self {
        Searcher {
            method: spec.method,
            evaluation,
            stats,
            budget: Budget::new(spec.budget, progress),
            game: PhantomData,
        }
    }

    #[inline(always)]
    pub fn work(&self) -> u64 {
        self.stats.nodes + self.budget.other_work
    }

    #[inline(always)]
    pub fn may_go_on(&mut self) -> bool {
        self.budget.may_go_on(self.stats.nodes)
    }

    /// Why the search has stopped short.
    pub fn failure(&self) -> SearchError {
        self.budget.halt.clone().unwrap_or_else(|| self.evaluation.failure())
    }

    /// Finds what a move is worth, for move ordering. The node has `plies` left. `search` is given the position after
    /// the move and how deep to look from there, and its nodes count as work only.
    #[inline(always)]
    pub fn rate(
        &mut self,
        game: &mut G,
        index: u32,
        plies: u32,
        search: impl FnOnce(&mut Self, &mut G, u32) -> f64,
    ) -> Result<f64, SearchError> {
        let (own_method, own_stats) = (self.method, self.stats);
        let plies_beyond;
        (self.method, plies_beyond) = own_method.for_rating(plies);
        self.stats.nodes += 1;
        let undo = game.make(game.move_at(index));
        let worth = search(self, game, plies_beyond);
        game.unmake(undo);

        self.budget.add_other_work(self.stats.nodes - own_stats.nodes);
        (self.method, self.stats) = (own_method, own_stats);
        if self.may_go_on() && !worth.is_nan() { Ok(worth) } else { Err(self.failure()) }
    }
}
