//! The table as CSV, with a line for each version of each student's code.

use itertools::Itertools;
use serde_variant::to_variant_name;

use super::rows::{CodeCell, CodeRow, JudgedVersion};
use super::table::{BugGroup, CodeTableRow};
use crate::classroom::spreadsheet::{self, Cell};

type Line<'t> = (&'t CodeTableRow, Option<&'t CodeRow>, Option<&'t JudgedVersion>);

/// A column's heading, and its cell for a version.
type Column<'t> = (String, CellOf<'t, JudgedVersion>);
type CellOf<'t, Whole> = Box<dyn Fn(&Whole) -> Option<Cell> + 't>;

fn word(value: &impl serde::Serialize) -> &'static str {
    to_variant_name(value).unwrap_or_default()
}

pub fn write<'t>(rows: impl Iterator<Item = (&'t CodeTableRow, Option<&'t CodeRow>)>, groups: &[BugGroup]) -> String {
    let lines: Vec<Line> = rows
        .flat_map(|(row, result)| {
            let versions = result.iter().flat_map(|result| &result.versions).map(Some).pad_using(1, |_| None);
            versions.map(|version| (row, result, version)).collect_vec()
        })
        .collect();
    let columns = columns(&lines.iter().filter_map(|line| line.2).collect_vec(), groups);
    let own = columns.iter().map(|(heading, _)| &**heading);
    let headings = ["submission", "id", "name", "status", "file"].into_iter().chain(own).chain(["notes"]);
    let cells = |&(row, result, version): &Line| {
        let file = version.map_or("", |version| &version.path);
        let first = [&row.who.label, &row.who.id, &row.who.name, word(&row.status), file].map(Cell::from);
        let own = columns.iter().map(|(_, cell)| version.and_then(cell).unwrap_or_else(|| "".into()));
        first.into_iter().chain(own).chain([notes(row, result, version).into()]).collect()
    };
    spreadsheet::write([headings.map(Cell::from).collect()].into_iter().chain(lines.iter().map(cells)))
}

/// A search and a question have columns if any version has them.
fn columns<'t>(versions: &[&'t JudgedVersion], groups: &'t [BugGroup]) -> Vec<Column<'t>> {
    let mut columns: Vec<Column> = Vec::new();
    if let Some(score) = versions.iter().find_map(|version| version.score.as_ref()) {
        for (index, question) in score.questions.iter().enumerate() {
            let points =
                move |version: &JudgedVersion| Some(version.score.as_ref()?.questions.get(index)?.points?.into());
            columns.push((format!("{} (of {})", question.name, question.most), Box::new(points)));
        }
        columns.push((format!("score (of {})", score.most), Box::new(|own| Some(own.score.as_ref()?.points?.into()))));
        columns.push(("full marks with a bug".into(), Box::new(|own| own.has_hidden_bug.then(|| "yes".into()))));
    }
    let searches = versions.iter().flat_map(|version| &version.cells).filter(|cell| cell.is_search);
    for class in searches.map(|cell| &cell.name).unique() {
        let group = move |cell: &CodeCell| {
            groups.iter().position(|own| cell.bug.as_ref().is_some_and(|bug| bug.key == own.key))
        };
        let parts: [(&str, CellOf<CodeCell>); 5] = [
            ("", Box::new(|cell| Some(word(&cell.verdict).into()))),
            (" wrong on", Box::new(|cell| (cell.trees > 0).then(|| cell.wrong_on.into()))),
            (" trees", Box::new(|cell| (cell.trees > 0).then(|| cell.trees.into()))),
            (" bug", Box::new(|cell| Some(cell.bug.as_ref()?.name.clone().into()))),
            (" group", Box::new(move |cell| Some((group(cell)? + 1).into()))),
        ];
        for (heading, part) in parts {
            let cell = move |version: &JudgedVersion| part(version.cells.iter().find(|cell| cell.name == *class)?);
            columns.push((format!("{class}{heading}"), Box::new(cell)));
        }
    }
    let functions = |version: &JudgedVersion| {
        let functions = version.cells.iter().filter(|cell| !cell.is_search);
        Some(functions.map(|cell| format!("{} {}", cell.name, word(&cell.verdict))).join("; ").into())
    };
    columns.push(("functions".into(), Box::new(functions)));
    columns
}

fn notes(row: &CodeTableRow, result: Option<&CodeRow>, version: Option<&JudgedVersion>) -> String {
    let remark = row.who.remark.iter().map(|remark| remark.facts.word()).chain(row.who.late.then_some("late"));
    let problems =
        result.iter().flat_map(|result| &result.problems).map(|own| format!("{}: {}", own.path, own.why.english));
    let reasons =
        version.iter().flat_map(|version| version.cells.iter().flat_map(|cell| &cell.reason).chain(&version.notes));
    let questions = version.iter().flat_map(|version| &version.score).flat_map(|score| &score.questions);
    let unscored = questions.filter_map(|own| Some(format!("{} has no score: {}", own.name, own.why?)));
    remark
        .map(String::from)
        .chain(problems)
        .chain(reasons.map(|own| own.english.clone()).unique())
        .chain(unscored)
        .join("; ")
}
