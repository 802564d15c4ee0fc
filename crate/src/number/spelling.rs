//! How the author of a tree writes numbers.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::number::exact::{as_decimal, as_fraction};

/// Nobody writes a longer denominator, or reads it.
const LARGEST_DENOMINATOR: i128 = 10_000;
/// A decimal with more digits than this is more likely a fraction's float.
const LONGEST_DECIMAL: i128 = 1_000_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spelling {
    /// The bits of the numbers that were typed as fractions.
    pub(crate) fractions: HashSet<u64>,
    pub(crate) has_decimals: bool,
}

impl Spelling {
    /// Learns from a number that was typed as `text`.
    pub fn notice(&mut self, value: f64, text: &str) {
        if !value.is_finite() || value.fract() == 0.0 {
            return;
        }
        if text.contains(['/', '／']) {
            self.fractions.insert(value.to_bits());
        } else {
            self.has_decimals = true;
        }
    }

    /// The number in full, in ASCII, unless it has no short form: `4`, `0.25`, `-1/3`.
    pub fn short(&self, value: f64) -> Option<String> {
        let decimal = as_decimal(value).filter(|(digits, _)| digits.abs() < LONGEST_DECIMAL);
        let decimal = decimal.map(|_| (value + 0.0).to_string());
        let fraction = || {
            let fraction =
                as_fraction(value).filter(|fraction| (2..=LARGEST_DENOMINATOR).contains(fraction.denom()))?;
            Some(format!("{}/{}", fraction.numer(), fraction.denom()))
        };
        let writes_only_fractions = !self.fractions.is_empty() && !self.has_decimals;
        if writes_only_fractions || self.fractions.contains(&value.to_bits()) {
            fraction().or(decimal)
        } else {
            decimal.or_else(fraction)
        }
    }

    /// Text that reads back as exactly this number.
    pub fn typed(&self, value: f64) -> String {
        self.short(value).unwrap_or_else(|| value.to_string())
    }
}
