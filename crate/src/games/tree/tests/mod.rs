//! The reader and the writer.

mod ambiguities;
mod courses;
mod exams;
mod migration;
mod notations;
mod sizes;
mod writing;

use serde::Serialize;

use super::{Tree, reader, writer};

fn code_of(facts: &impl Serialize) -> String {
    serde_json::to_value(facts).unwrap()["code"].as_str().unwrap().into()
}

fn tree_in(text: &str) -> Tree {
    reader::read(text).unwrap_or_else(|problem| panic!("{text}: {problem}")).0
}

/// The codes of a text's notes, with spaces between them.
fn notes(text: &str) -> String {
    let (_, notes) = reader::read(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    notes.iter().map(code_of).collect::<Vec<_>>().join(" ")
}

/// The tree as the writer has it, on one line and with single quotes.
fn rewritten(text: &str) -> String {
    writer::write(&tree_in(text)).replace("\n ", " ").replace('\n', " ").replace('"', "'")
}

/// Checks every row of a table, and reports all that fail.
fn check_rows<Row>(rows: &[Row], fault: impl Fn(&Row) -> Option<String>) {
    let faults: Vec<String> = rows.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Each row has a text, the tree that it holds, and its notes.
fn check_readings(rows: &[(&str, &str, &str)]) {
    check_rows(rows, |&(text, tree, noted)| {
        let found = reader::read(text).map(|_| (rewritten(text), notes(text))).map_err(|problem| problem.to_string());
        (found != Ok((tree.into(), noted.into()))).then(|| format!("{text} gave {found:?}"))
    });
}

/// Each row has a text, and some words of its refusal.
fn check_refusals(rows: &[(&str, &str)]) {
    check_rows(rows, |&(text, words)| {
        let said = reader::read(text).map_or_else(|problem| problem.to_string(), |(tree, _)| writer::write(&tree));
        (!said.starts_with("line ") || !said.contains(words)).then(|| format!("{text} gave {said}"))
    });
}
