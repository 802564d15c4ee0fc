//! The number line of one unknown, split by what the search does.

use serde::{Deserialize, Serialize};

use super::solver::RunOutcome;
use super::traced::{Affine, SamplePoint};
use super::{Solver, Span};
use crate::display::numerals::Numerals;
use crate::games::Describe;
use crate::history::Path;
use crate::problem::{Result, UnknownError, excerpt};
use crate::search::Interval;

/// A stretch in which every comparison of the search comes out the same.
#[derive(Serialize, Deserialize)]
pub(super) struct Stretch {
    pub span: Span,
    pub outcome: RunOutcome,
    /// The root's.
    pub value: Affine,
}

#[derive(Serialize, Deserialize)]
pub struct Solution {
    pub unknown: String,
    pub(super) domain: Interval,
    /// They are in rising order, and points and open stretches take turns.
    pub(super) stretches_found: Vec<Stretch>,
    /// The leaves, from left to right.
    pub leaves: Vec<Path>,
    /// They tell the ends of the ranges apart.
    pub numerals: Numerals,
}

/// The longest stretch with one move and one set of pruned leaves.
pub struct Range<'s> {
    pub span: Span,
    /// The index of the root's move. Chance makes none.
    pub choice: Option<u32>,
    pub pruned: Vec<&'s Path>,
}

impl Solver<'_> {
    /// The other unknowns keep the values that they are held at.
    pub fn solve(&mut self, unknown: &str) -> Result<Solution> {
        let held = self.state.bindings().clone();
        let domain = self.state.tree().domain(unknown, &held);
        if domain.low > domain.high {
            return Err(UnknownError::NoRange { name: excerpt(unknown) }.into());
        }
        let mut stretches_found = Vec::new();
        let mut point = domain.low;
        loop {
            if point.is_finite() {
                let (outcome, value) = self.run(&held, Some((unknown, &SamplePoint::at(point))))?;
                stretches_found.push(Stretch { span: Span::point(point), outcome, value });
            }
            if point == domain.high {
                break;
            }
            let probe = SamplePoint::past(point);
            let (outcome, value) = self.run(&held, Some((unknown, &probe)))?;
            let next = probe.next.get().min(domain.high);
            stretches_found.push(Stretch { span: Span::between(point, next), outcome, value });
            point = next;
        }
        let numerals = Numerals::new(self.state.spelling()).among(stretches_found.iter().map(|piece| piece.span.from));
        Ok(Solution { unknown: unknown.into(), domain, stretches_found, leaves: self.leaves(), numerals })
    }
}

impl Solution {
    /// The longest stretches over which `key` stays the same.
    pub(super) fn stretches<'s, K: PartialEq>(&'s self, key: impl Fn(&'s Stretch) -> K) -> Vec<(Span, K)> {
        let mut stretches: Vec<(Span, K)> = Vec::new();
        for piece in &self.stretches_found {
            match (stretches.last_mut(), key(piece)) {
                (Some((span, last)), own) if *last == own => *span = span.through(piece.span),
                (_, own) => stretches.push((piece.span, own)),
            }
        }
        stretches
    }

    pub fn ranges(&self) -> Vec<Range<'_>> {
        let range = |(span, outcome): (Span, &RunOutcome)| {
            let pruned = self.leaves.iter().filter(|leaf| outcome.prunes(leaf)).collect();
            Range { span, choice: outcome.choice, pruned }
        };
        self.stretches(|piece| &piece.outcome).into_iter().map(range).collect()
    }

    pub fn written(&self, span: Span) -> String {
        span.written(&excerpt(&self.unknown), &self.numerals)
    }
}
