//! Markdown's rules assume spaces between words, which Chinese lacks.

/// CommonMark sees no emphasis in `**注意：**下面`, because of the punctuation inside the stars. So the parser is given
/// a noncharacter of the same length in its place, which it takes for a letter.
const PUNCTUATION: [char; 20] =
    ['，', '。', '：', '；', '！', '？', '、', '“', '”', '‘', '’', '（', '）', '《', '》', '【', '】', '「', '」', '…'];
const FIRST_NONCHARACTER: u32 = 0xFDD0;

pub fn masked(text: &str) -> String {
    let mask = |(byte, symbol): (usize, char)| {
        let is_by_a_star = || text[..byte].ends_with('*') || text[byte + symbol.len_utf8()..].starts_with('*');
        let index = (!symbol.is_ascii() && is_by_a_star())
            .then(|| PUNCTUATION.iter().position(|&mark| mark == symbol))
            .flatten();
        index.and_then(|index| char::from_u32(FIRST_NONCHARACTER + index as u32)).unwrap_or(symbol)
    };
    text.char_indices().map(mask).collect()
}

pub fn unmasked(text: &str) -> String {
    let original = |symbol: char| PUNCTUATION.get((symbol as u32).checked_sub(FIRST_NONCHARACTER)? as usize).copied();
    text.chars().map(|symbol| original(symbol).unwrap_or(symbol)).collect()
}

/// Whether the line that ends at this byte runs on into the next without a space.
pub fn runs_on(text: &str, line_end: usize) -> bool {
    let is_chinese = |symbol: char| matches!(symbol, '\u{3000}'..='\u{9FFF}' | '\u{FF00}'..='\u{FFEF}');
    text[..line_end].ends_with(is_chinese) && text[line_end..].trim_start().starts_with(is_chinese)
}
