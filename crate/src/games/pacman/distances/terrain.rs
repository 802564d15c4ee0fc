//! What is true of distances in a maze whatever the position. Every copy of a game shares it.

use std::sync::OnceLock;

use super::Metric;
use crate::games::pacman::{Cell, Maze, Spot};

/// An index into a grid of whole cells with a wall all around it, so that every open cell has four neighbours.
pub type Place = usize;

/// Food or a capsule, and how far away it is.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub spot: Spot,
    pub moves: u32,
}

/// The unbroken stretches of a row and of a column that a cell lies in. They count from 1, and a wall lies in none.
#[derive(Clone, Copy, Default)]
struct Stretches {
    across: u16,
    upward: u16,
}

pub struct Terrain {
    /// The number of places in a row.
    pitch: usize,
    cells: Vec<Cell>,
    stretches: Vec<Stretches>,
    /// For food and for capsules: the nearest to each place, before any is eaten.
    nearest: [OnceLock<Vec<Sighting>>; 2],
}

impl Terrain {
    pub fn new(maze: &Maze, metric: Metric) -> Terrain {
        // A Manhattan distance is a walk through a maze without walls.
        let wall = if metric == Metric::Maze { Cell::Wall } else { Cell::Floor };
        let layout = &maze.layout;
        let pitch = layout.width + 1;
        let mut cells = vec![Cell::Wall; pitch * (layout.height + 2)];
        let mut stretches = vec![Stretches::default(); cells.len()];
        for y in 0..layout.height {
            for x in 0..layout.width {
                let place = (y + 1) * pitch + x;
                let drawn = layout.cells[y * layout.width + x];
                cells[place] = if drawn == Cell::Wall { wall } else { drawn };
                if cells[place] != Cell::Wall {
                    let continued = |stretch: u16, at: usize| if stretch == 0 { at as u16 + 1 } else { stretch };
                    let across = continued(stretches[place - 1].across, x);
                    let upward = continued(stretches[place - pitch].upward, y);
                    stretches[place] = Stretches { across, upward };
                }
            }
        }
        Terrain { pitch, cells, stretches, nearest: Default::default() }
    }

    pub fn places(&self) -> usize {
        self.cells.len()
    }

    /// The cell at or before some coordinates in half cells.
    #[inline]
    pub fn place(&self, (x, y): (i32, i32)) -> Place {
        (y as usize / 2 + 1) * self.pitch + x as usize / 2
    }

    pub fn spot(&self, place: Place, maze: &Maze) -> Spot {
        maze.spot(place % self.pitch, place / self.pitch - 1)
    }

    #[inline]
    pub fn cell(&self, place: Place) -> Cell {
        self.cells[place]
    }

    #[inline]
    pub fn neighbours(&self, place: Place) -> [Place; 4] {
        [place - 1, place + 1, place - self.pitch, place + self.pitch]
    }

    /// Whether a walk with at most one turn joins two open cells. No walk can be shorter.
    pub fn is_one_turn_apart(&self, a: (i32, i32), b: (i32, i32)) -> bool {
        let at = |point| self.stretches[self.place(point)];
        let is_clear = |from: (i32, i32), to: (i32, i32)| {
            let corner = at((to.0, from.1));
            corner.across == at(from).across && corner.upward == at(to).upward
        };
        is_clear(a, b) || is_clear(b, a)
    }

    /// The nearest `item` that the maze starts with, if any can be reached.
    pub fn nearest_at_start(&self, item: Cell, from: Place, maze: &Maze) -> Option<Sighting> {
        let nearest = self.nearest[usize::from(item == Cell::Food)].get_or_init(|| self.flood_from_every(item, maze));
        Some(nearest[from]).filter(|sighting| sighting.moves != u32::MAX)
    }

    fn flood_from_every(&self, item: Cell, maze: &Maze) -> Vec<Sighting> {
        let mut nearest = vec![Sighting { spot: 0, moves: u32::MAX }; self.places()];
        let mut reached = Vec::with_capacity(self.places());
        for place in (0..self.places()).filter(|&place| self.cells[place] == item) {
            nearest[place] = Sighting { spot: self.spot(place, maze), moves: 0 };
            reached.push(place as u32);
        }
        let mut done = 0;
        while let Some(&place) = reached.get(done) {
            done += 1;
            let Sighting { spot, moves } = nearest[place as Place];
            for next in self.neighbours(place as Place) {
                if nearest[next].moves == u32::MAX && self.cells[next] != Cell::Wall {
                    nearest[next] = Sighting { spot, moves: moves + 1 };
                    reached.push(next as u32);
                }
            }
        }
        nearest
    }
}
