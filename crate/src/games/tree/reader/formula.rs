//! Linear formulas such as `2x+1` and `(1-p)/2`.

use crate::games::tree::Linear;
use crate::games::tree::characters::{plain_text, read_number};
use crate::number::exact::Exact;

/// A formula may have this many bytes, which bounds the recursion too.
const LONGEST: usize = 200;

/// Gives None for a text that is not linear. The result has no terms if the formula has no unknowns.
pub fn read(text: &str) -> Option<Linear> {
    let text = plain_text(text);
    if text.len() > LONGEST {
        return None;
    }
    let mut parser = LinearParser { rest: &text };
    let linear = parser.sum()?;
    let is_usable = |&(_, coefficient): &(String, f64)| coefficient.is_finite() && coefficient != 0.0;
    let is_sound = parser.rest.trim().is_empty() && linear.constant.is_finite() && linear.terms.iter().all(is_usable);
    is_sound.then(|| Linear { text: text.trim().replace('?', ""), ..linear })
}

pub fn constant(value: f64) -> Linear {
    Linear { constant: value, ..Linear::default() }
}

fn plus(mut sum: Linear, other: Linear) -> Linear {
    sum.constant = (Exact(sum.constant) + Exact(other.constant)).0;
    for (name, coefficient) in other.terms {
        match sum.terms.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total = (Exact(*total) + Exact(coefficient)).0,
            None => sum.terms.push((name, coefficient)),
        }
    }
    sum
}

fn scaled(mut linear: Linear, scale: impl Fn(Exact) -> Exact) -> Linear {
    linear.constant = scale(Exact(linear.constant)).0;
    for (_, coefficient) in &mut linear.terms {
        *coefficient = scale(Exact(*coefficient)).0;
    }
    linear
}

fn negated(linear: Linear) -> Linear {
    scaled(linear, |part| part * Exact(-1.0))
}

fn times(left: Linear, right: Linear) -> Option<Linear> {
    let (factor, other) = if left.terms.is_empty() { (left, right) } else { (right, left) };
    factor.terms.is_empty().then(|| scaled(other, |part| part * Exact(factor.constant)))
}

struct LinearParser<'t> {
    rest: &'t str,
}

impl<'t> LinearParser<'t> {
    fn skip(&mut self, symbol: char) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'t str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|symbol| !belongs(symbol)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn sum(&mut self) -> Option<Linear> {
        let mut sum = self.product()?;
        while self.rest.trim_start().starts_with(['+', '-']) {
            sum = plus(sum, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Linear> {
        let mut product = self.factor()?;
        loop {
            // `1x` is a slip of the finger, and `2e3x` has an exponent.
            let is_exponent = self.rest.strip_prefix(['e', 'E']).is_some_and(|rest| rest.starts_with(char::is_numeric));
            let is_coefficient = product.terms.is_empty() && product.constant != 1.0 && !is_exponent;
            let is_implied =
                is_coefficient && self.rest.starts_with(|next: char| next.is_alphabetic() || "?(".contains(next));
            if is_implied || self.skip('*') {
                product = times(product, self.factor()?)?;
            } else if self.skip('/') {
                let divisor = self.factor().filter(|divisor| divisor.terms.is_empty() && divisor.constant != 0.0)?;
                product = scaled(product, |part| part / Exact(divisor.constant));
            } else {
                return Some(product);
            }
        }
    }

    fn factor(&mut self) -> Option<Linear> {
        if self.skip('-') {
            return self.factor().map(negated);
        }
        self.skip('+');
        if self.skip('(') {
            return self.sum().filter(|_| self.skip(')'));
        }
        self.rest = self.rest.trim_start();
        if self.skip('?') || self.rest.starts_with(char::is_alphabetic) {
            let name = self.take(|symbol| symbol.is_alphabetic() || matches!(symbol, '0'..='9' | '₀'..='₉' | '_'));
            let is_name = name.starts_with(char::is_alphabetic) && read_number(name).is_none();
            return (is_name && !name.eq_ignore_ascii_case("nan")).then(|| Linear::unknown(name));
        }
        let number = Exact(self.take(|symbol| symbol.is_ascii_digit() || symbol == '.').parse().ok()?);
        Some(constant(if self.skip('%') { number / Exact(100.0) } else { number }.0))
    }
}
