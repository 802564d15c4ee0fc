//! The α-β window, and the interval that a node's true value is known to lie in.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Arithmetic, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Window {
    pub alpha: f64,
    pub beta: f64,
}

impl Window {
    pub const OPEN: Window = Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };

    /// The bound that the player to move tightens: α for MAX, β for MIN.
    pub fn own(self, turn: Turn) -> f64 {
        if turn == Turn::Max { self.alpha } else { self.beta }
    }

    /// The bound that the player to move tests against.
    pub fn opposing(self, turn: Turn) -> f64 {
        if turn == Turn::Max { self.beta } else { self.alpha }
    }

    /// The window once the player to move is sure of `value`.
    #[inline(always)]
    pub fn tightened(self, turn: Turn, value: f64) -> Window {
        match turn {
            Turn::Max => Window { alpha: larger(self.alpha, value), ..self },
            Turn::Min => Window { beta: smaller(self.beta, value), ..self },
            Turn::Chance => self,
        }
    }

    /// Unlike `f64::clamp`, this accepts the crossed window that a mistaken search can make.
    #[inline(always)]
    pub fn clamp(self, value: f64) -> f64 {
        smaller(larger(value, self.alpha), self.beta)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const UNKNOWN: Interval = Interval { low: f64::NEG_INFINITY, high: f64::INFINITY };
}

// These keep a NaN in `a`, and are one instruction where `f64::max` is several.
#[inline(always)]
pub fn larger(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

#[inline(always)]
pub fn smaller(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// What the fast search carries upward beside each value. `()` carries nothing and costs nothing.
pub trait Knowledge: Copy {
    /// A search that carries nothing does not count its cuts either.
    const COUNTS_CUTS: bool;

    fn exactly(value: f64) -> Self;
    /// The better of two children, for MAX or for MIN.
    fn best<const MAX: bool>(self, other: Self) -> Self;
    /// Allows for children that have not been seen.
    fn unfinished<const MAX: bool>(self) -> Self;
    fn plus(self, arithmetic: Arithmetic, weight: f64, other: Self) -> Self;
    fn divided(self, arithmetic: Arithmetic, count: f64) -> Self;
    fn unknown() -> Self;

    /// What is known of a MAX or MIN node from two of its children.
    #[inline(always)]
    fn best_for(self, turn: Turn, other: Self) -> Self {
        if turn == Turn::Max { self.best::<true>(other) } else { self.best::<false>(other) }
    }
}

impl Knowledge for () {
    const COUNTS_CUTS: bool = false;

    fn exactly(_: f64) {}
    fn best<const MAX: bool>(self, _: ()) {}
    fn unfinished<const MAX: bool>(self) {}
    fn plus(self, _: Arithmetic, _: f64, _: ()) {}
    fn divided(self, _: Arithmetic, _: f64) {}
    fn unknown() {}
}

impl Knowledge for Interval {
    const COUNTS_CUTS: bool = true;

    #[inline(always)]
    fn exactly(value: f64) -> Self {
        Interval { low: value, high: value }
    }

    #[inline(always)]
    fn best<const MAX: bool>(self, other: Self) -> Self {
        let pick = if MAX { larger } else { smaller };
        Interval { low: pick(self.low, other.low), high: pick(self.high, other.high) }
    }

    #[inline(always)]
    fn unfinished<const MAX: bool>(self) -> Self {
        if MAX { Interval { high: f64::INFINITY, ..self } } else { Interval { low: f64::NEG_INFINITY, ..self } }
    }

    #[inline(always)]
    fn plus(self, arithmetic: Arithmetic, weight: f64, other: Self) -> Self {
        let low = arithmetic.add_share(self.low, weight, other.low);
        let high = arithmetic.add_share(self.high, weight, other.high);
        Interval { low, high }
    }

    #[inline(always)]
    fn divided(self, arithmetic: Arithmetic, count: f64) -> Self {
        let low = arithmetic.divide(self.low, count);
        let high = arithmetic.divide(self.high, count);
        if low <= high { Interval { low, high } } else { Self::UNKNOWN }
    }

    fn unknown() -> Self {
        Self::UNKNOWN
    }
}
