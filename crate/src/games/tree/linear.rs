//! A leaf or a probability that depends on unknowns, such as `x`, `2x+1` or `1-p`.

use std::collections::BTreeMap;

use crate::number::exact::Exact;
use crate::search::Interval;

/// The values that unknowns are bound to, by name.
pub type Bindings = BTreeMap<String, f64>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Linear {
    pub constant: f64,
    /// Each unknown's name, once, with its coefficient.
    pub terms: Vec<(String, f64)>,
    /// The formula is shown as it was typed, without `?`.
    pub text: String,
    /// It was typed as a bare `?`, and its name was chosen for it.
    pub is_anonymous: bool,
}

impl Linear {
    pub fn unknown(name: &str) -> Linear {
        Linear { terms: vec![(name.into(), 1.0)], text: name.into(), ..Linear::default() }
    }

    pub fn coefficient(&self, unknown: &str) -> f64 {
        self.terms.iter().find(|(name, _)| name == unknown).map_or(0.0, |&(_, coefficient)| coefficient)
    }

    /// Gives the formula's value, or else the name of an unknown that is not bound.
    pub fn value(&self, bindings: &Bindings) -> Result<f64, &str> {
        let mut sum = Exact(self.constant);
        for (name, coefficient) in &self.terms {
            sum = sum + Exact(*coefficient) * Exact(*bindings.get(name).ok_or(name.as_str())?);
        }
        Ok(sum.0)
    }

    /// The values of `unknown` with which this can lie in `allowed`, while each other one is somewhere in its range.
    pub fn solved_for(&self, unknown: &str, allowed: Interval, range_of: &dyn Fn(&str) -> Interval) -> Interval {
        let mut low = Exact(allowed.low) - Exact(self.constant);
        let mut high = Exact(allowed.high) - Exact(self.constant);
        for (name, coefficient) in self.terms.iter().filter(|(name, _)| name != unknown) {
            let range = range_of(name);
            let term = between([range.low, range.high].map(|end| Exact(*coefficient) * Exact(end)));
            low = low - Exact(term.high);
            high = high - Exact(term.low);
        }
        between([low, high].map(|end| end / Exact(self.coefficient(unknown))))
    }
}

fn between([Exact(a), Exact(b)]: [Exact; 2]) -> Interval {
    Interval { low: a.min(b), high: a.max(b) }
}
