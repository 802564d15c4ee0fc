//! The moves of a game of Pacman, and what stands out in them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Direction, HalfCell, Pacman};
use crate::search::GameState;

/// He dithers if he comes back to a cell this often between two meals.
const RETURNS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum IncidentKind {
    Dithers,
    EatsGhost,
}

/// It lasts from the start of round `from` to that of round `until`, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Incident {
    pub kind: IncidentKind,
    pub from: u32,
    pub until: u32,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Highlights {
    /// At the start, and after each round.
    pub scores: Vec<i32>,
    pub incidents: Vec<Incident>,
}

pub struct Record {
    start: Pacman,
    moves: Vec<Direction>,
}

/// Where Pacman has been since he last ate.
#[derive(Default)]
struct Wandering {
    first_visits: HashMap<HalfCell, u32>,
    returns: u32,
    span: Option<(u32, u32)>,
}

impl Wandering {
    fn visit(&mut self, half_cell: HalfCell, round: u32) {
        let first = *self.first_visits.entry(half_cell).or_insert(round);
        if first < round {
            self.returns += 1;
            self.span = Some((self.span.map_or(first, |(from, _)| from.min(first)), round));
        }
    }

    fn dithering(self) -> Option<Incident> {
        let (from, until) = self.span.filter(|_| self.returns >= RETURNS)?;
        Some(Incident { kind: IncidentKind::Dithers, from, until })
    }
}

impl Record {
    /// It ends before the first move that is not legal.
    pub fn new(start: Pacman, names: &str) -> Record {
        let mut game = start.clone();
        let made = |name: &str| {
            let direction = game.moves().find(|legal| legal.name().eq_ignore_ascii_case(name))?;
            game.make(direction);
            Some(direction)
        };
        Record { moves: names.split_whitespace().map_while(made).collect(), start }
    }

    pub fn plies_per_round(&self) -> u32 {
        self.start.actors().len() as u32
    }

    /// The rounds begun.
    pub fn rounds(&self) -> u32 {
        (self.moves.len() as u32).div_ceil(self.plies_per_round())
    }

    pub fn move_at(&self, ply: u32) -> Option<&'static str> {
        self.moves.get(ply as usize).map(|direction| direction.name())
    }

    pub fn position_at(&self, ply: u32) -> Pacman {
        let mut game = self.start.clone();
        for &direction in self.moves.iter().take(ply as usize) {
            game.make(direction);
        }
        game
    }

    pub fn highlights(&self) -> Highlights {
        let mut game = self.start.clone();
        let mut highlights = Highlights { scores: vec![game.score()], incidents: Vec::new() };
        let mut wandering = Wandering::default();
        wandering.visit(game.actors()[0].half_cell, 0);
        for (moves, round) in self.moves.chunks(game.actors().len()).zip(0..) {
            let eaten_key = game.eaten_key();
            let ghosts: u32 = moves.iter().map(|&direction| game.ghosts_eaten_by(direction)).sum();
            if ghosts > 0 || game.eaten_key() != eaten_key {
                highlights.incidents.extend(std::mem::take(&mut wandering).dithering());
            }
            if ghosts > 0 {
                highlights.incidents.push(Incident { kind: IncidentKind::EatsGhost, from: round, until: round + 1 });
            }
            wandering.visit(game.actors()[0].half_cell, round + 1);
            highlights.scores.push(game.score());
        }
        highlights.incidents.extend(wandering.dithering());
        highlights
    }
}
