//! How an agent comes to its move.

use crate::games::{Board, Depth, Finding};
use crate::limits;
use crate::options::{Agent, Options};
use crate::problem::{Limited, Result};
use crate::random::Random;
use crate::search::{Job, Method, Order};

#[derive(Clone, Copy)]
pub struct Strategy {
    pub agent: Agent,
    method: Method,
    depth: Depth,
    budget: u64,
}

impl Strategy {
    /// The reflex agent is a search of one ply, whatever `depth` is.
    pub fn new(agent: Agent, depth: Depth, options: &Options) -> Strategy {
        let (depth, order) =
            if agent == Agent::Reflex { (Depth::Plies(1), Order::Given) } else { (depth, options.order) };
        let method = Method::new(agent.algorithm(), options.cutoff, order);
        Strategy { agent, method, depth, budget: options.max_nodes }
    }

    pub fn job(&self, board: &dyn Board) -> Result<Job> {
        let game = board.state();
        let plies = match self.depth {
            Depth::Plies(plies) | Depth::ToTheEnd(plies) => plies,
            // When a ghost is to move, the rest of this round is the first round.
            Depth::Rounds(rounds) => {
                let played = game.scripted_seat().unwrap_or(0);
                rounds.saturating_mul(game.plies_per_round()).saturating_sub(played.into())
            }
        };
        if plies > limits::PLIES {
            return Err(Limited::Plies.exceeded().into());
        }
        Ok(Job::new(board.rules().adapt(self.method), plies, self.budget))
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
