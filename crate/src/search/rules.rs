//! What a game tells a search about its numbers.

use super::{Algorithm, Interval, Method};
use crate::exact::Exact;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arithmetic {
    /// Python's, to the last bit.
    #[default]
    Floats,
    /// As on paper.
    Exact,
}

impl Arithmetic {
    /// `sum + weight · value`
    #[inline(always)]
    pub fn add_share(self, sum: f64, weight: f64, value: f64) -> f64 {
        match self {
            Arithmetic::Floats => sum + weight * value,
            Arithmetic::Exact => (Exact(sum) + Exact(weight) * Exact(value)).0,
        }
    }

    #[inline(always)]
    pub fn divide(self, sum: f64, divisor: f64) -> f64 {
        match self {
            Arithmetic::Floats => sum / divisor,
            Arithmetic::Exact => (Exact(sum) / Exact(divisor)).0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rules {
    pub arithmetic: Arithmetic,
    /// Every evaluation lies in this range.
    pub bounds: Option<Interval>,
    /// This many players each maximise a number of their own.
    pub players: Option<u8>,
    /// Some leaf or probability depends on an unknown that has no value.
    pub lacks_values: bool,
    /// MIN is no model of chance here, since the game has both.
    pub keeps_min: bool,
}

impl Rules {
    /// Whether they are all that the fast search and the plain alpha-beta know.
    pub fn are_ordinary(self) -> bool {
        self.bounds.is_none() && self.players.is_none() && !self.lacks_values
    }

    /// What becomes of a method in this game.
    pub fn adapt(self, method: Method) -> Method {
        let is_minimax = self.players.is_some() || (self.keeps_min && method.algorithm == Algorithm::Expectimax);
        if is_minimax { Method::new(Algorithm::Minimax, method.cutoff, method.order) } else { method }
    }
}
