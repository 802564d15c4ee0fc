//! The commonest mistakes of a class. Each answer counts for its first mistake alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::MarkedHandIn;
use super::question::FirstMistake;
use crate::homework::{HandIn, id_key};
use crate::scene::saved::Scene;
use crate::teach::grade::SheetMistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MistakeKind {
    #[error("a wrong value")]
    Value,
    #[error("a wrong α or β")]
    Window,
    #[error("a missed cutoff")]
    MissedCut,
    #[error("too much is pruned")]
    WrongCut,
    #[error("a wrong move")]
    Move,
    #[error("a wrong range")]
    Range,
    #[error("a wrong choice")]
    Choices,
    #[error("an answer that cannot be read")]
    Unreadable,
    /// All that is written is right. This is nothing to teach again, so it has no group.
    #[error("not finished")]
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ClassMistake {
    /// A search with this mistake gives exactly the student's answer, to whichever question.
    #[error("{cause}")]
    Known { cause: SheetMistake },
    /// Questions are counted from 1.
    #[error("Question {question}: {kind}")]
    InQuestion { question: usize, kind: MistakeKind },
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct MistakeGroup {
    pub mistake: ClassMistake,
    /// One who handed in twice counts once.
    pub students: usize,
    /// Indices of hand-ins, or in a gradebook of rows.
    pub members: Vec<usize>,
    /// The right search of the smallest tree on which it was made, at the step that shows what is right.
    pub example: Option<Scene>,
    /// The question that the example is from, counted from 1.
    pub question: usize,
}

pub fn of(hand_ins: &[HandIn], marked: &[MarkedHandIn]) -> Vec<MistakeGroup> {
    let mut made: BTreeMap<ClassMistake, Vec<(usize, usize, &FirstMistake)>> = BTreeMap::new();
    for (member, MarkedHandIn { answers, .. }) in marked.iter().enumerate() {
        for (question, first) in
            (1..).zip(answers).filter_map(|(number, answer)| Some((number, answer.first_mistake.as_ref()?)))
        {
            let mistake = match (first.cause, first.kind) {
                (Some(cause), _) => ClassMistake::Known { cause },
                (None, MistakeKind::Unfinished) => continue,
                (None, kind) => ClassMistake::InQuestion { question, kind },
            };
            made.entry(mistake).or_default().push((member, question, first));
        }
    }
    let group = |(mistake, made): (ClassMistake, Vec<(usize, usize, &FirstMistake)>)| {
        let members = made.iter().map(|(member, ..)| *member).dedup().collect_vec();
        let smallest = made.iter().min_by_key(|(.., first)| first.size);
        MistakeGroup {
            mistake,
            students: members.iter().map(|&member| id_key(&hand_ins[member].student)).unique().count(),
            example: smallest.and_then(|(.., first)| first.example.clone()),
            question: smallest.map_or(0, |(_, question, _)| *question),
            members,
        }
    };
    made.into_iter().map(group).sorted_by_key(|group| Reverse(group.students)).collect()
}
