//! A stretch of the number line, with each end open or closed.

use serde::{Deserialize, Serialize};

use crate::display::numerals::Numerals;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub from: f64,
    pub to: f64,
    pub from_included: bool,
    pub to_included: bool,
}

impl Span {
    pub fn point(value: f64) -> Span {
        Span { from: value, to: value, from_included: true, to_included: true }
    }

    pub fn between(from: f64, to: f64) -> Span {
        Span { from, to, from_included: false, to_included: false }
    }

    /// Joins this span to the one that follows it.
    pub fn through(self, next: Span) -> Span {
        Span { to: next.to, to_included: next.to_included, ..self }
    }

    pub fn contains(self, value: f64) -> bool {
        let is_past_the_start = value > self.from || (value == self.from && self.from_included);
        is_past_the_start && (value < self.to || (value == self.to && self.to_included))
    }

    /// Such as `x < 3`, `3 ≤ x < 5` or `x = 3`.
    pub fn written(self, unknown: &str, numerals: &Numerals) -> String {
        let (from, to) = (numerals.number(self.from), numerals.number(self.to));
        let less = |included| if included { '≤' } else { '<' };
        match (self.from.is_finite(), self.to.is_finite()) {
            _ if self.from == self.to => format!("{unknown} = {from}"),
            (false, true) => format!("{unknown} {} {to}", less(self.to_included)),
            (true, false) => format!("{unknown} {} {from}", if self.from_included { '≥' } else { '>' }),
            _ => format!("{from} {} {unknown} {} {to}", less(self.from_included), less(self.to_included)),
        }
    }
}
