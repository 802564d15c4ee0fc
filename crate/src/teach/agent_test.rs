//! Runs an `EvalAgentTest`: whole games, with one of our own agents in the student's place.

use serde::Serialize;
use tsify::Tsify;

use crate::formats::test_file::AgentTest;
use crate::games::Depth;
use crate::games::pacman::{GhostScript, Outcome, Setup, lay};
use crate::limits;
use crate::options::{Agent, Ghost, Options};
use crate::play::{Playthrough, Recording, Strategy};
use crate::problem::{Limited, Result};

/// Seconds since any fixed moment.
pub type Clock<'c> = &'c dyn Fn() -> f64;

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[error("{points} of {most} points: {wins} of {games} games won, average score {mean_score:.1}")]
pub struct Points {
    pub points: usize,
    pub most: usize,
    pub wins: usize,
    pub games: u32,
    pub mean_score: f64,
}

pub struct AgentGrade {
    pub passed: bool,
    pub points: Points,
    /// The moves of the first game.
    pub moves: String,
}

impl AgentTest {
    /// The options that replay the test's first game.
    pub fn options(&self) -> Options {
        let agent = self.algorithm.map_or(Agent::Reflex, Agent::running);
        let eval = match agent {
            Agent::Reflex => "reflex",
            _ if self.better => "better",
            _ => "score",
        };
        Options {
            agent: Some(agent),
            depth: Some(self.depth),
            eval: Some(eval.into()),
            ghosts: Some(self.ghosts.len() as u32),
            ghost: self.ghosts.first().copied().unwrap_or(Ghost::Random),
            seed: self.seed.as_str().into(),
            ..Options::default()
        }
    }

    pub fn grade(&self, maze: &str, clock: Clock) -> Result<AgentGrade> {
        let options = self.options();
        let mut setup = Setup::new(lay::read_as_the_course(maze)?, &options)?;
        setup.script = GhostScript::new(self.ghosts.clone());
        let strategy = Strategy::new(options.agent.unwrap_or(Agent::Reflex), Depth::Rounds(self.depth), &options);
        let mut play = Playthrough::new(setup.board(), strategy, &options);
        if self.games > limits::SERIES_GAMES {
            return Err(Limited::Games.exceeded().into());
        }

        let mut total = 0.0;
        let mut wins = 0;
        let mut in_time = 0;
        let mut first_moves = None;
        for _ in 0..self.games {
            let began = clock();
            let game = Recording::of_another_game(&mut play)?;
            let was_quick = self.seconds.is_none_or(|seconds| clock() - began <= seconds);
            in_time += u32::from(game.outcome != Outcome::Unfinished && was_quick);
            wins += usize::from(game.outcome == Outcome::Win);
            total += f64::from(game.score);
            first_moves.get_or_insert(game.moves);
        }

        let mean_score = total / f64::from(self.games);
        let scales = [(&self.score, mean_score), (&self.wins, wins as f64), (&self.in_time, f64::from(in_time))];
        let qualifies = scales.iter().all(|(scale, value)| scale.minimum.is_none_or(|minimum| *value >= minimum));
        let reached =
            scales.iter().flat_map(|(scale, value)| scale.thresholds.iter().map(move |threshold| value >= threshold));
        let most = reached.clone().count();
        let points = reached.filter(|&reached| reached && qualifies).count();
        Ok(AgentGrade {
            passed: qualifies && points == most,
            points: Points { points, most, wins, games: self.games, mean_score },
            moves: first_moves.unwrap_or_default(),
        })
    }
}
