use std::fmt::Debug;

use proptest::prelude::*;

use super::pacman::{Direction, Maze, MoveOrder, Pacman};
use super::tictactoe::TicTacToe;
use super::tree::TreeGame;
use crate::formats::{maze, tree};
use crate::search::{self, Game, Turn};
use crate::testing::*;

fn pacman(text: &str) -> Pacman {
    Pacman::new(Maze::new(maze::read(text).unwrap().0, MoveOrder::COURSE, true).into(), usize::MAX)
}

/// Plays `picks`, then takes every move back, and compares what `state` sees at each ply.
fn unmakes<G: Game, S: PartialEq + Debug>(mut game: G, picks: &[usize], state: impl Fn(&G) -> S) {
    let mut history = Vec::new();
    for pick in picks {
        if game.is_over() {
            break;
        }
        let choice = game.moves().nth(pick % game.moves().len()).unwrap();
        history.push((state(&game), game.make(choice)));
    }
    for (before, undo) in history.into_iter().rev() {
        game.unmake(undo);
        assert_eq!(state(&game), before);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn unmake_restores_the_position(maze in any_maze(), text in any_tree(&["("]), picks in prop::collection::vec(0..60usize, 200)) {
        unmakes(pacman(&maze), &picks, |game| (format!("{:?}", game.snapshot(Vec::new())), game.mover(), game.outcome(), game.food_left(), game.capsules_left()));
        unmakes(TicTacToe::default(), &picks, |game| *game);
        unmakes(TreeGame::new(tree::read(&text).unwrap().0.into(), Turn::Max), &picks, |game| game.node().clone());
    }
}

#[test]
fn tictactoe_has_its_known_size_and_is_a_draw() {
    let whole = search::count(&mut TicTacToe::default(), 9, u64::MAX).unwrap();
    let searched = game("tictactoe", r#"{"agent": "minimax"}"#).decide().unwrap();
    assert_eq!((whole.nodes, whole.leaves), (549_945, 255_168));
    assert_eq!((searched.nodes, searched.leaves, searched.value), (549_945, 255_168, 0.0));
}

#[test]
fn open_lines_prefers_the_centre() {
    let found = game("tictactoe", r#"{"eval": "open-lines", "plies": 2}"#).decide().unwrap();
    assert_eq!((found.action.as_deref(), found.value), (Some("5"), 1.0));
}

#[test]
fn unreachable_boards_are_refused() {
    for cells in ["XX.......", "O........", "XXXOO.O..", "X.O", "X.O.Z...."] {
        assert!(TicTacToe::set_up(cells).is_err(), "{cells}");
    }
}

#[test]
fn outside_is_wall_and_a_walled_in_ghost_stops() {
    let mut game = pacman("P.%G");
    assert_eq!(game.moves().collect::<Vec<_>>(), [Direction::Stop, Direction::East]);
    game.make(Direction::Stop);
    assert_eq!(game.moves().collect::<Vec<_>>(), [Direction::Stop]);
}
