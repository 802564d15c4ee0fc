//! Characters and numbers, forgiving about the keyboard or the PDF that they came from.

use std::borrow::Cow;

pub const SOFT_HYPHEN: char = '\u{AD}';

/// The ASCII character that a full-width or typographic one stands for.
pub fn plain(symbol: char) -> char {
    match symbol {
        '\0'..='\x7F' => symbol,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(symbol as u32 - 0xFEE0).unwrap_or(symbol),
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' => ',',
        '。' => '.',
        '−' | '\u{2010}'..='\u{2015}' | '\u{2043}' | '﹘' | '﹣' | '⁻' | '˗' | '➖' => '-',
        '×' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => symbol,
    }
}

/// Joiners, zero-width spaces and marks of direction.
pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        SOFT_HYPHEN | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}'
    )
}

pub fn ends_line(symbol: char) -> bool {
    matches!(symbol, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// What a text looks like, in ASCII as far as that goes.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.chars().filter(|&symbol| !is_invisible(symbol)).map(plain).collect()
    }
}

/// Decimals, fractions such as `1/3`, and the spellings of infinity. Never NaN.
pub fn read_number(text: &str) -> Option<f64> {
    let text = plain_text(text);
    let text = text.trim();
    let decimal = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite());
    if let Some(value) = decimal(text) {
        return Some(value);
    }
    if is_infinity(text.strip_prefix(['-', '+', '负', '正']).unwrap_or(text)) {
        return Some(if text.starts_with(['-', '负']) { f64::NEG_INFINITY } else { f64::INFINITY });
    }
    let (top, bottom) = text.split_once('/')?;
    Some(decimal(top)? / decimal(bottom)?).filter(|value| value.is_finite())
}

fn is_infinity(word: &str) -> bool {
    let spellings = ["inf", "infinity", "∞", "math.inf", "np.inf", "numpy.inf", "\\infty", "无穷", "无穷大"];
    spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(word))
}
