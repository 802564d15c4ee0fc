//! Pacman's side of a game, and whole games.

use serde::Serialize;
use tsify::Tsify;

use super::formula::Evaluator;
use super::{Ghost, Random, draw_ghost_move};
use crate::games::pacman::{Direction, Outcome, Pacman, Score};
use crate::problem::{Cause, Result};
use crate::search::{self, Choice, Evaluation, Game, Job};

#[derive(Clone)]
pub struct Strategy {
    pub job: Job,
    /// The reflex agent draws among its best moves; a search takes the first.
    pub draws_ties: bool,
}

impl Strategy {
    /// The index of the move to play.
    pub fn pick(&self, choice: &Choice, random: &mut Random) -> Option<u32> {
        let mut best: Vec<u32> =
            choice.returns.iter().filter(|(_, value)| *value == choice.value).map(|(index, _)| *index).collect();
        best.sort_unstable();
        if self.draws_ties && !best.is_empty() { Some(best[random.below(best.len())]) } else { choice.index }
    }
}

#[derive(Clone)]
pub struct Player {
    pub strategy: Strategy,
    /// None for the plain score.
    pub evaluator: Option<Evaluator>,
}

/// A game that was played out.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize, Tsify)]
pub struct Recording {
    pub outcome: Outcome,
    pub score: i32,
    /// Every agent's moves in turn, separated by spaces.
    pub moves: String,
    /// The number of Pacman's moves.
    pub rounds: u32,
    /// The nodes that he searched for them.
    pub nodes: u64,
}

impl Player {
    fn decide(&mut self, game: &mut Pacman) -> Result<Choice> {
        fn with(game: &mut Pacman, evaluation: &mut impl Evaluation<Pacman>, job: &Job) -> Result<Choice> {
            search::decide(game, evaluation, job, None).map_err(|halt| halt.explained(job, evaluation))
        }
        match &mut self.evaluator {
            Some(evaluator) => with(game, evaluator, &self.strategy.job),
            None => with(game, &mut Score, &self.strategy.job),
        }
    }

    /// Plays on to the end, or for `max_rounds`. `ghosts` has an entry for each ghost in the game.
    pub fn play(
        &mut self,
        mut game: Pacman,
        ghosts: &[Ghost],
        max_rounds: u32,
        random: &mut Random,
    ) -> Result<Recording> {
        let (mut moves, mut rounds, mut nodes) = (Vec::new(), 0, 0);
        while !game.is_over() && (rounds < max_rounds || game.mover() > 0) {
            let direction: Direction = if let Some(ghost) = game.mover().checked_sub(1) {
                draw_ghost_move(&game, ghosts[ghost], Ghost::BY_NAME, random)
            } else {
                let choice = self.decide(&mut game)?;
                rounds += 1;
                nodes += choice.tally.nodes;
                let picked = self.strategy.pick(&choice, random).and_then(|index| game.moves().nth(index as usize));
                picked.ok_or(Cause::GameOver)?
            };
            game.make(direction);
            moves.push(direction.name());
        }
        Ok(Recording { outcome: game.outcome(), score: game.score(), moves: moves.join(" "), rounds, nodes })
    }
}
