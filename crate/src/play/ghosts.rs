//! How ghosts choose their moves.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Random;
use crate::games::pacman::{Direction, Pacman};
use crate::search::Game;

/// The share of its weight that a directional ghost gives to its best moves.
const PURPOSE: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Ghost {
    #[default]
    Random,
    Directional,
}

impl Ghost {
    /// The order in which the course lays the moves out for the draw.
    pub(crate) const BY_NAME: [Direction; 4] = [Direction::East, Direction::North, Direction::South, Direction::West];
    /// That order in one older edition.
    pub(crate) const UNSORTED: [Direction; 4] = [Direction::West, Direction::East, Direction::North, Direction::South];
}

/// Draws one random number, whatever the number of legal moves.
pub fn draw_ghost_move(game: &Pacman, ghost: Ghost, order: [Direction; 4], random: &mut Random) -> Direction {
    let drawn = random.fraction();
    let legal = || order.into_iter().filter(|&direction| game.moves().any(|open| open == direction));
    let pacman = game.maze().halves(game.agents()[0].spot);
    let sign = if game.agents()[game.mover()].scared > 0 { -1 } else { 1 };
    let cost = |direction| {
        let (x, y) = game.maze().halves(game.destination(direction));
        sign * ((x - pacman.0).abs() + (y - pacman.1).abs())
    };
    let least = legal().map(cost).min();
    let is_best = |&direction: &Direction| Some(cost(direction)) == least;
    let (count, best_count) = (legal().count() as f64, legal().filter(is_best).count() as f64);
    let mut total = 0.0;
    let reached = legal().find(|direction| {
        total += match ghost {
            Ghost::Random => 1.0 / count,
            Ghost::Directional => (1.0 - PURPOSE) / count + if is_best(direction) { PURPOSE / best_count } else { 0.0 },
        };
        total >= drawn
    });
    reached.or(legal().next_back()).unwrap_or(Direction::Stop)
}
