//! The nearest food or capsule to every cell, from one flood that starts at all of them.

use super::terrain::{CellIndex, Terrain};
use crate::games::pacman::{Cell, HalfCell, Maze, Pacman};

/// Food or a capsule, and how far away it is.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub half_cell: HalfCell,
    pub moves: u32,
}

const UNREACHED: Sighting = Sighting { half_cell: 0, moves: u32::MAX };

pub struct NearestItems {
    item: Cell,
    nearest: Vec<Sighting>,
    /// The items that were eaten, and so left out.
    missing: Vec<HalfCell>,
}

impl NearestItems {
    /// Floods from the items that are left in `game`, or without a game from all that the maze starts with.
    pub fn new(item: Cell, terrain: &Terrain, maze: &Maze, game: Option<&Pacman>) -> NearestItems {
        let mut nearest = vec![UNREACHED; terrain.places()];
        let mut missing = Vec::new();
        let mut reached = Vec::with_capacity(terrain.places());
        for place in (0..terrain.places()).filter(|&place| terrain.cell(place) == item) {
            let half_cell = terrain.half_cell(place, maze);
            if game.is_some_and(|game| game.cell(half_cell) != item) {
                missing.push(half_cell);
            } else {
                nearest[place] = Sighting { half_cell, moves: 0 };
                reached.push(place as u32);
            }
        }
        let mut done = 0;
        while let Some(&place) = reached.get(done) {
            done += 1;
            let Sighting { half_cell, moves } = nearest[place as CellIndex];
            for next in terrain.neighbours(place as CellIndex) {
                if nearest[next].moves == UNREACHED.moves && terrain.cell(next) != Cell::Wall {
                    nearest[next] = Sighting { half_cell, moves: moves + 1 };
                    reached.push(next as u32);
                }
            }
        }
        NearestItems { item, nearest, missing }
    }

    /// The table covers a game while every item that it left out is still eaten.
    pub fn covers(&self, game: &Pacman) -> bool {
        self.missing.iter().all(|&half_cell| game.cell(half_cell) != self.item)
    }

    /// The distance to the nearest item in a game that it covers. None if that one has been eaten since.
    pub fn distance(&self, from: CellIndex, game: &Pacman) -> Option<u32> {
        match self.nearest[from] {
            Sighting { moves, .. } if moves == UNREACHED.moves => Some(super::OUT_OF_REACH),
            Sighting { half_cell, moves } => (game.cell(half_cell) == self.item).then_some(2 * moves),
        }
    }
}

/// A table of the items that are left, for when those that were nearest at the start are gone.
#[derive(Default)]
pub struct RemainingItems {
    latest: Option<NearestItems>,
    /// What had been eaten when the table was last found to cover the game.
    eaten_key: u64,
    /// Pacman's floods have reached this many cells because the table was out of date.
    pub flooded: usize,
}

impl RemainingItems {
    /// Makes a new table once the floods have cost about as much as that does.
    pub fn renew_if_due(&mut self, item: Cell, terrain: &Terrain, game: &Pacman) -> bool {
        let is_due = self.flooded > terrain.places() / 4;
        if is_due {
            let latest = Some(NearestItems::new(item, terrain, game.maze(), Some(game)));
            *self = RemainingItems { latest, eaten_key: game.eaten_key(), flooded: 0 };
        }
        is_due
    }

    pub fn distance(&mut self, from: CellIndex, game: &Pacman) -> Option<u32> {
        let survey = self.latest.as_ref()?;
        let distance = survey.distance(from, game)?;
        (self.eaten_key == game.eaten_key() || survey.covers(game)).then(|| {
            self.eaten_key = game.eaten_key();
            distance
        })
    }
}
