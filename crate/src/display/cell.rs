//! Text in a spreadsheet's cell.

/// A spreadsheet would run a text that starts like a formula, unless an apostrophe comes first.
pub fn as_text(text: &str) -> String {
    let is_a_formula = text.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']);
    format!("{}{text}", if is_a_formula { "'" } else { "" })
}
