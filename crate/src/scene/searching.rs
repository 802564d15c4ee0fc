//! From a game's options to its searches.

use std::ops::ControlFlow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Game;
use crate::history::{Explorer, History, Logged, Replayed, Scope};
use crate::options::Agent;
use crate::problem::{Result, SearchError, Setting};
use crate::search::fast::{Outline, Progress};
use crate::search::{Algorithm, Cutoff, Method, Order, Tally, Turn};
use crate::teach::{self, Mistake};

/// A pruned branch no larger than this is peeked into without pruning, so that all of it shows.
const PEEKED_WHOLE: u64 = 5_000;

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// None when the game is over, or when chance moves at the root.
    pub action: Option<String>,
    /// In a game of several players, that of the one who moves.
    pub value: f64,
    /// In a game of several players, what each gets.
    pub values: Option<Vec<f64>>,
    /// Successors generated; the root is not counted.
    pub nodes: u64,
    /// Evaluations.
    pub leaves: u64,
}

/// A second search of the same position, by how it differs from the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Rival {
    pub agent: Option<Agent>,
    pub cutoff: Option<Cutoff>,
    pub order: Option<Order>,
    pub mistakes: Vec<Mistake>,
}

/// One of the searches of a position.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Main,
    Rival(Rival),
    Peek(Vec<u32>),
    /// A student's own code, as the debugger recorded it.
    Recorded(String),
}

impl Game {
    /// Searches from the present position, without making a move.
    pub fn decide(&self) -> Result<Decision> {
        self.decide_watched(None)
    }

    pub(crate) fn decide_watched(&self, progress: Progress) -> Result<Decision> {
        let job = self.play.job()?;
        let found = self.play.board.duplicate().decide(&job, progress)?;
        let chooses = job.method.treats(self.play.board.mover().turn) != Turn::Chance;
        let index = self.play.strategy.pick(&found, &mut self.play.random.clone()).filter(|_| chooses);
        let action = index.map(|index| self.play.state().move_name_or_number(index).into());
        let Tally { nodes, leaves, .. } = found.tally;
        Ok(Decision {
            action,
            value: found.value.number_for(self.play.board.mover().seat),
            values: found.value.per_player(),
            nodes,
            leaves,
        })
    }

    fn scope(&self, part: &Part) -> Result<Scope> {
        let mut scope = Scope::new(Explorer::new(self.play.board.duplicate()), self.play.job()?);
        let job = &mut scope.job;
        match part {
            Part::Main => scope.drawn = self.move_to_be_drawn()?,
            Part::Rival(rival) => {
                let algorithm = rival.agent.unwrap_or(self.play.strategy.agent).algorithm();
                let cutoff = rival.cutoff.unwrap_or(self.options.cutoff);
                job.method = scope.rules.adapt(Method::new(algorithm, cutoff, rival.order.unwrap_or(job.method.order)));
            }
            Part::Recorded(_) => {}
            Part::Peek(path) => {
                job.plies = job.plies.checked_sub(path.len() as u32).ok_or(SearchError::NoSuchNode)?;
                if job.method.prunes() && scope.explorer.count(path, job.plies, PEEKED_WHOLE).is_some() {
                    job.method = Method::new(Algorithm::Minimax, job.method.cutoff, job.method.order);
                }
                scope.origin = path.clone();
            }
        }
        Ok(scope)
    }

    /// Which of its equally good moves the reflex agent is about to draw.
    fn move_to_be_drawn(&self) -> Result<Option<u32>> {
        let strategy = self.play.strategy;
        if !strategy.draws_ties() || self.play.state().scripted_seat().is_some() {
            return Ok(None);
        }
        let found = self.play.board.duplicate().decide(&self.play.job()?, None)?;
        Ok(strategy.pick(&found, &mut self.play.random.clone()))
    }

    /// Only the fast search reports progress. The others are small.
    pub(crate) fn history(&self, part: &Part, progress: Progress) -> Result<Rc<dyn History>> {
        let scope = self.scope(part)?;
        Ok(match part {
            Part::Rival(Rival { mistakes, .. }) if !mistakes.is_empty() => {
                self.profile().require(Setting::Mistakes)?;
                Rc::new(teach::search_with(mistakes, scope)?)
            }
            Part::Recorded(json) => Rc::new(teach::recorded::history(json, scope)?),
            _ if scope.rules.are_ordinary() => Rc::new(Replayed::record(scope, progress)?),
            _ => Rc::new(Logged::record(scope)?),
        })
    }

    /// The history, unless it is one of the fast search that takes more than `work`.
    pub(crate) fn history_within(&self, part: &Part, work: u64) -> Result<Option<Rc<dyn History>>> {
        let mut give_up = |done| if done > work { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        match self.history(part, Some(&mut give_up)) {
            Err(problem) if problem == SearchError::Cancelled.into() => Ok(None),
            history => history.map(Some),
        }
    }

    /// Runs the fast search, to be taken up by [`Game::resume`] on another thread.
    pub(crate) fn outline(&self, part: &Part, progress: Progress) -> Result<Outline> {
        Replayed::outline_of(&self.scope(part)?, progress)
    }

    pub(crate) fn resume(&self, part: &Part, outline: &[u8]) -> Result<Rc<dyn History>> {
        let outline = Outline::from_bytes(outline).ok_or(SearchError::NoSuchNode)?;
        Ok(Rc::new(Replayed::resume(self.scope(part)?, outline)))
    }

    /// The nodes that minimax generates here, unless they are more than `limit`.
    pub(crate) fn minimax_nodes(&self, limit: u64) -> Result<Option<u64>> {
        Ok(self.play.board.duplicate().count(self.play.job()?.plies, limit).map(|tally| tally.nodes))
    }
}
