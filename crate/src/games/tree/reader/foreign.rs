//! Ways to write a tree that are not read, so that a refusal can name them.

use std::collections::HashSet;

use crate::games::tree::characters::{ends_line, plain};
use crate::problem::{At, Form, Place, Problem, TreeError};

/// Names the form of a text that has failed to read.
pub fn refusal(text: &str) -> Option<Problem> {
    let lines = || {
        let uncommented = text.split(ends_line).map(|line| line.split('#').next().unwrap_or_default());
        uncommented.filter(|line| !line.trim().is_empty())
    };
    let has = |needle: &str| lines().any(|line| line.contains(needle));
    let first = lines().next()?;
    let opening = first.trim_start();
    let has_dotted_label =
        || lines().any(|line| line.split("[.").skip(1).any(|label| label.starts_with(char::is_alphabetic)));
    let form = if has("digraph") || (opening.starts_with("graph") && has("--") && has("{")) {
        Form::Dot
    } else if ["graph ", "flowchart"].iter().any(|word| opening.starts_with(word)) && has("--") {
        Form::Mermaid
    } else if has("\\Tree") || has_dotted_label() {
        Form::Qtree
    } else if has("\\begin") || has("\\node") {
        Form::Latex
    } else if opening.starts_with('<') {
        Form::Xml
    } else if has("->") || has("→") {
        Form::Arrows
    } else if lines().skip(1).any(is_drawn_branches) {
        Form::Drawing
    } else if has_parent_rows(lines()) {
        Form::ParentRows
    } else if is_outline(&lines().collect::<Vec<_>>()) {
        Form::Outline
    } else {
        return None;
    };
    let byte = opening.as_ptr() as usize - text.as_ptr() as usize;
    Some(TreeError::OtherForm { form }.at(Place::of(text, byte)))
}

/// A line such as `/   \` joins the nodes above it to those below.
fn is_drawn_branches(line: &str) -> bool {
    line.contains(['/', '\\']) && line.chars().all(|symbol| symbol.is_whitespace() || "/\\|_-".contains(symbol))
}

/// Finds a heading or a key `parent`, or else rows whose second cell is the first cell of an earlier row.
fn has_parent_rows<'t>(lines: impl Iterator<Item = &'t str>) -> bool {
    let mut ids = HashSet::new();
    let mut children = 0;
    for line in lines {
        let cells = line.split(|symbol: char| !symbol.is_alphanumeric()).filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = cells.take(10).collect();
        let has = |word: &str| cells.iter().any(|cell| cell.to_lowercase().starts_with(word));
        if has("parent") && (has("id") || has("node") || has("name")) && !has("children") {
            return true;
        }
        children += usize::from(
            cells.get(1).is_some_and(|parent| parent.starts_with(char::is_alphabetic) && ids.contains(parent))
                && !line.contains([':', '=', '[']),
        );
        ids.extend(cells.first().copied());
    }
    children >= 2 && children + 2 >= ids.len()
}

/// Finds lines at several indents, or with bullets or branches drawn before them, and no list that holds them.
fn is_outline(lines: &[&str]) -> bool {
    let indent = |line: &&str| line.len() - line.trim_start().len();
    let is_drawn = |line: &&str| {
        ["- ", "* ", "•", "├", "└", "│", "|", "+-"].iter().any(|bullet| line.trim_start().starts_with(bullet))
    };
    let has_lists = lines.iter().any(|line| line.contains(|symbol| matches!(plain(symbol), '[' | '{' | ',')));
    let has_settings =
        lines.first().is_some_and(|line| line.contains('=') || line.trim_start().starts_with(['(', '\'']));
    let is_stepped = lines.iter().any(|line| indent(line) != indent(&lines[0]));
    let is_call = lines.first().is_some_and(|line| line.matches('(').count() != line.matches(')').count());
    lines.len() > 1 && !has_lists && !has_settings && !is_call && (is_stepped || lines.iter().any(is_drawn))
}
