//! Running a `PacmanGameTreeTest`, under whichever edition of the course wrote it.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use crate::formats::test_file::{GAME_TEST_GHOSTS, GameTest, TurnSolution};
use crate::games::pacman::{Agent, Direction, Maze, MoveOrder, Pacman, Score, Spot};
use crate::limits;
use crate::play::{Ghost, Random, Seed, draw_ghost_move};
use crate::problem::{Cause, Limited, Result};
use crate::search::{self, Cutoff, Game, Job, Observer, Order, Return, Rules};

/// Every position of a search is kept to be counted, so the budget is what the course's Python could do in a minute.
const BUDGET: u64 = 1_000_000;

/// The first turn at which the search and the solution disagree.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Disagreement {
    #[error("at turn {turn} the search plays {found}, but the solution allows {expected}")]
    Move { turn: usize, found: String, expected: String },
    #[error("at turn {turn} the search generates {found} positions, but the solution says {expected}")]
    Count { turn: usize, found: usize, expected: usize },
    #[error("the game does not end after {expected} turns, as the solution does")]
    Length { turn: usize, expected: usize },
}

pub struct Replay {
    pub order: MoveOrder,
    /// Whether the ghosts' moves are left unsorted for the draw.
    pub unsorted: bool,
    pub moves: Vec<Direction>,
    pub disagreement: Option<Disagreement>,
}

/// Collects distinct positions and the root's best move.
#[derive(Default)]
struct Census {
    /// The course tells positions apart by their agents, food and score, but not by whose turn it is. What has been
    /// eaten since the root stands for the food, which in a large maze is too much to copy for each.
    positions: HashSet<(Vec<Agent>, Vec<Spot>, i32)>,
    /// For each node on the path, the food and capsules left and Pacman's spot.
    path: Vec<(u32, Spot)>,
    /// The last child to return is the root's.
    best: u32,
}

impl Observer<Pacman> for Census {
    type Known = ();

    fn looks_inside(&self, _: u32) -> bool {
        true
    }

    fn generated(&mut self, game: &Pacman) {
        self.path.push((game.food_left() + game.capsules_left(), game.agents()[0].spot));
        let mut eaten: Vec<Spot> =
            self.path.windows(2).filter(|pair| pair[1].0 < pair[0].0).map(|pair| pair[1].1).collect();
        eaten.sort_unstable();
        self.positions.insert((game.agents().to_vec(), eaten, game.score()));
    }

    fn returned(&mut self, child: Return<()>) {
        self.path.pop();
        self.best = child.parent.best;
    }
}

impl GameTest {
    /// The replay of the first edition that agrees with the solution, or else of the one that agrees longest.
    pub fn replay(&self, solution: &[TurnSolution]) -> Result<Replay> {
        let mut longest: Option<Replay> = None;
        for unsorted in [false, true] {
            for order in MoveOrder::EDITIONS {
                let replay = self.replay_edition(solution, order, unsorted)?;
                if replay.disagreement.is_none() {
                    return Ok(replay);
                }
                longest = longest.filter(|longest| longest.moves.len() >= replay.moves.len()).or(Some(replay));
            }
        }
        longest.ok_or_else(|| Cause::Empty.into())
    }

    fn replay_edition(&self, solution: &[TurnSolution], order: MoveOrder, unsorted: bool) -> Result<Replay> {
        let mut game = Pacman::new(Arc::new(Maze::new(self.layout.clone(), order, true)), GAME_TEST_GHOSTS);
        let plies = self.depth.saturating_mul(game.agents().len() as u32);
        if plies > limits::PLIES {
            return Err(Cause::over(Limited::Plies, limits::PLIES).into());
        }
        let job = Job::new(Rules::new(self.algorithm, Cutoff::Strict, Order::Given), plies, BUDGET);
        let mut replay = Replay { order, unsorted, moves: Vec::new(), disagreement: None };
        let mut pair_holds = [true; 2];
        for (index, pairs) in solution.iter().enumerate() {
            let turn = index + 1;
            let mut census = Census::default();
            census.generated(&game);
            search::run(&mut game, &mut Score, &job, &mut census, None).map_err(|halt| halt.explained(&job, &Score))?;
            let Some(found) = game.moves().nth(census.best as usize) else {
                return Ok(Replay {
                    disagreement: Some(Disagreement::Length { turn, expected: solution.len() }),
                    ..replay
                });
            };
            (0..2).for_each(|pair| pair_holds[pair] &= pairs[pair].0.contains(&found));
            let (played, count) = (pairs[0].0[0], census.positions.len());
            if pair_holds == [false; 2] || !game.moves().any(|legal| legal == played) {
                let expected = pairs[0].0.iter().map(|best| best.name()).collect::<Vec<_>>().join(" ");
                replay.disagreement = Some(Disagreement::Move { turn, found: found.name().into(), expected });
            } else if pairs.iter().all(|pair| pair.1 != count) {
                replay.disagreement = Some(Disagreement::Count { turn, found: count, expected: pairs[0].1 });
            }
            if replay.disagreement.is_some() {
                return Ok(replay);
            }

            let mut random = Random::new(&Seed::Number(u64::from(self.seed) + turn as u64));
            let draw_order = if unsorted { Ghost::UNSORTED } else { Ghost::BY_NAME };
            let mut next = Some(played);
            while let Some(direction) = next {
                game.make(direction);
                replay.moves.push(direction);
                let ghost_moves = game.mover() > 0 && !game.is_over();
                next = ghost_moves.then(|| draw_ghost_move(&game, Ghost::Directional, draw_order, &mut random));
            }
        }
        let expected = solution.len();
        replay.disagreement = (!game.is_over()).then_some(Disagreement::Length { turn: expected + 1, expected });
        Ok(replay)
    }
}
