//! “For which x is this pruned?”, and “for which x is this move chosen?”

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::answer::example_in;
use super::{Solution, Span};
use crate::history::Path;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Question {
    pub path: Vec<u32>,
    pub asks: QuestionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QuestionKind {
    Pruned,
    /// Only a move of the root is.
    Chosen,
}

/// The values of the unknown for which something happens.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum AnswerSet {
    Never,
    Always,
    /// Any one of these, such as `x < 3`.
    When {
        ranges: Vec<String>,
    },
}

impl Question {
    pub fn pruned(path: &[u32]) -> Question {
        Question { path: path.into(), asks: QuestionKind::Pruned }
    }

    fn chosen(index: u32) -> Question {
        Question { path: vec![index], asks: QuestionKind::Chosen }
    }
}

impl Solution {
    /// The stretches in which the answer is yes, and those in which it is no, in turn.
    pub(super) fn answers_along(&self, Question { path, asks }: &Question) -> Vec<(Span, bool)> {
        self.stretches(|piece| match asks {
            QuestionKind::Pruned => piece.outcome.prunes(path),
            QuestionKind::Chosen => piece.outcome.choice == path.first().copied(),
        })
    }

    pub fn answer(&self, question: &Question) -> AnswerSet {
        match self.answers_along(question)[..] {
            [(_, true)] => AnswerSet::Always,
            [(_, false)] => AnswerSet::Never,
            ref stretches => {
                let spans = stretches.iter().filter(|(_, happens)| *happens);
                AnswerSet::When { ranges: spans.map(|&(span, _)| self.written(span)).collect() }
            }
        }
    }

    /// A value for which the answer is yes.
    pub fn example(&self, question: &Question) -> Option<f64> {
        let (span, _) = self.answers_along(question).into_iter().find(|(_, happens)| *happens)?;
        Some(example_in(span))
    }

    /// A value for which it is no.
    pub fn counterexample(&self, question: &Question) -> Option<f64> {
        let (span, _) = self.answers_along(question).into_iter().find(|(_, happens)| !happens)?;
        Some(example_in(span))
    }

    fn is_in_doubt(&self, question: &Question) -> bool {
        self.answers_along(question).len() > 1
    }

    /// The first leaf that is pruned for some values and not for others.
    pub fn leaf_in_doubt(&self) -> Option<&Path> {
        self.leaves.iter().find(|leaf| self.is_in_doubt(&Question::pruned(leaf)))
    }

    /// About the `preferred` node if there is one, and otherwise about the first thing that the unknown decides.
    pub fn question(&self, preferred: Option<&[u32]>) -> Option<Question> {
        let mut choices =
            self.stretches_found.iter().filter_map(|piece| piece.outcome.choice).map(Question::chosen).peekable();
        let is_a_node = |path: &&[u32]| !path.is_empty() && self.leaves.iter().any(|leaf| leaf.starts_with(path));
        match preferred.filter(is_a_node) {
            Some(&[index]) if choices.peek().is_some() => Some(Question::chosen(index)),
            Some(path) => Some(Question::pruned(path)),
            None => match self.leaf_in_doubt() {
                Some(leaf) => Some(Question::pruned(leaf)),
                None => choices.find(|question| self.is_in_doubt(question)),
            },
        }
    }
}
