//! How ghosts choose their moves.

use super::direction::Moves;
use super::{Direction, Pacman};
use crate::options::Ghost;
use crate::random::Random;
use crate::search::GameState;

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

    /// The index of the move of the ghost whose turn it is. It draws one random number, however many moves there are.
    pub fn draw_move(&self, game: &Pacman, random: &mut Random) -> u32 {
        let drawn = random.fraction();
        let count = game.moves().len();
        if count == 1 {
            return 0;
        }
        let best = (self.ghosts[game.mover() - 1] == Ghost::Directional).then(|| best_moves(game));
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
}

/// The best moves end nearest to Pacman, or farthest from him while the ghost is scared.
fn best_moves(game: &Pacman) -> Moves {
    let pacman = game.maze().halves(game.actors()[0].half_cell);
    let sign = if game.actors()[game.mover()].scared > 0 { -1 } else { 1 };
    let cost = |direction| {
        let (x, y) = game.maze().halves(game.destination(direction));
        sign * ((x - pacman.0).abs() + (y - pacman.1).abs())
    };
    let least = game.moves().map(cost).min();
    game.moves().filter(|&direction| Some(cost(direction)) == least).collect()
}
