//! Games that are started by their name.

use super::tree::plain;

/// What follows the keyword, if the text starts with it. Comments are left out, and the lines joined.
pub fn after_keyword(text: &str, keyword: &str) -> Option<String> {
    let uncommented = text.lines().filter_map(|line| line.split('#').next());
    let mut lines = uncommented.map(str::trim).filter(|line| !line.is_empty());
    let (word, rest) = lines.next()?.split_at_checked(keyword.len())?;
    let joined = || [rest].into_iter().chain(lines).collect::<Vec<_>>().join(" ");
    word.eq_ignore_ascii_case(keyword).then(|| joined().chars().map(plain).collect())
}

/// The words and numbers in what follows a keyword. Brackets and commas only part them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() || ",;()[]".contains(symbol)).filter(|word| !word.is_empty())
}
