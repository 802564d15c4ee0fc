//! A student's answer to "for which x is this leaf pruned?", such as `x < 3`, `2 <= x < 5`, `(-inf, 3]` or `never`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use itertools::Itertools;
use serde::Serialize;
use tsify::Tsify;

use super::{Question, Solution, Span};
use crate::display::numerals::is_rounded_from;
use crate::games::tree::{plain, read_number};
use crate::number::exact::Exact;
use crate::number::spelling::Spelling;

/// Each sign with the outcomes that it allows. A sign comes before any that it starts with.
const SIGNS: [(&str, &[Ordering]); 23] = [
    ("小于等于", &[Less, Equal]),
    ("大于等于", &[Greater, Equal]),
    ("不大于", &[Less, Equal]),
    ("不小于", &[Greater, Equal]),
    ("不等于", &[Less, Greater]),
    ("小于", &[Less]),
    ("大于", &[Greater]),
    ("等于", &[Equal]),
    ("<=", &[Less, Equal]),
    ("=<", &[Less, Equal]),
    ("≤", &[Less, Equal]),
    ("⩽", &[Less, Equal]),
    ("≦", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("≥", &[Greater, Equal]),
    ("⩾", &[Greater, Equal]),
    ("≧", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("≠", &[Less, Greater]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];
const NEVER: [&str; 7] = ["never", "none", "∅", "从不", "永不", "无", "不存在"];
const ALWAYS: [&str; 6] = ["always", "all", "any", "总是", "任意", "所有"];
const OR: [&str; 5] = [" or ", "或", "∪", "||", " u "];
const AND: [&str; 3] = [" and ", "且", "&&"];

/// How the unknown must compare with a number.
struct Condition {
    outcomes: Vec<Ordering>,
    number: f64,
}

/// It holds when all the conditions of any one clause do.
struct Answer(Vec<Vec<Condition>>);

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Judgement {
    Right,
    Unreadable,
    /// At this value, as it would be typed, the search does otherwise than the answer says.
    WrongAt {
        value: String,
        happens: bool,
    },
}

fn split_at_any(text: &str, separators: &[&str]) -> Vec<String> {
    let marked = separators.iter().fold(text.to_string(), |text, separator| text.replace(separator, "\n"));
    marked.split('\n').map(|part| part.trim().into()).collect()
}

/// `(2, 5]`, or `x in (2, 5]`.
fn interval(text: &str, unknown: &str) -> Option<Vec<Condition>> {
    let text =
        text.strip_prefix(unknown).map_or(text, |rest| rest.trim_start_matches([' ', '∈']).trim_start_matches("in "));
    let (from, to) = text.trim().strip_prefix(['(', '['])?.strip_suffix([')', ']'])?.split_once(',')?;
    let end = |number: &str, inside, is_closed: bool| {
        let outcomes = [inside].into_iter().chain(is_closed.then_some(Equal)).collect();
        Some(Condition { outcomes, number: read_number(number)? })
    };
    Some(vec![end(from, Greater, text.contains('['))?, end(to, Less, text.ends_with(']'))?])
}

/// `x < 3`, `3 > x`, `< 3` or `2 <= x < 5`.
fn chain(text: &str, unknown: &str) -> Option<Vec<Condition>> {
    let first_sign = |text: &str| {
        let found = SIGNS.iter().filter_map(|&(sign, outcomes)| Some((text.find(sign)?, sign.len(), outcomes)));
        found.min_by_key(|&(start, ..)| start)
    };
    let is_the_unknown = |operand: &str| operand.trim().trim_start_matches('?') == unknown || operand.trim().is_empty();
    let mut conditions = Vec::new();
    let mut rest = text;
    while let Some((start, length, outcomes)) = first_sign(rest) {
        let left = &rest[..start];
        rest = &rest[start + length..];
        let right = &rest[..first_sign(rest).map_or(rest.len(), |(start, ..)| start)];
        conditions.push(match (is_the_unknown(left), is_the_unknown(right)) {
            (true, false) => Condition { outcomes: outcomes.into(), number: read_number(right)? },
            (false, true) => {
                Condition { outcomes: outcomes.iter().map(|way| way.reverse()).collect(), number: read_number(left)? }
            }
            _ => return None,
        });
    }
    (!conditions.is_empty()).then_some(conditions)
}

impl Answer {
    fn read(text: &str, unknown: &str) -> Option<Answer> {
        let text = text.chars().filter(|&symbol| symbol != '≈').map(plain).collect::<String>().to_lowercase();
        let unknown = &unknown.to_lowercase();
        if NEVER.contains(&text.trim()) {
            return Some(Answer(Vec::new()));
        }
        if ALWAYS.contains(&text.trim()) {
            return Some(Answer(vec![Vec::new()]));
        }
        let clause = |text: &String| {
            let parts = split_at_any(text, &AND).into_iter();
            let conditions = parts.map(|part| interval(&part, unknown).or_else(|| chain(&part, unknown)));
            Some(conditions.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
        };
        split_at_any(&text, &OR).iter().map(clause).collect::<Option<_>>().map(Answer)
    }

    /// Takes a number for the end that it was rounded from.
    fn round_to(&mut self, ends: &[f64]) {
        for Condition { number, .. } in
            self.0.iter_mut().flatten().filter(|condition| !ends.contains(&condition.number))
        {
            *number = ends.iter().copied().find(|&end| is_rounded_from(*number, end)).unwrap_or(*number);
        }
    }

    fn holds_at(&self, value: f64) -> bool {
        let is_met = |condition: &Condition| {
            value.partial_cmp(&condition.number).is_some_and(|outcome| condition.outcomes.contains(&outcome))
        };
        self.0.iter().any(|clause| clause.iter().all(is_met))
    }
}

/// Whether typed text names values of the unknown at all.
pub fn is_a_range(text: &str, unknown: &str) -> bool {
    Answer::read(text, unknown).is_some()
}

/// A value inside each stretch between the `ends`, and then the ends themselves. An answer that is wrong for a whole
/// stretch has more wrong with it than an end that is open or closed.
fn samples(ends: &[f64]) -> Vec<f64> {
    let ends: Vec<f64> = ends.iter().copied().filter(|end| end.is_finite()).sorted_by(f64::total_cmp).dedup().collect();
    let (Some(first), Some(last)) = (ends.first(), ends.last()) else { return vec![0.0] };
    let inside = |pair: &[f64]| {
        let whole = pair[0].floor() + 1.0;
        if whole < pair[1] { whole } else { ((Exact(pair[0]) + Exact(pair[1])) / Exact(2.0)).0 }
    };
    let outside = [first.ceil() - 1.0, last.floor() + 1.0];
    ends.windows(2).map(inside).chain(outside).chain(ends.iter().copied()).collect()
}

/// A plain value, away from the ends if there is room.
pub(super) fn example_in(span: Span) -> f64 {
    samples(&[span.from, span.to]).into_iter().find(|&value| span.contains(value)).unwrap_or(span.from)
}

impl Solution {
    /// Whether `text` names just the values for which the answer is yes. Values that the unknown cannot
    /// take do not count.
    pub fn judge(&self, question: &Question, text: &str, spelling: &Spelling) -> Judgement {
        let Some(mut answer) = Answer::read(text, &self.unknown) else { return Judgement::Unreadable };
        let lifetime = self.answers_along(question);
        let mut ends: Vec<f64> = lifetime.iter().flat_map(|(span, _)| [span.from, span.to]).collect();
        answer.round_to(&ends);
        ends.extend(answer.0.iter().flatten().map(|condition| condition.number));
        let fault = samples(&ends).into_iter().find_map(|value| {
            let &(_, happens) = lifetime.iter().find(|(span, _)| span.contains(value))?;
            (happens != answer.holds_at(value)).then(|| Judgement::WrongAt { value: spelling.typed(value), happens })
        });
        fault.unwrap_or(Judgement::Right)
    }
}
