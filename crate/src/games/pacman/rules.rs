//! A position, and what a move does to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::direction::Moves;
use super::{Cell, Direction, Maze, Spot};
use crate::search::{Describe, Evaluation, Facts, Game, Turn};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Agent {
    pub spot: Spot,
    pub heading: Direction,
    /// The moves for which a ghost stays scared.
    pub scared: u8,
}

impl Agent {
    fn starting_at(spot: Spot) -> Agent {
        Agent { spot, heading: Direction::Stop, scared: 0 }
    }
}

#[derive(Clone)]
pub struct Pacman {
    maze: Arc<Maze>,
    agents: [Agent; SEATS],
    count: u8,
    mover: u8,
    outcome: Outcome,
    score: i32,
    food_left: u32,
    capsules_left: u32,
    /// What lies on each spot.
    cells: Vec<Cell>,
    /// The ghosts as they were before each move of Pacman's that changed them.
    saved_ghosts: Vec<Agent>,
}

pub struct Undo {
    agent: Agent,
    score: i32,
    mover: u8,
    eaten: Cell,
    saved_ghosts: bool,
}

impl Pacman {
    /// The start of a game with the first `ghosts` of the maze's ghosts.
    pub fn new(maze: Arc<Maze>, ghosts: usize) -> Pacman {
        let mut agents = [Agent::starting_at(0); SEATS];
        let count = maze.starts.len().min(ghosts.saturating_add(1));
        for (agent, &start) in agents.iter_mut().zip(&maze.starts[..count]) {
            agent.spot = start;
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
            maze,
            agents,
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

    /// Pacman, then the ghosts.
    pub fn agents(&self) -> &[Agent] {
        &self.agents[..self.count as usize]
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
        let before = (self.agents[0].spot, self.mover, self.outcome);
        (self.agents[0].spot, self.mover, self.outcome) = (spot, 0, Outcome::Unfinished);
        let undo = self.make(Direction::Stop);
        let seen = look(self);
        self.unmake(undo);
        (self.agents[0].spot, self.mover, self.outcome) = before;
        seen
    }

    /// Where the mover would be after a move.
    #[inline(always)]
    pub fn destination(&self, direction: Direction) -> Spot {
        let agent = self.agents[self.mover as usize % SEATS];
        let half_step = self.maze.half_steps[direction as usize];
        agent.spot.wrapping_add_signed(if agent.scared > 0 { half_step } else { 2 * half_step })
    }

    /// Within 0.7 cells means the same spot or the next half cell.
    #[inline(always)]
    fn touches_pacman(&self, spot: Spot) -> bool {
        let apart = spot.abs_diff(self.agents[0].spot);
        (apart <= 1) | (apart == self.maze.stride)
    }

    fn meet(&mut self, ghost: usize) {
        if self.agents[ghost].scared > 0 {
            self.score += GHOST;
            self.agents[ghost] = Agent::starting_at(self.maze.starts[ghost]);
        } else if self.outcome != Outcome::Win {
            self.score -= DEATH;
            self.outcome = Outcome::Loss;
        }
    }

    /// The rare part of Pacman's move: a capsule, or contact.
    #[cold]
    fn disturb_ghosts(&mut self, capsule: bool) {
        let ghosts = 1..self.count as usize;
        self.saved_ghosts.extend_from_slice(&self.agents[ghosts.clone()]);
        if capsule {
            self.capsules_left -= 1;
            self.cells[self.agents[0].spot as usize] = Cell::Floor;
        }
        for ghost in ghosts {
            if capsule {
                self.agents[ghost].scared = SCARED_MOVES;
            }
            if self.touches_pacman(self.agents[ghost].spot) {
                self.meet(ghost);
            }
        }
    }

    #[cold]
    fn restore_ghosts(&mut self, capsule: bool) {
        if capsule {
            self.capsules_left += 1;
            self.cells[self.agents[0].spot as usize] = Cell::Capsule;
        }
        let first = self.saved_ghosts.len() + 1 - self.count as usize;
        self.agents[1..self.count as usize].copy_from_slice(&self.saved_ghosts[first..]);
        self.saved_ghosts.truncate(first);
    }
}

impl Game for Pacman {
    type Move = Direction;
    type Moves = Moves;
    type Undo = Undo;

    /// Ghosts have fewer moves than Pacman, so more of their plies fit.
    fn shallow_plies(&self) -> u32 {
        (4 + 2 * u32::from(self.count)).min(9)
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
        let agent = self.agents[self.mover as usize % SEATS];
        self.maze.moves(agent.spot, (self.mover > 0).then_some(agent.heading))
    }

    #[inline(always)]
    fn make(&mut self, direction: Direction) -> Undo {
        let mover = self.mover as usize % SEATS;
        let agent = self.agents[mover];
        let mut undo = Undo { agent, score: self.score, mover: self.mover, eaten: Cell::Floor, saved_ghosts: false };
        let mut spot = self.destination(direction);
        let heading = if direction == Direction::Stop { agent.heading } else { direction };
        if mover == 0 {
            self.agents[0] = Agent { spot, heading, scared: 0 };
            self.score -= 1;
            undo.eaten = self.cells[spot as usize];
            if undo.eaten == Cell::Food {
                self.cells[spot as usize] = Cell::Floor;
                self.score += FOOD;
                self.food_left -= 1;
                if self.food_left == 0 {
                    self.score += WIN;
                    self.outcome = Outcome::Win;
                }
            }
            let capsule = undo.eaten == Cell::Capsule;
            let mut ghosts = (1..self.count as usize).map(|ghost| self.agents[ghost % SEATS].spot);
            if capsule || ghosts.any(|spot| self.touches_pacman(spot)) {
                undo.saved_ghosts = true;
                self.disturb_ghosts(capsule);
            }
        } else {
            if agent.scared == 1 {
                spot = self.maze.rounded(spot);
            }
            self.agents[mover] = Agent { spot, heading, scared: agent.scared.saturating_sub(1) };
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
            self.cells[self.agents[0].spot as usize] = Cell::Food;
            self.food_left += 1;
        }
        if undo.saved_ghosts {
            self.restore_ghosts(undo.eaten == Cell::Capsule);
        }
        self.agents[undo.mover as usize % SEATS] = undo.agent;
        self.score = undo.score;
        self.mover = undo.mover;
        self.outcome = Outcome::Unfinished;
    }

    fn ends_round(&self) -> bool {
        self.mover > 0 && self.mover + 1 == self.count
    }
}

impl Describe for Pacman {
    fn move_name(&self, direction: Direction) -> String {
        direction.name().into()
    }

    fn describe(&self, facts: &mut Facts) {
        facts.agent = self.mover;
    }
}

/// The default evaluation.
#[derive(Default)]
pub struct Score;

impl Evaluation<Pacman> for Score {
    const QUICK: bool = true;

    #[inline(always)]
    fn evaluate(&mut self, game: &Pacman) -> f64 {
        game.score.into()
    }
}
