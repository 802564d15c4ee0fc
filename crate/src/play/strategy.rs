//! How an agent comes to its move.

use crate::games::{Board, Depth, Finding};
use crate::limits;
use crate::options::{Agent, Options};
use crate::problem::{Limited, Result, Setting, SettingError};
use crate::random::Random;
use crate::search::{Approach, Job, Memory, Method, Order, Sampling, Stakes};

#[derive(Clone, Copy)]
pub struct Strategy {
    pub agent: Agent,
    pub method: Method,
    pub depth: Depth,
    budget: u64,
    deepens: bool,
    has_table: bool,
    /// Whether the user has chosen neither the search nor its budget.
    is_default: bool,
    playouts: u32,
    exploration: f64,
}

impl Strategy {
    /// The reflex agent is a search of one ply, whatever `depth` is.
    pub fn new(agent: Agent, depth: Depth, options: &Options) -> Strategy {
        let (depth, order) =
            if agent == Agent::Reflex { (Depth::Plies(1), Order::Given) } else { (depth, options.order) };
        Strategy {
            agent,
            method: Method::new(agent.algorithm(), options.cutoff, order),
            depth,
            budget: options.max_nodes,
            deepens: options.deepen,
            has_table: options.table,
            is_default: options.agent.is_none() && options.max_nodes == limits::DEFAULT_NODES,
            playouts: options.playouts,
            exploration: options.exploration,
        }
    }

    /// The search to the chosen depth, without deepening, a table or playouts.
    pub fn job_of_one_pass(&self, board: &dyn Board) -> Result<Job> {
        Ok(Job::new(board.rules().adapt(self.method), plies(self.depth, board)?, self.budget))
    }

    /// `seed` gives that of the playouts, if there are any.
    pub fn job(&self, board: &dyn Board, seed: impl FnOnce() -> u64) -> Result<Job> {
        let remembers = self.deepens || self.has_table;
        match self.agent {
            agent if remembers && !agent.can_remember() => Err(SettingError::NothingToRemember.into()),
            Agent::Mcts => self.sampling_job(board, seed()),
            _ if remembers => self.remembering_job(board),
            _ if self.adds_table(board) => Strategy { has_table: true, ..*self }.remembering_job(board),
            _ => self.job_of_one_pass(board),
        }
    }

    /// The default search takes a table only where it would otherwise be refused, so no link's steps depend on this.
    pub fn adds_table(&self, board: &dyn Board) -> bool {
        self.is_default && !self.deepens && !self.has_table && self.needs_table(board)
    }

    /// Whether a search of one pass is certain to run out of its budget.
    pub fn needs_table(&self, board: &dyn Board) -> bool {
        self.job_of_one_pass(board).is_ok_and(|job| board.exceeds_budget(&job))
    }

    fn remembering_job(&self, board: &dyn Board) -> Result<Job> {
        if !board.rules().are_ordinary() {
            return Err(SettingError::NoDeepeningHere.into());
        }
        let stride = if let Depth::Rounds(_) = self.depth { board.state().plies_per_round() } else { 1 };
        let memory = Memory { stride: self.deepens.then_some(stride), table: self.has_table };
        Ok(Job { approach: Approach::Remembering(memory), ..self.job_of_one_pass(board)? })
    }

    /// The chosen depth counts only in a typed tree, whose values may be written at that depth alone.
    fn sampling_job(&self, board: &dyn Board, seed: u64) -> Result<Job> {
        let Strategy { playouts, exploration, .. } = *self;
        if playouts == 0 {
            return Err(Setting::Playouts.cannot_be(playouts).into());
        }
        if playouts > limits::PLAYOUTS {
            return Err(Limited::Playouts.exceeded().into());
        }
        if !(exploration >= 0.0 && exploration.is_finite()) {
            return Err(Setting::Exploration.cannot_be(exploration).into());
        }
        let mut stakes = board.state().stakes();
        let horizon = match &mut stakes {
            Stakes::Outcome => limits::PLIES,
            Stakes::Range(_) => plies(self.depth, board)?,
            Stakes::Gain { rounds, .. } => {
                *rounds = (*rounds).min(limits::PLIES / board.state().plies_per_round());
                plies(Depth::Rounds(*rounds), board)?
            }
        };
        let method = Method { order: Order::Given, ..self.method };
        let approach = Approach::Sampling(Sampling { playouts, exploration, seed, stakes });
        Ok(Job { approach, ..Job::new(method, horizon, self.budget) })
    }

    /// The reflex agent draws among its best moves; a search takes the first.
    pub fn draws_ties(&self) -> bool {
        self.agent == Agent::Reflex
    }

    /// The index of the move to play; none when the root is a leaf.
    pub fn pick(&self, found: &Finding, random: &mut Random) -> Option<u32> {
        if self.draws_ties() && !found.ties.is_empty() {
            return Some(found.ties[random.below(found.ties.len())]);
        }
        found.best
    }
}

fn plies(depth: Depth, board: &dyn Board) -> Result<u32> {
    let game = board.state();
    let plies = match depth {
        Depth::Plies(plies) | Depth::ToTheEnd(plies) => plies,
        // When a ghost is to move, the rest of this round is the first round.
        Depth::Rounds(rounds) => {
            let played = game.scripted_seat().unwrap_or(0);
            rounds.saturating_mul(game.plies_per_round()).saturating_sub(played.into())
        }
    };
    if plies > limits::PLIES { Err(Limited::Plies.exceeded().into()) } else { Ok(plies) }
}
