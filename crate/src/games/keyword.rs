//! Games that are started by their name.

use super::tree::plain;

/// What follows the keyword, if the text starts with it. Comments are left out, and the lines joined.
///
/// A space in `keyword` stands for a space, a hyphen or nothing.
pub fn after_keyword(text: &str, keyword: &str) -> Option<String> {
    let uncommented = text.lines().filter_map(|line| line.split('#').next());
    let mut lines = uncommented.map(str::trim).filter(|line| !line.is_empty());
    let mut rest = lines.next()?;
    let mut is_parted = false;
    for (index, part) in keyword.split(' ').enumerate() {
        let after_gap = rest.strip_prefix([' ', '-', '_']).filter(|_| index > 0);
        is_parted |= after_gap.is_some();
        (_, rest) = after_gap
            .unwrap_or(rest)
            .split_at_checked(part.len())
            .filter(|(word, _)| word.eq_ignore_ascii_case(part))?;
    }
    // The first 4 of `connect 4453` may be a move.
    if is_parted && rest.starts_with(char::is_alphanumeric) {
        return None;
    }
    Some([rest].into_iter().chain(lines).collect::<Vec<_>>().join(" ").chars().map(plain).collect())
}

/// The words and numbers in what follows a keyword. Brackets and commas only part them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() || ",;()[]".contains(symbol)).filter(|word| !word.is_empty())
}
