//! Reads a formula, by recursive descent.

use std::ops::Range;

use strum::VariantNames;

use super::{Expression, Feature, Formula, Operator, PRESETS};
use crate::limits;
use crate::problem::{At, Limited, Place, Problem, Result, SyntaxError, excerpt};

/// The operators by precedence, loosest first, each with its spellings (longer ones first).
const LEVELS: [&[(&str, Operator)]; 5] = {
    use Operator::*;
    [
        &[("or", Or)],
        &[("and", And)],
        &[
            ("<=", AtMost),
            ("≤", AtMost),
            (">=", AtLeast),
            ("≥", AtLeast),
            ("==", Equal),
            ("!=", Unequal),
            ("<", Less),
            (">", Greater),
        ],
        &[("+", Add), ("-", Subtract), ("−", Subtract)],
        &[("*", Multiply), ("×", Multiply), ("/", Divide)],
    ]
};
const COMPARISONS: usize = 2;
const SUMS: usize = 3;

const FUNCTIONS: [(&str, &str); 5] = [
    ("if", "if(condition, then, otherwise)"),
    ("min", "min(a, b, …)"),
    ("max", "max(a, b, …)"),
    ("abs", "abs(x)"),
    ("floor", "floor(x)"),
];

pub fn parse(text: &str) -> Result<Formula> {
    if text.chars().count() > limits::FORMULA_CHARACTERS {
        return Err(Limited::FormulaLength.exceeded().into());
    }
    let mut parser = Parser { text, at: 0, depth: 0, terms: Vec::new(), numbers: Vec::new(), features: Vec::new() };
    let root = parser.level(0)?;
    if !parser.rest().is_empty() {
        return Err(parser.unexpected());
    }
    let Parser { mut terms, numbers, features, .. } = parser;
    let is_sum = matches!(&root, Expression::Chain(_, rest) if matches!(rest[0].0, Operator::Add | Operator::Subtract));
    terms.retain(|_| is_sum);
    let ghost_features = features.iter().copied().filter(|feature| feature.is_of_ghosts()).collect();
    Ok(Formula { text: text.into(), root, terms, numbers, features, ghost_features })
}

struct Parser<'t> {
    text: &'t str,
    at: usize,
    depth: usize,
    terms: Vec<Range<usize>>,
    numbers: Vec<Range<usize>>,
    features: Vec<Feature>,
}

fn is_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

impl<'t> Parser<'t> {
    /// What follows, past spaces and comments.
    fn rest(&self) -> &'t str {
        let mut rest = self.text[self.at..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, below)| below.trim_start());
        }
        rest
    }

    fn next_byte(&self) -> usize {
        self.text.len() - self.rest().len()
    }

    fn fail(&self, cause: impl At, byte: usize) -> Problem {
        cause.at(Place::of(self.text, byte))
    }

    fn unexpected(&self) -> Problem {
        let word =
            self.rest().split(|symbol| !is_word(symbol)).next().filter(|word| !word.is_empty()).map(String::from);
        let found = word.or(self.rest().chars().next().map(String::from));
        self.fail(found.map_or(SyntaxError::EndsEarly, |found| SyntaxError::unexpected(&found)), self.next_byte())
    }

    fn take(&mut self, spellings: &[&str]) -> bool {
        let found = spellings.iter().find_map(|spelling| {
            let after = self.rest().strip_prefix(spelling)?;
            (!(spelling.ends_with(is_word) && after.starts_with(is_word))).then_some(after)
        });
        found.inspect(|after| self.at = self.text.len() - after.len()).is_some()
    }

    fn level(&mut self, level: usize) -> Result<Expression> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut start = self.next_byte();
        let first = self.level(level + 1)?;
        let (mut rest, mut terms) = (Vec::new(), Vec::new());
        loop {
            terms.push(start..self.at);
            start = self.next_byte();
            let Some(&(_, operator)) = operators.iter().find(|(spelling, _)| self.take(&[spelling])) else { break };
            rest.push((operator, self.level(level + 1)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        if level == SUMS {
            // The outermost sum is the last to finish.
            self.terms = terms;
        }
        Ok(if level == COMPARISONS { Expression::Comparison } else { Expression::Chain }(Box::new(first), rest))
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::FORMULA_DEPTH {
            return Err(self.fail(Limited::FormulaDepth.exceeded(), self.at));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    fn operand(&mut self) -> Result<Expression> {
        let (start, rest) = (self.next_byte(), self.rest());
        if self.take(&["-", "−"]) {
            return Ok(Expression::Unary(|value| -value, Box::new(self.nested(Self::operand)?)));
        }
        if self.take(&["+"]) {
            return self.nested(Self::operand);
        }
        if self.take(&["inf", "∞"]) {
            return Ok(Expression::Number(f64::INFINITY));
        }
        if self.take(&["(", "（"]) {
            let inner = self.nested(|parser| parser.level(0))?;
            return self.close(start).map(|()| inner);
        }
        if rest.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            return self.number(start, rest);
        }
        let name = rest.split(|symbol| !is_word(symbol)).next().unwrap_or_default();
        if name.is_empty() {
            return Err(self.unexpected());
        }
        self.at = start + name.len();
        if let Ok(feature) = name.parse::<Feature>() {
            if !self.features.contains(&feature) {
                self.features.push(feature);
            }
            return Ok(Expression::Feature(feature));
        }
        self.call(name, start)
    }

    fn number(&mut self, start: usize, rest: &str) -> Result<Expression> {
        let continues = |&(offset, symbol): &(usize, char)| {
            is_word(symbol) || symbol == '.' || (matches!(symbol, '+' | '-') && rest[..offset].ends_with(['e', 'E']))
        };
        let digits =
            &rest[..rest.char_indices().find(|next| !continues(next)).map_or(rest.len(), |(offset, _)| offset)];
        let number =
            digits.parse().map_err(|_| self.fail(SyntaxError::NotANumber { found: excerpt(digits) }, start))?;
        self.at = start + digits.len();
        self.numbers.push(start..self.at);
        Ok(Expression::Number(number))
    }

    fn close(&mut self, opener: usize) -> Result<()> {
        match self.take(&[")", "）"]) {
            true => Ok(()),
            false if self.rest().is_empty() => Err(self.fail(SyntaxError::Unclosed { opener: "(".into() }, opener)),
            false => Err(self.unexpected()),
        }
    }

    fn call(&mut self, name: &str, start: usize) -> Result<Expression> {
        let Some((_, usage)) = FUNCTIONS.into_iter().find(|(known, _)| *known == name) else {
            let presets = PRESETS.iter().map(|(name, _)| *name).filter(|_| self.text.trim() == name);
            let known = Feature::VARIANTS.iter().copied().chain(FUNCTIONS.map(|(name, _)| name)).chain(presets);
            return Err(self.fail(SyntaxError::unknown(name, known), start));
        };
        let opener = self.next_byte();
        let mut arguments = Vec::new();
        if self.take(&["(", "（"]) {
            while arguments.is_empty() || self.take(&[",", "，"]) {
                arguments.push(self.nested(|parser| parser.level(0))?);
            }
            self.close(opener)?;
        }
        let wrong = || self.fail(SyntaxError::WrongArguments { name: name.into(), usage: usage.into() }, start);
        match (name, arguments.len()) {
            ("if", _) => arguments.try_into().map(Expression::If).map_err(|_| wrong()),
            ("abs", 1) => Ok(Expression::Unary(f64::abs, Box::new(arguments.remove(0)))),
            ("floor", 1) => Ok(Expression::Unary(f64::floor, Box::new(arguments.remove(0)))),
            ("min" | "max", 2..) => {
                let (first, operator) =
                    (arguments.remove(0), if name == "min" { Operator::Min } else { Operator::Max });
                Ok(Expression::Chain(Box::new(first), arguments.into_iter().map(|next| (operator, next)).collect()))
            }
            _ => Err(wrong()),
        }
    }
}
