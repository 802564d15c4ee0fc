//! The table of a class's submissions: who each row is, how it stands, and the groups of rows that share a bug.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;
use tsify::Tsify;

use super::rows::{CellBug, CellVerdict, CodeCell, CodeRow};
use super::{Sentence, csv};
use crate::classroom::{Identity, Roster, Sender, roll_call};
use crate::debug::bugs::BugExample;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeTable {
    /// One for each delivery in their order, and then those of the roster who sent nothing.
    pub rows: Vec<CodeTableRow>,
    /// The commonest first.
    pub groups: Vec<BugGroup>,
    /// How many rows have each status that occurs.
    pub totals: Vec<(CodeStatus, usize)>,
    /// How many rows have a class that is wrong though it has full marks.
    pub hidden_bugs: usize,
    pub csv: String,
}

#[derive(Serialize, Tsify)]
pub struct CodeTableRow {
    pub who: Identity,
    pub delivery: Option<usize>,
    pub status: CodeStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CodeStatus {
    Right,
    /// The file has only evaluation functions, and none of them crashes.
    Runs,
    Wrong,
    Unjudged,
    /// A search is not written yet, and the others are right.
    Unfinished,
    /// More than one file may be the submission.
    Versions,
    NoCode,
    Missing,
    /// The run was stopped before this row, or has yet to come to it.
    Waiting,
}

#[derive(Serialize, Tsify)]
pub struct BugGroup {
    /// That of its members' cells.
    pub key: String,
    pub name: String,
    #[tsify(type = "Worded<BugCause>")]
    pub cause: Sentence,
    /// The classes in which it was seen.
    pub classes: Vec<String>,
    /// A student counts once, in however many classes and versions.
    pub count: usize,
    /// Their places among the rows.
    pub members: Vec<usize>,
    pub example: Option<BugExample>,
}

impl CodeRow {
    pub fn status(&self) -> CodeStatus {
        match &self.versions[..] {
            [] => CodeStatus::NoCode,
            [only] if self.problems.is_empty() => match only.verdict {
                CellVerdict::Right => CodeStatus::Right,
                CellVerdict::Runs | CellVerdict::Doubtful => CodeStatus::Runs,
                CellVerdict::Unwritten => CodeStatus::Unfinished,
                CellVerdict::Unjudged => CodeStatus::Unjudged,
                CellVerdict::Wrong => CodeStatus::Wrong,
            },
            _ => CodeStatus::Versions,
        }
    }
}

impl CodeTable {
    /// `results` has an entry for each sender, which is none until their delivery has been judged.
    pub fn new(senders: &[Sender], results: &[Option<CodeRow>], roster: Option<&Roster>) -> CodeTable {
        let called = roll_call(senders, roster);
        let result = |index: usize| results.get(index).and_then(Option::as_ref);
        let sent = called.senders.into_iter().enumerate().map(|(index, who)| CodeTableRow {
            who,
            delivery: Some(index),
            status: result(index).map_or(CodeStatus::Waiting, CodeRow::status),
        });
        let missing =
            called.missing.into_iter().map(|who| CodeTableRow { who, delivery: None, status: CodeStatus::Missing });
        let rows = sent.chain(missing).collect_vec();
        let groups = groups(results);
        let statuses = rows.iter().map(|row| row.status).sorted().dedup_with_count();
        let has_hidden_bug = |row: &&CodeRow| row.versions.iter().any(|version| version.has_hidden_bug);
        CodeTable {
            totals: statuses.map(|(count, status)| (status, count)).collect(),
            hidden_bugs: results.iter().flatten().filter(has_hidden_bug).count(),
            csv: csv::write(rows.iter().map(|row| (row, row.delivery.and_then(result))), &groups),
            rows,
            groups,
        }
    }
}

type Member<'r> = (usize, &'r CodeCell, &'r CellBug);

fn groups(results: &[Option<CodeRow>]) -> Vec<BugGroup> {
    let members = results.iter().enumerate().flat_map(|(index, row)| {
        let cells = row.iter().flat_map(|row| &row.versions).flat_map(|version| &version.cells);
        cells.filter_map(move |cell| Some((index, cell, cell.bug.as_ref()?)))
    });
    let by_key = members.into_group_map_by(|(_, _, bug)| &bug.key).into_values();
    let groups = by_key.filter_map(|members| group(&members));
    groups
        .sorted_by_key(|group| (Reverse(group.count), group.members.clone(), group.name.clone(), group.key.clone()))
        .collect()
}

fn group(members: &[Member]) -> Option<BugGroup> {
    // A tree comes before a turn in a maze.
    let size = |example: &BugExample| (!example.source.contains("GraphGameTreeTest"), example.source.len());
    let (_, _, smallest) =
        members.iter().min_by_key(|(_, _, bug)| (bug.example.is_none(), bug.example.as_ref().map(size)))?;
    let rows = members.iter().map(|&(index, ..)| index).dedup().collect_vec();
    Some(BugGroup {
        key: smallest.key.clone(),
        name: smallest.name.clone(),
        cause: smallest.cause.clone(),
        classes: members.iter().map(|(_, cell, _)| cell.name.clone()).unique().collect(),
        count: rows.len(),
        members: rows,
        example: smallest.example.clone(),
    })
}
