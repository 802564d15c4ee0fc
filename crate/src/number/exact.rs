//! Arithmetic on the numbers that people type.
//!
//! A float stands for the shortest decimal or fraction that rounds to it. Each result is worked out on those, and
//! rounded once, so numbers that are equal on paper are equal floats. Everything else can then go on comparing floats.

use std::ops::{Add, Div, Mul, Sub};

use num_rational::Ratio;
use num_traits::float::FloatCore;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

pub type Fraction = Ratio<i128>;

/// A float cannot tell decimals with more digits than this apart, nor fractions with more in their two terms together.
const LONGEST: i128 = 1_000_000_000_000_000;
/// No fraction is shorter than a decimal whose digits are below this, so none is looked for.
const SURELY_SHORTEST: i128 = 10_000;
const SMALLEST: f64 = 1e-15;

/// The decimal that rounds to `value`, as its digits over a power of ten.
pub fn as_decimal(value: f64) -> Option<(i128, i128)> {
    let powers = std::iter::successors(Some(1), |power| (*power < LONGEST).then_some(power * 10));
    powers
        .map(|power| ((value * power as f64).round() as i128, power))
        .take_while(|(digits, _)| digits.unsigned_abs() < LONGEST as u128)
        .find(|&(digits, power)| digits as f64 / power as f64 == value)
}

/// The first convergent of `value`'s continued fraction that rounds to it, if its terms multiply to less than `length`.
fn simplest(value: f64, length: i128) -> Option<Fraction> {
    if !(SMALLEST..LONGEST as f64).contains(&value.abs()) {
        return None;
    }
    let (mantissa, exponent, sign) = FloatCore::integer_decode(value);
    let (mut dividend, mut divisor) = (i128::from(mantissa), 1i128 << -exponent);
    let (mut earlier, mut last) = ((0, 1), (1, 0));
    while divisor != 0 {
        let quotient = dividend / divisor;
        (dividend, divisor) = (divisor, dividend % divisor);
        (earlier, last) = (last, (quotient * last.0 + earlier.0, quotient * last.1 + earlier.1));
        let (top, bottom): (i128, i128) = last;
        if top.saturating_mul(bottom) >= length {
            return None;
        }
        if top as f64 / bottom as f64 == value.abs() {
            return Some(Fraction::new_raw(i128::from(sign) * top, bottom));
        }
    }
    None
}

/// What a float stands for. None for one that is infinite, or has too many digits.
pub fn as_fraction(value: f64) -> Option<Fraction> {
    match as_decimal(value) {
        Some((digits, power)) if power == 1 || digits.abs() < SURELY_SHORTEST => Some(Fraction::new(digits, power)),
        Some((digits, power)) => simplest(value, digits.abs()).or(Some(Fraction::new(digits, power))),
        None => simplest(value, LONGEST),
    }
}

fn rounded(fraction: Fraction) -> f64 {
    *fraction.numer() as f64 / *fraction.denom() as f64
}

/// A float whose arithmetic is that of the number it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
pub struct Exact(pub f64);

impl Exact {
    fn combined(self, other: Exact, operation: fn(&Fraction, &Fraction) -> Option<Fraction>) -> Option<Exact> {
        operation(&as_fraction(self.0)?, &as_fraction(other.0)?).map(|result| Exact(rounded(result)))
    }
}

impl Add for Exact {
    type Output = Exact;

    fn add(self, other: Exact) -> Exact {
        self.combined(other, Fraction::checked_add).unwrap_or(Exact(self.0 + other.0))
    }
}

impl Sub for Exact {
    type Output = Exact;

    fn sub(self, other: Exact) -> Exact {
        self.combined(other, Fraction::checked_sub).unwrap_or(Exact(self.0 - other.0))
    }
}

impl Mul for Exact {
    type Output = Exact;

    /// Zero times anything is zero: a branch that is never taken adds nothing, even if it is worth ∞.
    fn mul(self, other: Exact) -> Exact {
        if self.0 == 0.0 || other.0 == 0.0 {
            return Exact(0.0);
        }
        self.combined(other, Fraction::checked_mul).unwrap_or(Exact(self.0 * other.0))
    }
}

impl Div for Exact {
    type Output = Exact;

    fn div(self, other: Exact) -> Exact {
        self.combined(other, Fraction::checked_div).unwrap_or(Exact(self.0 / other.0))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn what_is_equal_on_paper_is_equal() {
        assert_eq!(Exact(0.1) + Exact(0.2), Exact(0.3));
        assert_eq!(Exact(0.4) * Exact(6.0) + Exact(0.6), Exact(3.0));
        assert_eq!(Exact(1.0 / 3.0) + Exact(2.0 / 3.0) * Exact(2.0), Exact(5.0 / 3.0));
        assert_eq!(Exact(0.123456789) - Exact(0.023456789), Exact(0.1));
        assert_eq!(Exact(0.0) * Exact(f64::INFINITY), Exact(0.0));
    }

    #[test]
    fn a_number_that_is_too_long_is_a_float() {
        assert_eq!(Exact(1e300) * Exact(0.5), Exact(5e299));
        assert_eq!(Exact(1e-300) + Exact(1e-300), Exact(2e-300));
        assert_eq!(Exact(1.0) / Exact(0.0), Exact(f64::INFINITY));
    }

    proptest! {
        #![proptest_config(seeded(20_000))]

        #[test]
        fn a_short_number_is_found_again(top in -99_999..=99_999i128, bottom in 1..=99_999i128, digits in 0..10_000_000_000i128) {
            for number in [Fraction::new(top, bottom), Fraction::new(digits, 10i128.pow((bottom % 11) as u32))] {
                prop_assert_eq!(as_fraction(rounded(number)), Some(number));
            }
        }
    }
}
