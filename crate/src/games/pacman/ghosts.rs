//! How ghosts choose their moves.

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

    /// The move of the ghost whose turn it is. It draws one random number, whatever the number of legal moves.
    pub fn draw_move(&self, game: &Pacman, random: &mut Random) -> Direction {
        let drawn = random.fraction();
        let order = if self.unsorted { UNSORTED } else { BY_NAME };
        let legal = || order.into_iter().filter(|&direction| game.moves().any(|open| open == direction));
        let pacman = game.maze().halves(game.pieces()[0].spot);
        let sign = if game.pieces()[game.mover()].scared > 0 { -1 } else { 1 };
        let cost = |direction| {
            let (x, y) = game.maze().halves(game.destination(direction));
            sign * ((x - pacman.0).abs() + (y - pacman.1).abs())
        };
        let least = legal().map(cost).min();
        let is_best = |&direction: &Direction| Some(cost(direction)) == least;
        let count = legal().count() as f64;
        let best_count = legal().filter(is_best).count() as f64;
        let weight = |direction: &Direction| match self.ghosts[game.mover() - 1] {
            Ghost::Random => 1.0 / count,
            Ghost::Directional => (1.0 - PURPOSE) / count + if is_best(direction) { PURPOSE / best_count } else { 0.0 },
        };
        let mut total = 0.0;
        let reached = legal().find(|direction| {
            total += weight(direction);
            total >= drawn
        });
        reached.or(legal().next_back()).unwrap_or(Direction::Stop)
    }
}
