//! A question and its answer in English, for the command. The page words them itself.

use std::fmt::{Display, Formatter, Result};

use itertools::Itertools;

use super::{QuizAnswer, QuizQuestion, ValueOf};
use crate::solve::{AnswerSet, QuestionKind};
use crate::story::MoveName;

fn named(name: &MoveName) -> String {
    name.name.clone().unwrap_or_else(|| format!("move {}", name.number))
}

fn verb(asks: QuestionKind) -> &'static str {
    if asks == QuestionKind::Pruned { "pruned" } else { "chosen" }
}

impl Display for QuizQuestion {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(match self {
            QuizQuestion::Move { .. } => "Which move does the search choose?",
            QuizQuestion::Value { of: ValueOf::Root, .. } => "What is the root’s value?",
            QuizQuestion::Value { of: ValueOf::Node, .. } => "What value does the marked node return?",
            QuizQuestion::Value { .. } => "What share of its simulations does the chosen move win?",
            QuizQuestion::Pruned => "Which leaves does alpha-beta never look at?",
            QuizQuestion::Window => "What are α and β when the search arrives at the marked node?",
            QuizQuestion::Range { unknown, asks } => {
                return write!(out, "For which {unknown} is the marked node {}?", verb(*asks));
            }
            QuizQuestion::Choice { has_several: true } => "Which of these are right?",
            QuizQuestion::Choice { .. } => "Which of these is right?",
        })
    }
}

impl Display for QuizAnswer {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            QuizAnswer::Move { chosen, ties, value } => {
                write!(out, "It chooses {}", named(chosen))?;
                value.iter().try_for_each(|value| write!(out, ", which is worth {value}"))?;
                if ties.is_empty() {
                    out.write_str(".")
                } else {
                    write!(out, ". Just as good: {}.", ties.iter().map(named).join(", "))
                }
            }
            QuizAnswer::Value { value, bound: Some(bound), .. } => {
                write!(out, "It returns {value}. Its true value is only known to be {bound}.")
            }
            QuizAnswer::Value { of: ValueOf::Node, value, .. } => write!(out, "It returns {value}."),
            QuizAnswer::Value { of: ValueOf::Root, value, .. } => write!(out, "The root’s value is {value}."),
            QuizAnswer::Value { value, .. } => write!(out, "Its share of wins is {value}."),
            QuizAnswer::Pruned { leaves } if leaves.is_empty() => out.write_str("None: it looks at every leaf."),
            QuizAnswer::Pruned { leaves } => write!(out, "It never looks at {}.", leaves.join(", ")),
            QuizAnswer::Window { alpha, beta } => write!(out, "α = {alpha} and β = {beta}."),
            QuizAnswer::Range { unknown, asks, values } => match values {
                AnswerSet::When { ranges } => write!(out, "It is {} when {}.", verb(*asks), ranges.join(" or ")),
                AnswerSet::Never => write!(out, "It is never {}, whatever {unknown} is.", verb(*asks)),
                AnswerSet::Always => write!(out, "It is always {}, whatever {unknown} is.", verb(*asks)),
            },
            QuizAnswer::Choice { right } => {
                let label = if right.len() == 1 { "Choice" } else { "Choices" };
                write!(out, "{label} {}.", right.iter().map(|index| index + 1).join(", "))
            }
        }
    }
}
