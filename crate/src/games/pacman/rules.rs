//! A position, and what a move does to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::direction::Moves;
use super::{Cell, Direction, GhostScript, Maze, Spot};
use crate::scatter::scattered;
use crate::search::{Evaluation, GameState, Turn};

const FOOD: i32 = 10;
const WIN: i32 = 500;
const GHOST: i32 = 200;
const DEATH: i32 = 500;
const SCARED_MOVES: u8 = 40;
/// Room for Pacman and every ghost, rounded up to a power of two so that indexing needs no bounds check.
const SEATS: usize = (crate::limits::GHOSTS + 1).next_power_of_two();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Unfinished,
    Win,
    Loss,
}

/// Pacman or a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub spot: Spot,
    pub heading: Direction,
    /// The moves for which a ghost stays scared.
    pub scared: u8,
}

impl Piece {
    fn starting_at(spot: Spot) -> Piece {
        Piece { spot, heading: Direction::Stop, scared: 0 }
    }
}

#[derive(Clone)]
pub struct Pacman {
    maze: Arc<Maze>,
    script: Arc<GhostScript>,
    pieces: [Piece; SEATS],
    count: u8,
    mover: u8,
    outcome: Outcome,
    score: i32,
    food_left: u32,
    capsules_left: u32,
    /// The tags of the spots where something has been eaten, combined. It stands for them in a position's key.
    eaten_key: u64,
    /// What lies on each spot.
    cells: Vec<Cell>,
    /// The ghosts as they were before each move of Pacman's that changed them.
    saved_ghosts: Vec<Piece>,
}

pub struct Undo {
    piece: Piece,
    score: i32,
    mover: u8,
    eaten: Cell,
    saved_ghosts: bool,
}

impl Pacman {
    /// The start of a game, with as many of the maze's ghosts as the script has.
    pub fn new(maze: Maze, script: GhostScript) -> Pacman {
        let mut pieces = [Piece::starting_at(0); SEATS];
        let count = maze.starts.len().min(script.ghosts.len() + 1);
        for (piece, &start) in pieces.iter_mut().zip(&maze.starts[..count]) {
            piece.spot = start;
        }
        let layout = &maze.layout;
        let mut cells = vec![Cell::Floor; maze.spots()];
        for (index, &cell) in layout.cells.iter().enumerate() {
            cells[maze.spot(index % layout.width, index / layout.width) as usize] = cell;
        }
        let number_of = |wanted| layout.cells.iter().filter(|&&cell| cell == wanted).count() as u32;
        Pacman {
            food_left: number_of(Cell::Food),
            capsules_left: number_of(Cell::Capsule),
            eaten_key: 0,
            maze: maze.into(),
            script: script.into(),
            pieces,
            count: count as u8,
            mover: 0,
            outcome: Outcome::Unfinished,
            score: 0,
            cells,
            saved_ghosts: Vec::new(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn script(&self) -> &GhostScript {
        &self.script
    }

    pub fn eaten_key(&self) -> u64 {
        self.eaten_key
    }

    /// Pacman, then the ghosts.
    #[inline(always)]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.count as usize]
    }

    pub fn mover(&self) -> usize {
        self.mover as usize
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn score(&self) -> i32 {
        self.score
    }

    pub fn food_left(&self) -> u32 {
        self.food_left
    }

    pub fn capsules_left(&self) -> u32 {
        self.capsules_left
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot as usize]
    }

    /// Looks at the position as if Pacman had just moved to `spot`, with all that he would eat or meet there.
    pub fn with_pacman_at<T>(&mut self, spot: Spot, look: impl FnOnce(&Pacman) -> T) -> T {
        let before = (self.pieces[0].spot, self.mover, self.outcome);
        (self.pieces[0].spot, self.mover, self.outcome) = (spot, 0, Outcome::Unfinished);
        let undo = self.make(Direction::Stop);
        let seen = look(self);
        self.unmake(undo);
        (self.pieces[0].spot, self.mover, self.outcome) = before;
        seen
    }

    /// The same position with no food but that at `last_dot`.
    pub fn with_last_dot(&self, last_dot: Spot) -> Pacman {
        let mut game = self.clone();
        game.cells.iter_mut().filter(|cell| **cell == Cell::Food).for_each(|cell| *cell = Cell::Floor);
        game.cells[last_dot as usize] = Cell::Food;
        game.food_left = 1;
        game
    }

    /// The first ghost that touches him and is not scared.
    pub fn ghost_in_contact(&self) -> Option<u8> {
        let is_deadly = |ghost: Piece| ghost.scared == 0 && self.touches_pacman(ghost.spot);
        (1..self.count).find(|&ghost| is_deadly(self.pieces[ghost as usize]))
    }

    /// Where the mover would be after a move.
    #[inline(always)]
    pub fn destination(&self, direction: Direction) -> Spot {
        let piece = self.pieces[self.mover as usize % SEATS];
        let half_step = self.maze.half_steps[direction as usize];
        piece.spot.wrapping_add_signed(if piece.scared > 0 { half_step } else { 2 * half_step })
    }

    /// Within 0.7 cells means the same spot or the next half cell.
    #[inline(always)]
    fn touches_pacman(&self, spot: Spot) -> bool {
        let apart = spot.abs_diff(self.pieces[0].spot);
        (apart <= 1) | (apart == self.maze.stride)
    }

    /// Something is eaten there, or put back.
    #[inline(always)]
    fn change_cell(&mut self, spot: Spot, cell: Cell) {
        self.cells[spot as usize] = cell;
        self.eaten_key ^= tag(spot);
    }

    fn meet(&mut self, ghost: usize) {
        if self.pieces[ghost].scared > 0 {
            self.score += GHOST;
            self.pieces[ghost] = Piece::starting_at(self.maze.starts[ghost]);
        } else if self.outcome != Outcome::Win {
            self.score -= DEATH;
            self.outcome = Outcome::Loss;
        }
    }

    /// The rare part of Pacman's move: a capsule, or contact.
    #[cold]
    fn disturb_ghosts(&mut self, capsule: bool) {
        let ghosts = 1..self.count as usize;
        self.saved_ghosts.extend_from_slice(&self.pieces[ghosts.clone()]);
        if capsule {
            self.capsules_left -= 1;
            self.change_cell(self.pieces[0].spot, Cell::Floor);
        }
        for ghost in ghosts {
            if capsule {
                self.pieces[ghost].scared = SCARED_MOVES;
            }
            if self.touches_pacman(self.pieces[ghost].spot) {
                self.meet(ghost);
            }
        }
    }

    #[cold]
    fn restore_ghosts(&mut self, capsule: bool) {
        if capsule {
            self.capsules_left += 1;
            self.change_cell(self.pieces[0].spot, Cell::Capsule);
        }
        let first = self.saved_ghosts.len() + 1 - self.count as usize;
        self.pieces[1..self.count as usize].copy_from_slice(&self.saved_ghosts[first..]);
        self.saved_ghosts.truncate(first);
    }
}

#[inline(always)]
fn tag(spot: Spot) -> u64 {
    scattered(u64::from(spot) + 1)
}

impl GameState for Pacman {
    type Move = Direction;
    type Moves = Moves;
    type Undo = Undo;

    /// Ghosts have fewer moves than Pacman, so more of their plies fit.
    fn shallow_plies(&self) -> u32 {
        (4 + 2 * u32::from(self.count)).min(9)
    }

    /// Pacman's own heading changes nothing that follows, so it is left out.
    #[inline(always)]
    fn table_key(&self) -> (u64, u8) {
        let own = u64::from(self.score as u32) << 32 | u64::from(self.mover) << 24 | u64::from(self.pieces[0].spot);
        let with_ghost = |key: u64, ghost: &Piece| {
            scattered(key ^ (u64::from(ghost.spot) << 16 | u64::from(ghost.scared) << 8 | ghost.heading as u64))
        };
        (self.pieces()[1..].iter().fold(scattered(own), with_ghost) ^ self.eaten_key, 0)
    }

    #[inline(always)]
    fn turn(&self) -> Turn {
        if self.mover == 0 { Turn::Max } else { Turn::Min }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    #[inline(always)]
    fn moves(&self) -> Moves {
        if self.is_over() {
            return Moves::default();
        }
        let piece = self.pieces[self.mover as usize % SEATS];
        self.maze.moves(piece.spot, (self.mover > 0).then_some(piece.heading))
    }

    #[inline(always)]
    fn make(&mut self, direction: Direction) -> Undo {
        let mover = self.mover as usize % SEATS;
        let piece = self.pieces[mover];
        let mut undo = Undo { piece, score: self.score, mover: self.mover, eaten: Cell::Floor, saved_ghosts: false };
        let mut spot = self.destination(direction);
        let heading = if direction == Direction::Stop { piece.heading } else { direction };
        if mover == 0 {
            self.pieces[0] = Piece { spot, heading, scared: 0 };
            self.score -= 1;
            undo.eaten = self.cells[spot as usize];
            if undo.eaten == Cell::Food {
                self.change_cell(spot, Cell::Floor);
                self.score += FOOD;
                self.food_left -= 1;
                if self.food_left == 0 {
                    self.score += WIN;
                    self.outcome = Outcome::Win;
                }
            }
            let capsule = undo.eaten == Cell::Capsule;
            let mut ghosts = (1..self.count as usize).map(|ghost| self.pieces[ghost % SEATS].spot);
            if capsule || ghosts.any(|spot| self.touches_pacman(spot)) {
                undo.saved_ghosts = true;
                self.disturb_ghosts(capsule);
            }
        } else {
            if piece.scared == 1 {
                spot = self.maze.rounded(spot);
            }
            self.pieces[mover] = Piece { spot, heading, scared: piece.scared.saturating_sub(1) };
            if self.touches_pacman(spot) {
                self.meet(mover);
            }
        }
        self.mover = if undo.mover + 1 == self.count { 0 } else { undo.mover + 1 };
        undo
    }

    #[inline(always)]
    fn unmake(&mut self, undo: Undo) {
        if undo.eaten == Cell::Food {
            self.change_cell(self.pieces[0].spot, Cell::Food);
            self.food_left += 1;
        }
        if undo.saved_ghosts {
            self.restore_ghosts(undo.eaten == Cell::Capsule);
        }
        self.pieces[undo.mover as usize % SEATS] = undo.piece;
        self.score = undo.score;
        self.mover = undo.mover;
        self.outcome = Outcome::Unfinished;
    }
}

/// The default evaluation.
#[derive(Clone, Default)]
pub struct Score;

impl Evaluation<Pacman> for Score {
    const QUICK: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, game: &Pacman) -> f64 {
        game.score.into()
    }
}
