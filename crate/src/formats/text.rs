//! From bytes to clean text, and from text to the kind of thing that it holds.

use crate::limits;
use crate::problem::{Cause, Kind, Limited, Result};

pub const TICTACTOE: &str = "tictactoe";

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > limits::FILE_BYTES { Err(Cause::over(Limited::FileBytes, limits::FILE_BYTES).into()) } else { Ok(()) }
}

/// Bytes of another encoding become U+FFFD, which the readers accept in comments only.
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
    };
    clean(&match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    })
}

/// Drops the byte-order mark, DOS's end-of-file mark and Markdown's code fences, and makes every line end in LF.
pub fn clean(text: &str) -> Result<String> {
    check_size(text.len())?;
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    Ok(text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect())
}

pub fn kind_of(text: &str) -> Result<Kind> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let content = || lines().filter(|line| !line.starts_with('#'));
    let has_key = |keys: &[&str]| {
        lines()
            .filter_map(|line| line.split_once(':'))
            .any(|(key, rest)| keys.contains(&key.trim()) && rest.trim().starts_with('"'))
    };
    let rows_of = |wall| lines().filter(|line| line.starts_with(wall) || line.ends_with(wall)).count();
    let first = content().next().unwrap_or_default();
    let only_cells = || content().all(|line| line.chars().all(|cell| "%.oPG1234 ".contains(cell)));
    let bracketed = |line: &str| line.contains(['[', '(', '{', '=', '［', '（', '【', '｛', '＝']);

    Ok(if lines().next().is_none() {
        return Err(Cause::Empty.into());
    } else if first.starts_with('{') && text.contains("\"version\"") && text.contains("\"source\"") {
        Kind::Scene
    } else if has_key(&["class", "start_state", "pacmanParams"]) {
        Kind::Test
    } else if has_key(&["generated", "expanded", "optimalActions"]) {
        Kind::Solution
    } else if lines()
        .any(|line| line.contains("*** PASS") || line.contains("*** FAIL") || line.starts_with("Question q"))
    {
        Kind::Log
    } else if first.get(..TICTACTOE.len()).is_some_and(|word| word.eq_ignore_ascii_case(TICTACTOE)) {
        Kind::Tictactoe
    } else if content().filter(|line| line.contains('%') && !bracketed(line) && !line.contains('#')).count() >= 2
        || (!content().any(bracketed) && content().any(|line| line.contains('%')))
        || (!content().any(bracketed)
            && rows_of('#') >= 3
            && lines().any(|line| line.starts_with("##"))
            && text.contains('P'))
        || (first.is_empty() && lines().all(|line| line.ends_with('#')))
        || (only_cells() && content().any(|line| line.contains('P')))
    {
        Kind::Maze
    } else {
        Kind::Tree
    })
}
