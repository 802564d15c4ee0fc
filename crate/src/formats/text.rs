//! From bytes to clean text.

use crate::limits;
use crate::problem::{InputError, Limited, Result};

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > limits::FILE_BYTES { Err(Limited::FileBytes.exceeded().into()) } else { Ok(()) }
}

/// UTF-8, or UTF-16 with its byte-order mark. Bytes of another encoding become U+FFFD, which the readers accept
/// in comments only.
#[cfg(any(feature = "cli", feature = "internals", test))]
pub fn decode(bytes: &[u8]) -> Result<String> {
    clean(&decode_with_fences(bytes)?)
}

#[cfg(any(feature = "cli", feature = "internals", test))]
pub fn decode_with_fences(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    normalize(&text)
}

/// Drops the byte-order mark and DOS's end-of-file mark, and makes every line end in LF.
pub fn normalize(text: &str) -> Result<String> {
    check_size(text.len())?;
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.contains('\0') {
        return Err(InputError::NotText.into());
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// The rest of a line that opens the fence of a lesson's example.
pub fn settings_of_fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let info = line.strip_prefix("```").or(line.strip_prefix("~~~"))?.trim_start_matches(['`', '~', ' ']);
    let (word, rest) = info.split_at(info.find(char::is_whitespace).unwrap_or(info.len()));
    word.eq_ignore_ascii_case("prunelab").then_some(rest)
}

/// Drops Markdown's code fences too, but for those that show it to be a lesson.
pub fn clean(text: &str) -> Result<String> {
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    Ok(normalize(text)?
        .split_inclusive('\n')
        .map(|line| if is_fence(line) && settings_of_fence(line).is_none() { "\n" } else { line })
        .collect())
}
