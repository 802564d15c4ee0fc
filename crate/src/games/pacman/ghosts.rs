//! How ghosts choose their moves.

use super::direction::Moves;
use super::formula::{Evaluator, Formula};
use super::{Direction, Pacman};
use crate::games::board;
use crate::limits;
use crate::options::Ghost;
use crate::search::{Algorithm, GameState, Method, SearchSpec};

/// How far a searching ghost looks. Among many ghosts it looks fewer rounds ahead, so that a move stays quick.
const SEARCHED_ROUNDS: u32 = 3;
const MOST_PLIES: u32 = 9;
/// What searching ghosts keep low: Pacman's score, and the room that he has.
const DANGER: &str = "score + 10 * min(ghost_distance, 100)";

/// The share of its weight that a directional ghost gives to its best moves.
const PURPOSE: f64 = 0.8;

/// The order in which the course lays the moves out for the draw.
const BY_NAME: [Direction; 4] = [Direction::East, Direction::North, Direction::South, Direction::West];
const UNSORTED: [Direction; 4] = [Direction::West, Direction::East, Direction::North, Direction::South];

pub struct GhostScript {
    pub ghosts: Vec<Ghost>,
    /// One older edition of the course does not sort the moves for the draw.
    pub unsorted: bool,
}

impl GhostScript {
    pub fn new(ghosts: Vec<Ghost>) -> GhostScript {
        GhostScript { ghosts, unsorted: false }
    }

    /// The index of the move of the ghost whose turn it is. `drawn` is a random number from 0 to 1.
    pub fn draw_move(&self, game: &Pacman, drawn: f64) -> u32 {
        let count = game.moves().len();
        if count == 1 {
            return 0;
        }
        let best = match self.ghosts[game.mover() - 1] {
            Ghost::Random => None,
            Ghost::Directional => Some(best_among(game, game.moves())),
            Ghost::Minimax => return GhostScript::searched_move(game, drawn),
        };
        let weight = |direction| match best {
            None => 1.0 / count as f64,
            Some(mut best) => {
                let purpose = PURPOSE / best.len() as f64;
                (1.0 - PURPOSE) / count as f64 + if best.any(|best| best == direction) { purpose } else { 0.0 }
            }
        };
        let mut total = 0.0;
        let mut chosen = 0;
        for direction in if self.unsorted { UNSORTED } else { BY_NAME } {
            let Some(index) = game.moves().position(|legal| legal == direction) else { continue };
            chosen = index as u32;
            total += weight(direction);
            if total >= drawn {
                break;
            }
        }
        chosen
    }

    /// Of the moves that a search rates alike, the ghost draws among those that a directional ghost prefers.
    pub fn searched_move(game: &Pacman, drawn: f64) -> u32 {
        let plies = (SEARCHED_ROUNDS * game.actors().len() as u32).min(MOST_PLIES);
        let formula = Formula::compile(DANGER).expect("the formula is our own");
        // Under the strict test, a move that ties with the best is truly as good.
        let spec = SearchSpec::new(Method::of_the_course(Algorithm::AlphaBeta), plies, limits::DEFAULT_NODES);
        let found = board(game.clone(), Evaluator::new(formula)).decide(&spec, None);
        let ties =
            found.map_or_else(|_| game.moves(), |found| found.ties.iter().map(|&tie| game.move_at(tie)).collect());
        let mut best = best_among(game, ties);
        let chosen = best.nth((drawn * best.len() as f64) as usize);
        game.moves().position(|legal| Some(legal) == chosen).unwrap_or(0) as u32
    }
}

/// The best moves end nearest to Pacman, or farthest from him while the ghost is scared.
fn best_among(game: &Pacman, moves: Moves) -> Moves {
    let pacman = game.maze().halves(game.actors()[0].half_cell);
    let sign = if game.actors()[game.mover()].scared > 0 { -1 } else { 1 };
    let cost = |direction| {
        let (x, y) = game.maze().halves(game.destination(direction));
        sign * ((x - pacman.0).abs() + (y - pacman.1).abs())
    };
    let least = moves.map(cost).min();
    moves.filter(|&direction| Some(cost(direction)) == least).collect()
}
