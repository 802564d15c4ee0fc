//! What is true of distances in a maze whatever the position. Every copy of a game shares it.

use std::sync::OnceLock;

use super::Metric;
use super::nearest::NearestItems;
use crate::games::pacman::{Cell, HalfCell, Maze};

/// An index into a grid of whole cells with a wall all around it, so that every open cell has four neighbours.
pub type CellIndex = usize;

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
    /// There is a table for the capsules and one for the food, before any is eaten.
    nearest_items: [OnceLock<NearestItems>; 2],
}

impl Terrain {
    pub fn new(maze: &Maze, metric: Metric) -> Terrain {
        // A Manhattan distance is a walk through a maze without walls.
        let wall = if metric == Metric::Maze { Cell::Wall } else { Cell::Floor };
        let layout = &maze.layout;
        let pitch = layout.width + 1;
        let mut cells = vec![Cell::Wall; pitch * (layout.height + 2)];
        let mut stretches = vec![Stretches::default(); cells.len()];
        for (y, row) in layout.cells.chunks(layout.width).enumerate() {
            let mut across = 1;
            for (x, &drawn) in row.iter().enumerate() {
                let place = (y + 1) * pitch + x;
                let cell = if drawn == Cell::Wall { wall } else { drawn };
                if cell == Cell::Wall {
                    across += 1;
                    continue;
                }
                let below = stretches[place - pitch].upward;
                stretches[place] = Stretches { across, upward: if below == 0 { y as u16 + 1 } else { below } };
                cells[place] = cell;
            }
        }
        Terrain { pitch, cells, stretches, nearest_items: Default::default() }
    }

    pub fn places(&self) -> usize {
        self.cells.len()
    }

    /// The cell at or before some coordinates in half cells.
    #[inline]
    pub fn place(&self, (x, y): (i32, i32)) -> CellIndex {
        (y as usize / 2 + 1) * self.pitch + x as usize / 2
    }

    pub fn half_cell(&self, place: CellIndex, maze: &Maze) -> HalfCell {
        maze.half_cell(place % self.pitch, place / self.pitch - 1)
    }

    #[inline]
    pub fn cell(&self, place: CellIndex) -> Cell {
        self.cells[place]
    }

    #[inline]
    pub fn neighbours(&self, place: CellIndex) -> [CellIndex; 4] {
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

    pub fn nearest_items(&self, item: Cell, maze: &Maze) -> &NearestItems {
        self.nearest_items[usize::from(item == Cell::Food)].get_or_init(|| NearestItems::new(item, self, maze, None))
    }
}
