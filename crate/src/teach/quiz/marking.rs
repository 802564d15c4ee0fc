//! Marks a reader's response to a question.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::games::tree::read_number;
use crate::number::spelling::Spelling;
use crate::problem::excerpt;
use crate::search::{Interval, Window};
use crate::solve::answer::Judgement;
use crate::solve::{Question, Solution};
use crate::teach::grade::{is_an_answer, matches_number, matches_value, matches_values};

/// A share of wins is shown to two decimals.
const SHARE_TOLERANCE: f64 = 0.005 + 1e-9;

/// All that it takes to mark a question.
pub enum Key {
    /// `worths` has what the search knows of each move.
    Move {
        right: Vec<u32>,
        unsettled: Vec<u32>,
        worths: Vec<Option<String>>,
    },
    Value {
        returned: f64,
        known: Interval,
    },
    /// One for each player.
    Values(Vec<f64>),
    Share(f64),
    /// Each leaf's letter, and whether it is pruned.
    Leaves(Vec<(String, bool)>),
    Window(Window),
    Range {
        solution: Solution,
        question: Question,
        spelling: Arc<Spelling>,
    },
    Choices(Vec<u32>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct QuizResponse {
    /// The indices of a move, of leaves from the left, or of choices.
    pub picked: Vec<u32>,
    /// A value or a range.
    pub text: String,
    pub alpha: String,
    pub beta: String,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum QuizMark {
    Right,
    Blank,
    Unreadable {
        text: String,
    },
    /// The search chooses another move, and is too large to tell whether this one is as good.
    MayTie,
    WrongMove {
        worth: Option<String>,
    },
    WrongValue {
        is_too_high: Option<bool>,
    },
    /// The leaves that are picked though the search looks at them, and the number that are pruned and not picked.
    WrongLeaves {
        searched: Vec<String>,
        missed: usize,
    },
    WrongWindow {
        is_alpha_wrong: bool,
        is_beta_wrong: bool,
    },
    /// At this value, the search does otherwise than the response says.
    WrongRange {
        value: String,
        happens: bool,
    },
    /// How many are ticked though wrong, and how many are right and not ticked.
    WrongChoices {
        wrong: usize,
        missed: usize,
    },
}

fn right_unless(is_wrong: bool, wrong: QuizMark) -> QuizMark {
    if is_wrong { wrong } else { QuizMark::Right }
}

fn unreadable(text: &str) -> QuizMark {
    if text.trim().is_empty() { QuizMark::Blank } else { QuizMark::Unreadable { text: excerpt(text.trim()) } }
}

pub fn number_in(text: &str) -> Option<f64> {
    read_number(text.trim().trim_start_matches('≈'))
}

/// A share of wins may be typed as a percentage.
pub fn share_in(text: &str) -> Option<f64> {
    let percentage = text.trim().strip_suffix(['%', '％']).and_then(number_in);
    percentage.map(|number| number / 100.0).or(number_in(text))
}

fn wrong_value(typed: Option<f64>, right: f64) -> QuizMark {
    QuizMark::WrongValue { is_too_high: typed.map(|typed| typed > right) }
}

pub fn mark(key: &Key, QuizResponse { picked, text, alpha, beta }: &QuizResponse) -> QuizMark {
    match key {
        Key::Move { right, unsettled, worths } => match picked[..] {
            [index] if right.contains(&index) => QuizMark::Right,
            [index] if unsettled.contains(&index) => QuizMark::MayTie,
            [index] => QuizMark::WrongMove { worth: worths.get(index as usize).cloned().flatten() },
            _ => QuizMark::Blank,
        },
        Key::Value { .. } if !is_an_answer(text, None) => unreadable(text),
        Key::Value { returned, known } => {
            right_unless(!matches_value(text, *returned, *known), wrong_value(number_in(text), *returned))
        }
        Key::Values(values) if !is_an_answer(text, Some(values.len() as u8)) => unreadable(text),
        Key::Values(values) => right_unless(!matches_values(text, values), QuizMark::WrongValue { is_too_high: None }),
        Key::Share(share) => {
            let Some(typed) = share_in(text) else { return unreadable(text) };
            right_unless((typed - share).abs() > SHARE_TOLERANCE, wrong_value(Some(typed), *share))
        }
        Key::Leaves(leaves) => {
            let misjudged = (0..).zip(leaves).filter(|(index, (_, is_pruned))| picked.contains(index) != *is_pruned);
            let (missed, searched): (Vec<_>, Vec<_>) = misjudged.map(|(_, leaf)| leaf).partition(|leaf| leaf.1);
            let searched: Vec<String> = searched.into_iter().map(|(letter, _)| letter.clone()).collect();
            let missed = missed.len();
            right_unless(missed + searched.len() > 0, QuizMark::WrongLeaves { searched, missed })
        }
        Key::Window(window) => {
            if let Some(text) = [alpha, beta].into_iter().find(|text| number_in(text).is_none()) {
                return unreadable(text);
            }
            let (is_alpha_wrong, is_beta_wrong) =
                (!matches_number(alpha, window.alpha), !matches_number(beta, window.beta));
            right_unless(is_alpha_wrong || is_beta_wrong, QuizMark::WrongWindow { is_alpha_wrong, is_beta_wrong })
        }
        Key::Range { solution, question, spelling } => match solution.judge(question, text, spelling) {
            Judgement::Right => QuizMark::Right,
            Judgement::Unreadable => unreadable(text),
            Judgement::WrongAt { value, happens } => QuizMark::WrongRange { value, happens },
        },
        Key::Choices(_) if picked.is_empty() => QuizMark::Blank,
        Key::Choices(right) => {
            let wrong = picked.iter().filter(|index| !right.contains(index)).count();
            let missed = right.iter().filter(|index| !picked.contains(index)).count();
            right_unless(wrong + missed > 0, QuizMark::WrongChoices { wrong, missed })
        }
    }
}
