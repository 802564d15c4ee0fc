//! Runs the course's tests against their solutions.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::files::{CourseFile, Files};
use super::game_test::Disagreement;
use super::tree_test::Difference;
use crate::formats::maze;
use crate::formats::test_file::{self, AgentTest, Scale, Test};
use crate::games::pacman::{Maze, MoveOrder, Outcome, Pacman};
use crate::limits;
use crate::play::formula::{Evaluator, Formula};
use crate::play::{Ghost, Player, Random, Strategy};
use crate::problem::{Cause, Limited, Problem, Result};
use crate::search::{Algorithm, Cutoff, Job, Order, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Passed,
    Failed,
    Skipped,
}

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Detail {
    #[error("the search {difference}")]
    Tree { difference: Difference },
    #[error("{disagreement}")]
    Game { disagreement: Disagreement },
    #[error("an edition with the move order {order}{}", if *.unsorted { " and unsorted ghost draws" } else { "" })]
    Edition { order: String, unsorted: bool },
    #[error("{points} of {most} points: {wins} of {games} games won, average score {mean_score:.1}")]
    Points { points: usize, most: usize, wins: usize, games: u32, mean_score: f64 },
    #[error("{problem}")]
    Refused {
        #[tsify(type = "Refusal")]
        problem: Problem,
    },
}

/// What the page needs to show a test.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    pub source: String,
    pub moves: String,
    pub move_order: Option<String>,
    /// For a test of an agent, whose source is a bare maze.
    pub agent: Option<AgentShowing>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AgentShowing {
    #[tsify(type = "Agent")]
    pub agent: &'static str,
    pub depth: u32,
    pub eval: &'static str,
    pub ghosts: usize,
    pub ghost: Ghost,
    pub seed: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Checked {
    pub path: String,
    pub verdict: Verdict,
    pub detail: Option<Detail>,
    pub showing: Option<Showing>,
}

/// Seconds since any fixed moment.
pub type Clock<'c> = &'c dyn Fn() -> f64;

pub fn check(test: &CourseFile, files: Files, clock: Clock) -> Checked {
    let (verdict, detail, showing) = match run(test, files, clock) {
        Ok((passed, detail, showing)) => {
            (if passed { Verdict::Passed } else { Verdict::Failed }, detail, Some(showing))
        }
        Err(problem) => {
            let verdict =
                if matches!(problem.cause(), Cause::OtherTest { .. }) { Verdict::Skipped } else { Verdict::Failed };
            (verdict, Some(Detail::Refused { problem }), None)
        }
    };
    Checked { path: test.path.clone(), verdict, detail, showing }
}

/// The file name of the maze that a test plays on, if the test does not hold the maze itself.
#[cfg(feature = "cli")]
pub fn layout_wanted(test: &CourseFile) -> Option<String> {
    let Ok(Test::Agent(test)) = test_file::read(&test.text) else { return None };
    Some(test.layout_file)
}

fn run(file: &CourseFile, files: Files, clock: Clock) -> Result<(bool, Option<Detail>, Showing)> {
    let mut showing = Showing { source: file.text.clone(), ..Showing::default() };
    match test_file::read(&file.text)? {
        Test::Tree(test) => {
            let difference =
                Difference::between(&test.solve(&[])?, &test_file::read_tree_solution(&files.solution(file)?.text)?);
            let passed = difference == Difference::default();
            Ok((passed, (!passed).then_some(Detail::Tree { difference }), showing))
        }
        Test::Game(test) => {
            let replay = test.replay(&test_file::read_game_solution(&files.solution(file)?.text)?)?;
            showing.moves = replay.moves.iter().map(|direction| direction.name()).collect::<Vec<_>>().join(" ");
            showing.move_order = Some(replay.order.to_string());
            let usual = replay.order == MoveOrder::COURSE && !replay.unsorted;
            let edition =
                (!usual).then(|| Detail::Edition { order: replay.order.to_string(), unsorted: replay.unsorted });
            let passed = replay.disagreement.is_none();
            Ok((passed, replay.disagreement.map(|disagreement| Detail::Game { disagreement }).or(edition), showing))
        }
        Test::Agent(test) => grade_agent(&test, &files.layout(file, &test.layout_file)?.text, clock),
    }
}

fn grade_agent(test: &AgentTest, source: &str, clock: Clock) -> Result<(bool, Option<Detail>, Showing)> {
    let start =
        Pacman::new(Arc::new(Maze::new(maze::read(source)?.0, MoveOrder::COURSE, true)), test.directional.len());
    let ghosts: Vec<Ghost> =
        test.directional.iter().map(|&chases| if chases { Ghost::Directional } else { Ghost::Random }).collect();
    let rounds = test.depth.saturating_mul(start.agents().len() as u32);
    let (agent, eval, plies) = match (test.algorithm, if test.better { "better" } else { "score" }) {
        (None, _) => ("reflex", "reflex", 1),
        (Some(Algorithm::Minimax), eval) => ("minimax", eval, rounds),
        (Some(Algorithm::AlphaBeta), eval) => ("alphabeta", eval, rounds),
        (Some(Algorithm::Expectimax), eval) => ("expectimax", eval, rounds),
    };
    if plies > limits::PLIES {
        return Err(Cause::over(Limited::Plies, limits::PLIES).into());
    }
    if test.games > limits::GAMES {
        return Err(Cause::over(Limited::Games, limits::GAMES).into());
    }
    let rules = Rules::new(test.algorithm.unwrap_or(Algorithm::Minimax), Cutoff::Strict, Order::Given);
    let strategy =
        Strategy { job: Job::new(rules, plies, limits::DEFAULT_NODES), draws_ties: test.algorithm.is_none() };
    let mut player = Player { strategy, evaluator: Some(Evaluator::new(Formula::compile(eval)?.into())) };

    let mut random = Random::new(&test.seed.as_str().into());
    let (mut total, mut wins, mut in_time, mut moves) = (0.0, 0, 0, None);
    for _ in 0..test.games {
        let began = clock();
        let game = player.play(start.clone(), &ghosts, limits::DEFAULT_ROUNDS, &mut random)?;
        in_time += usize::from(
            game.outcome != Outcome::Unfinished && test.seconds.is_none_or(|seconds| clock() - began <= seconds),
        );
        wins += usize::from(game.outcome == Outcome::Win);
        total += f64::from(game.score);
        moves.get_or_insert(game.moves);
    }

    let mean_score = total / f64::from(test.games);
    let scales: [(&Scale, f64); 3] =
        [(&test.score, mean_score), (&test.wins, wins as f64), (&test.in_time, in_time as f64)];
    let qualifies = scales.iter().all(|(scale, value)| scale.minimum.is_none_or(|minimum| *value >= minimum));
    let reached =
        scales.iter().flat_map(|(scale, value)| scale.thresholds.iter().map(move |threshold| value >= threshold));
    let (points, most) = (reached.clone().filter(|&reached| reached && qualifies).count(), reached.count());
    let ghost = ghosts.first().copied().unwrap_or_default();
    let agent =
        Some(AgentShowing { agent, depth: test.depth, eval, ghosts: ghosts.len(), ghost, seed: test.seed.clone() });
    let showing = Showing { source: source.into(), moves: moves.unwrap_or_default(), move_order: None, agent };
    Ok((
        qualifies && points == most,
        Some(Detail::Points { points, most, wins, games: test.games, mean_score }),
        showing,
    ))
}
