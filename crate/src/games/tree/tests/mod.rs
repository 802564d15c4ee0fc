//! The reader and the writer.

mod courses;
mod exams;
mod sizes;
mod writing;

use serde::Serialize;

use super::{reader, writer};

fn code_of(facts: &impl Serialize) -> String {
    serde_json::to_value(facts).unwrap()["code"].as_str().unwrap().into()
}

/// The codes of a text's notes, with spaces between them.
fn notes(text: &str) -> String {
    let (_, notes) = reader::read(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    notes.iter().map(code_of).collect::<Vec<_>>().join(" ")
}

/// On one line, and with single quotes.
fn rewritten(text: &str) -> String {
    let (tree, _) = reader::read(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    writer::write(&tree).replace("\n ", " ").replace('\n', " ").replace('"', "'")
}

/// Each row has a text, the tree that it holds, and its notes.
fn check_readings(rows: &[(&str, &str, &str)]) {
    for &(text, tree, noted) in rows {
        assert_eq!((&*rewritten(text), &*notes(text)), (tree, noted), "{text}");
    }
}

/// Each row has a text, and some words of its refusal.
fn check_refusals(rows: &[(&str, &str)]) {
    for &(text, words) in rows {
        let said = reader::read(text).map_or_else(|problem| problem.to_string(), |(tree, _)| writer::write(&tree));
        assert!(said.contains(words), "{text}: {said}");
    }
}
