//! Test cases made from turns of real games. They have what small trees lack: Stop, large scores, positions that come
//! up twice, and one agent for a whole game.

use std::sync::OnceLock;

use super::test_case::{GameResult, MazeTurn, Origin, Subtree, TestCase};
use crate::games::Board;
use crate::games::pacman::{self, Pacman, mazes};
use crate::options::{Agent, Options};
use crate::problem::Result;
use crate::scene::Game;
use crate::search::Algorithm;

/// These mazes give a quick loss, a capsule, and a long win with two ghosts.
const MAZES: [&str; 3] = ["trapped", "capsule", "garden"];
const DEPTH: usize = 2;
/// A long game is sampled: about this many turns from its start, its middle and its end.
const TURNS_OF_EACH_PART: usize = 3;

/// The test cases of each game. If `stop` is false, Pacman has no Stop move.
pub fn games(algorithm: Algorithm, stop: bool) -> &'static [Vec<TestCase>] {
    static PLAYED: [[OnceLock<Vec<Vec<TestCase>>>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
    PLAYED[algorithm as usize][usize::from(stop)].get_or_init(|| play(algorithm, stop))
}

fn play(algorithm: Algorithm, stop: bool) -> Vec<Vec<TestCase>> {
    let options =
        Options { agent: Some(Agent::running(algorithm)), depth: Some(DEPTH as u32), stop, ..Options::default() };
    MAZES.iter().filter_map(|name| turns_of(name, &options).ok()).collect()
}

fn turns_of(name: &str, options: &Options) -> Result<Vec<TestCase>> {
    let source = mazes::named(name).unwrap_or_default();
    let player = Options { agent: Some(Agent::Expectimax), eval: Some("better".into()), ..options.clone() };
    let mut played = Game::new(source, player)?.play;
    let mut turns = Vec::new();
    while !played.is_finished() {
        turns.push(played.moves().to_string());
        played.step(None, None)?;
    }

    let stride = turns.len().div_ceil(TURNS_OF_EACH_PART + 1);
    let is_tried = |turn: usize| turn.min(turns.len() - 1 - turn) < TURNS_OF_EACH_PART || turn.is_multiple_of(stride);
    let case = |turn: usize| {
        let mut game = Game::new(source, options.clone())?;
        game.play(&turns[turn])?;
        let agents = game.play.state().plies_per_round() as usize;
        // The tree goes one ply deeper than the search, so that an unfinished game has legal moves at the horizon.
        let root = unroll(&mut *game.play.board, "", agents * DEPTH + 1)?;
        let (moves, options) = (turns[turn].clone(), options.clone());
        let origin = MazeTurn { name: name.into(), source: source.into(), options, moves, turn: turn as u32 + 1 };
        Ok(TestCase::new(&root, agents, DEPTH, Origin::Maze(origin.into())))
    };
    (0..turns.len()).filter(|&turn| is_tried(turn)).map(case).collect()
}

/// Copies the game tree to a depth of `plies`. A node is named by the `route` of moves to it.
pub fn unroll(board: &mut (dyn Board + 'static), route: &str, plies: usize) -> Result<Subtree> {
    let mut children = Vec::new();
    let moves = if plies == 0 || board.is_over() { 0 } else { board.move_count() };
    for index in 0..moves {
        let action = board.state().move_name_or_number(index).to_string();
        let route = if route.is_empty() { action.clone() } else { format!("{route}→{action}") };
        board.make(index);
        children.push(Subtree { action: Some(action), ..unroll(board, &route, plies - 1)? });
        board.unmake();
    }
    let is_won = board.downcast::<Pacman>(&pacman::PROFILE)?.outcome() == pacman::Outcome::Win;
    Ok(Subtree {
        name: Some(if route.is_empty() { "root".into() } else { route.into() }),
        action: None,
        value: Some(board.evaluate()?),
        result: board.is_over().then_some(if is_won { GameResult::Win } else { GameResult::Loss }),
        key: Some(board.state().key()),
        children,
    })
}
