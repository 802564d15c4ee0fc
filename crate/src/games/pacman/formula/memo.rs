//! The values that a formula gave lately. Most leaves of a search differ only in ways that a formula cannot see.

use crate::games::pacman::{HalfCell, Outcome, Pacman};
use crate::search::hash::fibonacci_hash;

const SLOT_BITS: u32 = 10;

/// All that a formula's value depends on, within one game.
#[derive(Clone, Copy, PartialEq)]
pub struct Situation {
    eaten_key: u64,
    pacman: HalfCell,
    score: i32,
    outcome: Outcome,
    /// The ghosts' features that the formula names, packed into one number.
    ghosts: u128,
}

impl Situation {
    #[inline(always)]
    pub fn new(game: &Pacman, ghosts: u128) -> Situation {
        let pacman = game.actors()[0].half_cell;
        Situation { eaten_key: game.eaten_key(), pacman, score: game.score(), outcome: game.outcome(), ghosts }
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        let own = self.eaten_key ^ u64::from(self.pacman) << 32 ^ self.score as u64;
        let ghosts = (self.ghosts ^ self.ghosts >> 64) as u64;
        let mixed = fibonacci_hash(fibonacci_hash(own) ^ ghosts);
        (mixed >> (u64::BITS - SLOT_BITS)) as usize
    }
}

#[derive(Default)]
pub struct Memo(Vec<Option<(Situation, f64)>>);

impl Memo {
    #[inline(always)]
    pub fn get(&self, situation: &Situation) -> Option<f64> {
        let (kept, value) = self.0.get(situation.slot())?.as_ref()?;
        (kept == situation).then_some(*value)
    }

    pub fn insert(&mut self, situation: Situation, value: f64) {
        self.0.resize(1 << SLOT_BITS, None);
        self.0[situation.slot()] = Some((situation, value));
    }
}
