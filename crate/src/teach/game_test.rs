//! Runs a `PacmanGameTreeTest`, under whichever edition of the course wrote it.

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use crate::formats::test_file::{GameTest, TurnSolution};
use crate::games::pacman::{Direction, MoveOrder};
use crate::games::{Board, Depth};
use crate::limits;
use crate::options::{Agent, Options};
use crate::play::{Playthrough, Strategy};
use crate::problem::{InputError, Result};
use crate::search::plain::{self, Correct, Event, Sink, Walk};

/// Counting positions keeps them all in memory, so the budget is only what the course's Python does in a minute.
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

/// How the editions of the course differ.
#[derive(Clone, Copy, PartialEq)]
pub struct Edition {
    pub order: MoveOrder,
    /// Whether the ghosts' moves are left unsorted for the draw.
    pub unsorted: bool,
}

impl Edition {
    pub const USUAL: Edition = Edition { order: MoveOrder::COURSE, unsorted: false };
}

pub struct GameReplay {
    pub edition: Edition,
    /// Every agent's moves, up to any disagreement.
    pub moves: String,
    plies: u32,
    pub disagreement: Option<Disagreement>,
}

/// Collects distinct positions and the root's best move.
#[derive(Default)]
struct PositionCounter {
    positions: HashSet<u64>,
    /// The root makes the last update, so this ends as the root's best move.
    best: u32,
}

impl Sink<dyn Board> for PositionCounter {
    fn on_event(&mut self, event: Event, board: &dyn Board) {
        match event {
            Event::Enter { .. } => drop(self.positions.insert(board.state().key())),
            Event::Update(standing) => self.best = standing.best,
            _ => {}
        }
    }
}

impl GameTest {
    /// The replay of the first edition that agrees with the solution, or else of the one that agrees longest.
    pub fn replay(&self, solution: &[TurnSolution]) -> Result<GameReplay> {
        let mut longest: Option<GameReplay> = None;
        for unsorted in [false, true] {
            for order in MoveOrder::EDITIONS {
                let edition = Edition { order, unsorted };
                let mut play = self.start(edition)?;
                let disagreement = follow(&mut play, solution)?;
                let replay = GameReplay { edition, moves: play.moves().into(), plies: play.plies(), disagreement };
                if replay.disagreement.is_none() {
                    return Ok(replay);
                }
                longest = longest.filter(|longest| longest.plies >= replay.plies).or(Some(replay));
            }
        }
        Ok(longest.ok_or(InputError::Empty)?)
    }

    fn start(&self, edition: Edition) -> Result<Playthrough> {
        let options = Options { max_nodes: BUDGET, max_rounds: limits::ROUNDS, ..Options::default() };
        let mut setup = self.setup(&options)?;
        setup.order = edition.order;
        setup.script.unsorted = edition.unsorted;
        let strategy = Strategy::new(Agent::running(self.algorithm), Depth::Rounds(self.depth), &options);
        let mut play = Playthrough::new(setup.board(), strategy, &options);
        play.reseeding = Some(self.seed);
        Ok(play)
    }
}

/// In place of a count, the oldest edition stores the sum of the positions' hashes, which is far above any count.
pub fn counts_are_hashes(solution: &[TurnSolution]) -> bool {
    solution.iter().flatten().any(|&(_, count)| count as u64 > BUDGET)
}

/// Plays the solution's moves for as long as the search agrees with it.
fn follow(play: &mut Playthrough, solution: &[TurnSolution]) -> Result<Option<Disagreement>> {
    let spec = play.spec()?;
    let moves_only = counts_are_hashes(solution);
    // A turn has two solutions, with Stop and without. The search must agree with the same one all game long.
    let mut pair_holds = [true; 2];
    for (pairs, turn) in solution.iter().zip(1..) {
        let legal = play.legal();
        let mut counter = PositionCounter::default();
        plain::search(Walk::new(&mut *play.board, &spec, &mut counter, None), &Correct)?;
        let Some(found) = legal.get(counter.best as usize) else {
            return Ok(Some(Disagreement::Length { turn, expected: solution.len() }));
        };
        for (holds, (best, _)) in pair_holds.iter_mut().zip(pairs) {
            *holds &= best.iter().any(|direction| direction.name() == found);
        }

        let (best, expected) = &pairs[0];
        let played = best[0].name();
        if pair_holds == [false; 2] || !legal.iter().any(|name| name == played) {
            let expected = best.iter().copied().map(Direction::name).collect::<Vec<_>>().join(" ");
            return Ok(Some(Disagreement::Move { turn, found: found.clone(), expected }));
        }
        if !moves_only && pairs.iter().all(|(_, count)| *count != counter.positions.len()) {
            return Ok(Some(Disagreement::Count { turn, found: counter.positions.len(), expected: *expected }));
        }
        play.step(Some(played), None)?;
    }
    let expected = solution.len();
    Ok((!moves_only && !play.board.is_over()).then_some(Disagreement::Length { turn: expected + 1, expected }))
}
