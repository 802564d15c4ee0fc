//! A breadth-first search from one cell, which goes a move further each time that it is asked.

use super::nearest::Sighting;
use super::sparse::Sparse;
use super::terrain::{CellIndex, Terrain};
use crate::games::pacman::{Cell, Maze};

pub struct Flood {
    /// One more than the moves to each place, or 0 until it is reached. No shortest walk fills a maze, so it fits.
    distances: Sparse,
    /// Every place within this many moves has been reached.
    pub radius: u32,
    /// The places at exactly that distance.
    rim: Vec<u32>,
    sought: Option<Cell>,
    /// The cells reached so far that started with the item sought, nearest first.
    pub sightings: Vec<Sighting>,
}

impl Flood {
    pub fn new(from: CellIndex, sought: Option<Cell>, terrain: &Terrain, maze: &Maze) -> Flood {
        let mut flood =
            Flood { distances: Sparse::default(), radius: 0, rim: Vec::new(), sought, sightings: Vec::new() };
        flood.reach(from, terrain, maze);
        flood
    }

    /// Gives None if the flood has not reached that cell.
    #[inline(always)]
    pub fn moves_to(&self, place: CellIndex) -> Option<u32> {
        u32::from(self.distances.get(place)).checked_sub(1)
    }

    pub fn is_finished(&self) -> bool {
        self.rim.is_empty()
    }

    /// Gives the number of places that it newly reaches.
    pub fn spread(&mut self, terrain: &Terrain, maze: &Maze) -> usize {
        self.radius += 1;
        let old_rim = self.rim.len();
        for index in 0..old_rim {
            for next in terrain.neighbours(self.rim[index] as CellIndex) {
                if self.moves_to(next).is_none() && terrain.cell(next) != Cell::Wall {
                    self.reach(next, terrain, maze);
                }
            }
        }
        self.rim.drain(..old_rim);
        self.rim.len()
    }

    #[inline(always)]
    fn reach(&mut self, place: CellIndex, terrain: &Terrain, maze: &Maze) {
        self.distances.set(place, self.radius as u16 + 1);
        self.rim.push(place as u32);
        if self.sought == Some(terrain.cell(place)) {
            self.sightings.push(Sighting { half_cell: terrain.half_cell(place, maze), moves: self.radius });
        }
    }

    pub fn bytes(&self) -> usize {
        let lists = self.rim.capacity() * size_of::<u32>() + self.sightings.capacity() * size_of::<Sighting>();
        size_of::<Flood>() + self.distances.bytes() + lists
    }
}
