//! Games that are started by their name.

/// What follows the keyword, if the text starts with it. Comment lines are left out, and the others joined.
pub fn after_keyword(text: &str, keyword: &str) -> Option<String> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (word, rest) = lines.next()?.split_at_checked(keyword.len())?;
    word.eq_ignore_ascii_case(keyword).then(|| [rest].into_iter().chain(lines).collect::<Vec<_>>().join(" "))
}

/// The words and numbers in what follows a keyword, up to a comment. Brackets and any kind of comma only part them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let text = text.split('#').next().unwrap_or_default();
    text.split(|symbol: char| symbol.is_whitespace() || ",，、;()[]（）".contains(symbol))
        .filter(|word| !word.is_empty())
}
