//! Questions about a game that take several searches to answer.

use serde::Serialize;
use tsify::Tsify;

use super::board::Board;
use super::{Agent, Game, Options};
use crate::limits;
use crate::play::formula::{Breakdown, Evaluator};
use crate::problem::{Cause, Result};
use crate::search::{Algorithm, Cutoff, Job, Order, Rules};

/// The most work for one point of the growth plot, and for one look back at a lost game.
const BUDGET: u64 = 3_000_000;
const PLOTTED_PLIES: u32 = 24;

/// Nodes against depth, for minimax or for alpha-beta under one ordering.
#[derive(Debug, Serialize, Tsify)]
pub struct Curve {
    /// None for minimax.
    pub order: Option<Order>,
    /// Plies and nodes.
    pub points: Vec<(u32, u64)>,
}

impl Game {
    pub(crate) fn growth(&self) -> Vec<Curve> {
        let subject = self.board.subject();
        let deepest = match &self.board {
            Board::Maze(..) => PLOTTED_PLIES,
            Board::Tree(game) => game.tree().height() as u32,
            Board::TicTacToe { game, .. } => game.cells().matches('.').count() as u32,
        };
        let counted = (1..=deepest).map_while(|plies| Some((plies, subject.count(&[], plies, BUDGET)?.nodes)));
        let minimax = Curve { order: None, points: counted.filter(|&(_, nodes)| nodes > 0).collect() };
        let pruned = [Order::Worst, Order::Given, Order::Eval, Order::Best].map(|order| {
            let rules = Rules::new(Algorithm::AlphaBeta, self.options.cutoff, order);
            // A typed tree may have no values to stop at above its leaves; those depths have no point.
            let nodes = |plies| {
                subject
                    .decide(&Job::new(rules, plies, 20 * BUDGET), None)
                    .ok()
                    .map(|choice| (plies, choice.tally.nodes))
            };
            Curve { order: Some(order), points: minimax.points.iter().filter_map(|&(plies, _)| nodes(plies)).collect() }
        });
        [minimax].into_iter().chain(pruned).collect()
    }

    fn evaluator_at(&self, path: &[u32]) -> Result<(crate::games::pacman::Pacman, Evaluator)> {
        match self.board.after(path)? {
            Board::Maze(game, formula) => Ok((*game, Evaluator::new(formula))),
            _ => self.pacman().and(Err(Cause::NoSuchNode.into())),
        }
    }

    pub(crate) fn break_down(&self, path: &[u32]) -> Result<Breakdown> {
        self.evaluator_at(path).map(|(game, mut evaluator)| evaluator.break_down(&game))
    }

    pub(crate) fn heat_map(&self, path: &[u32]) -> Result<Vec<f64>> {
        self.evaluator_at(path).and_then(|(game, mut evaluator)| evaluator.heat_map(game))
    }
}

/// The ply of the last decision at which Pacman could still have outlived the round that killed him, whatever the
/// ghosts did. None if no such decision is near enough to the end to be found.
pub fn fatal_decision(source: &str, options: &Options, moves: &str) -> Result<Option<u32>> {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    let survival = Options {
        agent: Some(Agent::Alphabeta),
        cutoff: Cutoff::Inclusive,
        order: Order::Given,
        eval: Some("-lost".into()),
        depth: None,
        plies: None,
        max_nodes: BUDGET,
        ..options.clone()
    };
    let start = Game::new(source, survival)?;
    let round = start.round as usize;
    let rounds = moves.len().div_ceil(round);
    for turn in (0..rounds).rev() {
        let mut game = start.clone();
        game.play(&moves[..turn * round].join(" "))?;
        // Two rounds more, so that putting death off by a move does not count as escaping it.
        game.options.plies = Some((((rounds - turn + 2) * round) as u32).min(limits::PLIES));
        match game.decide() {
            Ok(decision) if decision.value == 0.0 => return Ok(Some((turn * round) as u32)),
            Ok(_) => {}
            Err(_) => break,
        }
    }
    Ok(None)
}
