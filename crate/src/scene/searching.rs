//! From a game's options to its searches.

use serde::Deserialize;
use tsify::Tsify;

use super::board::Board;
use super::{Agent, Game, Rival};
use crate::limits;
use crate::problem::{Cause, Kind, Limited, Result};
use crate::search::{Algorithm, Job, Order, Progress, Rules, Turn};
use crate::teach::Mistake;
use crate::trace::{Outline, Path, Trace};

/// A pruned branch no larger than this is peeked into without pruning, so that all of it shows.
const PEEKED_WHOLE: u64 = 5_000;
const TICTACTOE_PLIES: u32 = 9;

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// None when the game is over, or when chance moves at the root.
    pub action: Option<String>,
    pub value: f64,
    /// Successors generated; the root is not counted.
    pub nodes: u64,
    /// Evaluations.
    pub leaves: u64,
}

/// One of the searches of a position.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Main,
    Rival(Rival),
    Peek(Vec<u32>),
}

impl Part {
    fn origin(&self) -> Path {
        if let Part::Peek(path) = self { path.clone() } else { Vec::new() }
    }
}

impl Game {
    fn plies(&self) -> Result<u32> {
        let options = &self.options;
        let rounds = options.depth.or(self.test.map(|test| test.depth));
        let plies = match (options.plies, rounds, &self.board) {
            (Some(0), ..) | (_, Some(0), _) => return Err(Cause::bad_option("depth", 0).into()),
            (Some(_), ..) if options.depth.is_some() => {
                return Err(Cause::bad_option("depth", "rounds and plies at once").into());
            }
            _ if self.agent() == Agent::Reflex => 1,
            (Some(plies), ..) => plies,
            (_, None, Board::Tree(game)) => game.tree().height() as u32,
            (_, None, Board::TicTacToe { .. }) => TICTACTOE_PLIES,
            // When a ghost is to move, the rest of this round is the first round.
            (_, rounds, _) => rounds.unwrap_or(2).saturating_mul(self.round) - self.mover() as u32,
        };
        if plies > limits::PLIES { Err(Cause::over(Limited::Plies, limits::PLIES).into()) } else { Ok(plies) }
    }

    pub(crate) fn job(&self, part: &Part) -> Result<Job> {
        let options = &self.options;
        let order = if self.agent() == Agent::Reflex { Order::Given } else { options.order };
        let main =
            Job::new(Rules::new(self.agent().algorithm(), options.cutoff, order), self.plies()?, options.max_nodes);
        Ok(match part {
            Part::Main => main,
            Part::Rival(rival) if !rival.mistakes.is_empty() && self.kind() != Kind::Tree => {
                return Err(Cause::DoesNotApply { option: "mistakes".into(), kind: self.kind() }.into());
            }
            Part::Rival(rival) => {
                let algorithm = rival.agent.unwrap_or(self.agent()).algorithm();
                let rules = Rules::new(algorithm, rival.cutoff.unwrap_or(options.cutoff), rival.order.unwrap_or(order));
                Mistake::bend(&rival.mistakes, Job { rules, ..main }, self.round)
            }
            Part::Peek(path) => {
                let plies = main.plies.checked_sub(path.len() as u32).ok_or(Cause::NoSuchNode)?;
                let whole = main.rules.algorithm == Algorithm::AlphaBeta
                    && self.board.subject().count(path, plies, PEEKED_WHOLE).is_some();
                Job {
                    plies,
                    rules: if whole { Rules::new(Algorithm::Minimax, options.cutoff, order) } else { main.rules },
                    ..main
                }
            }
        })
    }

    /// Searches from the present position, without making a move.
    pub fn decide(&self) -> Result<Decision> {
        self.decide_watched(None)
    }

    pub(crate) fn decide_watched(&self, progress: Progress) -> Result<Decision> {
        let (strategy, subject) = (self.strategy()?, self.board.subject());
        let choice = subject.decide(&strategy.job, progress)?;
        let chooses = strategy.job.rules.treats(subject.facts(&[])?.turn, 0) != Turn::Chance;
        let index = strategy.pick(&choice, &mut self.random.clone()).filter(|_| chooses);
        let action = index.map(|index| subject.move_name(&[], index)).transpose()?;
        Ok(Decision { action, value: choice.value, nodes: choice.tally.nodes, leaves: choice.tally.leaves })
    }

    pub(crate) fn trace(&self, part: &Part, progress: Progress) -> Result<Trace> {
        self.with_draw(part, Trace::record(self.board.subject(), part.origin(), self.job(part)?, progress)?)
    }

    /// The trace, unless it takes more than `work`.
    pub(crate) fn trace_within(&self, part: &Part, work: u64) -> Result<Option<Trace>> {
        let mut give_up =
            |done| if done > work { std::ops::ControlFlow::Break(()) } else { std::ops::ControlFlow::Continue(()) };
        match self.trace(part, Some(&mut give_up)) {
            Err(problem) if *problem.cause() == Cause::Cancelled => Ok(None),
            traced => traced.map(Some),
        }
    }

    /// Takes up a search that was recorded elsewhere, from the same game.
    pub(crate) fn resume(&self, part: &Part, outline: &[u8]) -> Result<Trace> {
        let outline = Outline::from_bytes(outline).ok_or(Cause::NoSuchNode)?;
        self.with_draw(part, Trace::from_outline(self.board.subject(), part.origin(), self.job(part)?, outline))
    }

    /// Notes which of its equally good moves the reflex agent is about to draw.
    fn with_draw(&self, part: &Part, mut trace: Trace) -> Result<Trace> {
        if matches!(part, Part::Main) && self.agent() == Agent::Reflex && self.mover() == 0 {
            let strategy = self.strategy()?;
            trace.drawn = strategy.pick(&trace.subject().decide(&strategy.job, None)?, &mut self.random.clone());
        }
        Ok(trace)
    }

    /// The nodes that minimax generates here, unless they are more than `limit`.
    pub(crate) fn minimax_nodes(&self, limit: u64) -> Result<Option<u64>> {
        Ok(self.board.subject().count(&[], self.plies()?, limit).map(|tally| tally.nodes))
    }
}
