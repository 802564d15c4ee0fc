//! How far the nearest food, capsule or actor is. Each answer is exact, and floods no further than it must.

mod flood;
mod nearest;
mod sparse;
mod terrain;
#[cfg(test)]
pub(super) mod tests;

use flood::Flood;
use nearest::RemainingItems;
use sparse::Sparse;
use terrain::CellIndex;
pub use terrain::Terrain;

use super::{Actor, Cell, HalfCell, Maze, Pacman};

/// Distances are counted in half moves, and this is the distance to nothing.
pub const OUT_OF_REACH: u32 = (1 << DISTANCE_BITS) - 1;
pub const DISTANCE_BITS: u32 = 18;

/// The floods are all forgotten once they take more than this. Fewer than `u16::MAX` of them fit.
const KEPT_BYTES: usize = 24 << 20;
/// Only a flood that has found nothing within this many moves is worth a table of the whole maze.
const NEARBY: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Metric {
    Maze,
    Manhattan,
}

/// Which actors count.
#[derive(Clone, Copy)]
pub enum Mood {
    Active,
    Scared,
    Any,
}

impl Mood {
    #[inline(always)]
    fn fits(self, actor: &Actor) -> bool {
        match self {
            Mood::Active => actor.scared == 0,
            Mood::Scared => actor.scared > 0,
            Mood::Any => true,
        }
    }
}

/// The floods made so far in one maze.
#[derive(Default)]
pub struct Distances {
    floods: Vec<Flood>,
    /// A flood's position, counted from 1: by what it seeks (nothing, food or capsules), its metric and its start.
    directory: [[Sparse; 2]; 3],
    bytes: usize,
    /// These are indexed by item and by metric.
    remaining: [[RemainingItems; 2]; 2],
}

impl Distances {
    pub fn nearest_item(&mut self, game: &Pacman, item: Cell, metric: Metric) -> u32 {
        if (if item == Cell::Food { game.food_left() } else { game.capsules_left() }) == 0 {
            return OUT_OF_REACH;
        }
        let maze = game.maze();
        let terrain = maze.terrain(metric);
        let from = terrain.place(maze.halves(game.actors()[0].half_cell));
        let index = self.flood_from(from, Some(item), metric, maze);
        let mut eaten = 0;
        let mut has_tried_tables = false;
        loop {
            let flood = &self.floods[index];
            if let Some(nearest) = flood.sightings[eaten..].iter().find(|seen| game.cell(seen.half_cell) == item) {
                return 2 * nearest.moves;
            }
            eaten = flood.sightings.len();
            if flood.is_finished() {
                return OUT_OF_REACH;
            }
            if flood.radius < NEARBY {
                self.spread(index, terrain, maze);
                continue;
            }
            let (kind, metric) = (usize::from(item == Cell::Food), metric as usize);
            let remaining = &mut self.remaining[kind][metric];
            if !has_tried_tables || remaining.renew_if_due(item, terrain, game) {
                let at_the_start = terrain.nearest_items(item, maze);
                if let Some(distance) = at_the_start.distance(from, game).or_else(|| remaining.distance(from, game)) {
                    return distance;
                }
                has_tried_tables = true;
            }
            self.remaining[kind][metric].flooded += self.spread(index, terrain, maze);
        }
    }

    /// Through the maze, from a whole cell.
    pub fn nearest_piece(&mut self, maze: &Maze, from: HalfCell, actors: &[Actor], mood: Mood) -> u32 {
        let terrain = maze.terrain(Metric::Maze);
        let index = self.flood_from(terrain.place(maze.halves(from)), None, Metric::Maze, maze);
        loop {
            let flood = &self.floods[index];
            let halves_to = |cell| flood.moves_to(terrain.place(cell)).map_or(OUT_OF_REACH, |moves| 2 * moves);
            let mut nearest = OUT_OF_REACH;
            for actor in actors {
                if mood.fits(actor) {
                    let [before, after] = cells_beside(maze.halves(actor.half_cell));
                    nearest = nearest.min(halves_to(before) + u32::from(before != after));
                    if before != after {
                        nearest = nearest.min(halves_to(after) + 1);
                    }
                }
            }
            if nearest < OUT_OF_REACH || flood.is_finished() {
                return nearest;
            }
            if let Some(nearest) = nearest_in_the_open(maze, from, actors, mood, flood.radius) {
                return nearest;
            }
            self.spread(index, terrain, maze);
        }
    }

    /// Measures from the ghosts to Pacman, which is cheaper when they keep still and he does not.
    pub fn nearest_still_ghost(&mut self, game: &Pacman, mood: Mood) -> u32 {
        let maze = game.maze();
        let (pacman, ghosts) = game.actors().split_at(1);
        let mut nearest = OUT_OF_REACH;
        for ghost in ghosts.iter().filter(|ghost| mood.fits(ghost)) {
            let at = maze.halves(ghost.half_cell);
            for (x, y) in cells_beside(at) {
                let cell = maze.half_cell(x as usize / 2, y as usize / 2);
                nearest = nearest.min(self.nearest_piece(maze, cell, pacman, Mood::Any) + manhattan((x, y), at));
            }
        }
        nearest
    }

    /// Gives the index of a flood, and starts the flood if it is new.
    #[inline(always)]
    fn flood_from(&mut self, from: CellIndex, sought: Option<Cell>, metric: Metric, maze: &Maze) -> usize {
        if self.bytes > KEPT_BYTES {
            self.forget();
        }
        let directory = &mut self.directory[sought.map_or(0, |item| item as usize)][metric as usize];
        if directory.get(from) == 0 {
            let flood = Flood::new(from, sought, maze.terrain(metric), maze);
            self.bytes += flood.bytes();
            self.floods.push(flood);
            directory.set(from, self.floods.len() as u16);
        }
        usize::from(directory.get(from)) - 1
    }

    #[cold]
    fn forget(&mut self) {
        *self = Distances::default();
    }

    #[inline(never)]
    fn spread(&mut self, index: usize, terrain: &Terrain, maze: &Maze) -> usize {
        let flood = &mut self.floods[index];
        self.bytes -= flood.bytes();
        let reached = flood.spread(terrain, maze);
        self.bytes += flood.bytes();
        reached
    }
}

/// The distance to the nearest actor, if a walk with one turn shows it. None of them is within `radius` moves.
#[inline(never)]
fn nearest_in_the_open(maze: &Maze, from: HalfCell, actors: &[Actor], mood: Mood, radius: u32) -> Option<u32> {
    let terrain = maze.terrain(Metric::Maze);
    let from = maze.halves(from);
    let mut nearest = OUT_OF_REACH;
    let mut least_behind_walls = OUT_OF_REACH;
    for actor in actors.iter().filter(|actor| mood.fits(actor)) {
        let at = maze.halves(actor.half_cell);
        for cell in cells_beside(at) {
            let at_least = manhattan(from, cell).max(2 * radius + 2) + manhattan(cell, at);
            let least = if terrain.is_one_turn_apart(from, cell) { &mut nearest } else { &mut least_behind_walls };
            *least = at_least.min(*least);
        }
    }
    (nearest <= least_behind_walls).then_some(nearest)
}

/// Measures the Manhattan distance.
pub fn nearest_ghost_manhattan(game: &Pacman, mood: Mood) -> u32 {
    let halves = |actor: &Actor| game.maze().halves(actor.half_cell);
    let pacman = halves(&game.actors()[0]);
    let ghosts = game.actors()[1..].iter().filter(|ghost| mood.fits(ghost));
    ghosts.map(|ghost| manhattan(pacman, halves(ghost))).fold(OUT_OF_REACH, u32::min)
}

/// Gives the two cells that a scared ghost is between. On a whole cell, both are that cell.
#[inline(always)]
fn cells_beside((x, y): (i32, i32)) -> [(i32, i32); 2] {
    [(x & !1, y & !1), (x + (x & 1), y + (y & 1))]
}

#[inline(always)]
fn manhattan(a: (i32, i32), b: (i32, i32)) -> u32 {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}
