//! Questions about a game that take several searches to answer.

use serde::Serialize;
use tsify::Tsify;

use super::Game;
use crate::games::pacman::formula::{Breakdown, Evaluator};
use crate::games::pacman::formula_of;
use crate::games::{Board, Depth};
use crate::problem::Result;
use crate::search::{Algorithm, GameState, Method, Order, SearchKind, SearchSpec};

/// The most work for one point of the growth plot.
const BUDGET: u64 = 3_000_000;
const PLOTTED_PLIES: u32 = 24;

/// Nodes against depth, for minimax, for alpha-beta under one ordering, or for the game's own search where
/// that is neither.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Curve {
    /// The curves of minimax and of the game's own search have no order.
    pub order: Option<Order>,
    pub is_own: bool,
    /// Plies and nodes.
    pub points: Vec<(u32, u64)>,
}

impl Game {
    pub(crate) fn growth(&self) -> Vec<Curve> {
        let mut board = self.play.board.duplicate();
        let deepest = match board.state().default_depth() {
            Depth::ToTheEnd(plies) => plies,
            _ => PLOTTED_PLIES,
        };
        let mut points: Vec<(u32, u64)> =
            (1..=deepest).map_while(|plies| Some((plies, board.count(plies, BUDGET)?.nodes))).collect();
        points.retain(|&(_, nodes)| nodes > 0);
        if !self.profile().endless {
            // Past the last move, a deeper search is the same search.
            points.dedup_by_key(|&mut (_, nodes)| nodes);
        }
        let pruned = [Order::Worst, Order::Given, Order::Eval, Order::Best].map(|order| {
            let method = Method::new(Algorithm::AlphaBeta, self.options.cutoff, order);
            // A typed tree may have no values to stop at above its leaves; those depths have no point.
            let point = |&(plies, _): &(u32, u64)| {
                Some((plies, board.decide(&SearchSpec::new(method, plies, 20 * BUDGET), None).ok()?.stats.nodes))
            };
            Curve { order: Some(order), is_own: false, points: points.iter().filter_map(point).collect() }
        });
        let prunes = board.rules().players.is_none();
        let own = self.growth_of_passes(&mut *board, deepest).or_else(|| self.growth_of_playouts(deepest));
        let plain =
            [Curve { order: None, is_own: false, points }].into_iter().chain(pruned.into_iter().filter(|_| prunes));
        plain.chain(own).collect()
    }

    /// With deepening, a point has the nodes of all the passes up to it.
    fn growth_of_passes(&self, board: &mut (dyn Board + 'static), deepest: u32) -> Option<Curve> {
        let own = SearchSpec { budget: BUDGET, ..self.play.spec().ok()? };
        let SearchKind::Iterative(options) = own.kind else { return None };
        let plies_per_pass = options.plies_per_pass.unwrap_or(1);
        let depths = (1..=deepest).filter(|plies| plies % plies_per_pass == own.plies % plies_per_pass);
        let point = |plies| Some((plies, board.decide(&SearchSpec { plies, ..own }, None).ok()?.stats.nodes));
        let mut points: Vec<(u32, u64)> = depths.map_while(point).filter(|&(_, nodes)| nodes > 0).collect();
        points.dedup_by_key(|&mut (_, nodes)| nodes);
        Some(Curve { order: None, is_own: true, points })
    }

    /// A point has the nodes of the Monte Carlo tree down to that depth.
    fn growth_of_playouts(&self, deepest: u32) -> Option<Curve> {
        self.play.spec().ok().filter(SearchSpec::has_playouts)?;
        let tree = self.find(None).ok()?.mcts?.tree;
        let depths: Vec<usize> = (1..tree.0.len() as u32).map(|node| tree.ancestry(node).count() - 1).collect();
        let point = |plies: u32| (plies, depths.iter().filter(|&&depth| depth <= plies as usize).count() as u64);
        let points = (1..=deepest).take_while(|&plies| depths.contains(&(plies as usize))).map(point).collect();
        Some(Curve { order: None, is_own: true, points })
    }

    pub(crate) fn break_down(&self, path: &[u32]) -> Result<Breakdown> {
        let position = self.pacman()?.after(path)?;
        Ok(Evaluator::new(formula_of(&self.options)?).break_down(&position))
    }

    pub(crate) fn spurned_win(&self) -> Result<Option<(f64, f64)>> {
        Ok(Evaluator::new(formula_of(&self.options)?).spurned_win(self.pacman()?))
    }

    pub(crate) fn heat_map(&self, path: &[u32]) -> Result<Vec<f64>> {
        let position = self.pacman()?.after(path)?;
        Evaluator::new(formula_of(&self.options)?).heat_map(position)
    }
}
