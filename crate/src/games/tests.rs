use std::collections::HashMap;

use proptest::prelude::*;

use super::tictactoe::TicTacToe;
use super::{Board, GAMES};
use crate::formats::kind::kind_of;
use crate::marks::{Inks, Mark, SKETCH_SIDE};
use crate::search::fast::Keep;
use crate::search::{self, Algorithm, Job, Method, Turn};
use crate::testing::*;
use crate::{Game, Options};

fn board(source: &str) -> Box<dyn Board> {
    game(source, "{}").play.board
}

/// All that can be seen of a position.
fn state(board: &mut dyn Board) -> String {
    let position = serde_json::to_string(&board.state().position(&[]).unwrap()).unwrap();
    format!("{position} {:?} {} {} {:?}", board.mover(), board.is_over(), board.state().key(), board.evaluate())
}

/// What every game must do, at each ply of the playout that `picks` steer.
fn check_playout(board: &mut dyn Board, picks: &[u32]) {
    let mut earlier = Vec::new();
    for pick in picks {
        if board.is_over() {
            break;
        }
        let game = board.state();
        assert_eq!(board.mover().turn == Turn::Max, game.seat() == 0 && board.mover().turn != Turn::Chance);
        let mut names: Vec<String> =
            (0..board.move_count()).map(|index| game.move_name_or_number(index).into()).collect();
        names.sort();
        names.dedup();
        assert!(!names.is_empty() && names.len() == board.move_count() as usize);
        let sketch = game.sketch(Inks { ink: "#000000", faint: "#888888" });
        assert_eq!(!sketch.is_empty(), game.profile().sketched);
        assert!(sketch.iter().all(fits_a_sketch));

        let before = state(board);
        let job = Job::new(Method::of_the_course(Algorithm::AlphaBeta), 2, u64::MAX);
        // A typed tree may have no value two plies down, and a refusal too must leave the position as it was.
        board.record(&job, Keep::Large, None).ok();
        assert_eq!(state(board), before);
        earlier.push(before);
        board.make(pick % board.move_count());
    }
    for before in earlier.into_iter().rev() {
        board.unmake();
        assert_eq!(state(board), before);
    }
}

fn fits_a_sketch(mark: &Mark) -> bool {
    let inside = |&(x, y): &(f64, f64)| x.abs().max(y.abs()) <= SKETCH_SIDE / 2.0;
    match mark {
        Mark::Path { points, .. } => points.iter().all(inside),
        Mark::Box { x, y, .. } | Mark::Text { x, y, .. } => inside(&(*x, *y)),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_game_passes_a_random_playout(
        maze in any_maze(),
        tree in any_tree(&["(", "min(", "chance("]),
        picks in prop::collection::vec(0..60u32, 120),
    ) {
        for source in GAMES.iter().map(|game| game.starter).chain([&*maze, &*tree]) {
            check_playout(&mut *board(source), &picks);
        }
    }

    #[test]
    fn a_key_tells_positions_apart(maze in any_maze()) {
        fn visit(board: &mut dyn Board, plies: u32, seen: &mut HashMap<u64, String>) {
            let position = serde_json::to_string(&board.state().position(&[]).unwrap()).unwrap();
            assert_eq!(seen.entry(board.state().key()).or_insert(position.clone()), &position);
            for index in 0..if plies > 0 { board.move_count() } else { 0 } {
                board.make(index);
                visit(board, plies - 1, seen);
                board.unmake();
            }
        }
        for (source, plies) in [(&*maze, 6), ("tictactoe X../.O./...", 3)] {
            let mut seen = HashMap::new();
            visit(&mut *board(source), plies, &mut seen);
            let positions: std::collections::HashSet<&String> = seen.values().collect();
            prop_assert_eq!(positions.len(), seen.len());
        }
    }
}

#[test]
fn every_game_knows_its_starter_and_its_evaluations() {
    for profile in GAMES {
        assert_eq!(kind_of(profile.starter), Ok(profile.kind));
        for name in profile.evaluations {
            let options = Options { eval: Some(name.to_string()), plies: Some(2), ..Options::default() };
            assert!(Game::new(profile.starter, options).unwrap().decide().unwrap().action.is_some());
        }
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
    let mut game = game("P.%G", "{}");
    assert_eq!(game.play.legal(), ["Stop", "East"]);
    game.play("Stop").unwrap();
    assert_eq!(game.play.legal(), ["Stop"]);
}
