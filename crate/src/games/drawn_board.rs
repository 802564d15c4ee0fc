//! Reads a position of tic-tac-toe that is drawn with `|`, or written as a list of rows.

use super::tree::plain;

/// The nine cells, row by row, as `X`, `O` and `.`.
pub fn cells(text: &str) -> Option<String> {
    // No board takes more room than this, and a tree may take megabytes.
    if text.len() > 2_000 {
        return None;
    }
    let plain_line = |line: &str| line.chars().take_while(|&symbol| symbol != '#').map(plain).collect::<String>();
    let lines: Vec<String> = text.lines().map(plain_line).collect();
    drawn(&lines).or_else(|| listed(&lines.join(" "))).filter(|cells| cells.len() == 9)
}

fn cell(text: &str) -> Option<char> {
    match &*text.to_uppercase() {
        "X" | "*" => Some('X'),
        "O" | "○" => Some('O'),
        "" | "." | "-" | "_" | "NONE" | "NULL" | "EMPTY" => Some('.'),
        _ => None,
    }
}

fn drawn(lines: &[String]) -> Option<String> {
    const BARS: [char; 2] = ['|', '│'];
    let is_rule = |line: &str| line.contains("--") || line.contains(['+', '=', '─']);
    let rows: Vec<&String> = lines.iter().filter(|line| line.contains(BARS) && !is_rule(line)).collect();
    // Five rows have a rule such as `-|-|-` between each two.
    let step =
        if rows.len() == 5 && [1, 3].iter().all(|&row| !rows[row].contains(char::is_alphanumeric)) { 2 } else { 1 };
    let mut cells = String::new();
    for row in rows.into_iter().step_by(step) {
        let parts: Vec<&str> = row.split(BARS).map(|part| part.trim().trim_matches('_')).collect();
        let (&[left, middle, right] | &["", left, middle, right, ""]) = &parts[..] else { return None };
        for part in [left, middle, right] {
            // An empty cell may show the number that takes it.
            cells.push(if part.parse() == Ok(cells.len() + 1) { '.' } else { cell(part)? });
        }
    }
    (!cells.is_empty()).then_some(cells)
}

fn listed(text: &str) -> Option<String> {
    let list = text.split_once('=').map_or(text, |(_, list)| list).trim().trim_end_matches(';');
    let rows = list.strip_prefix(['[', '('])?.split([']', ')']).map(|row| row.trim_matches([' ', '\t', ',', '[', '(']));
    let row_of = |row: &str| {
        let cells: String =
            row.split(',').map(|part| cell(part.trim().trim_matches(['"', '\'']).trim())).collect::<Option<_>>()?;
        matches!(cells.len(), 3 | 9).then_some(cells)
    };
    rows.filter(|row| !row.is_empty()).map(row_of).collect()
}
