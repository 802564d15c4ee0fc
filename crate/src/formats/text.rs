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
    check_size(bytes.len())?;
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    clean(&text)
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

/// Drops Markdown's code fences too.
pub fn clean(text: &str) -> Result<String> {
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    Ok(normalize(text)?.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect())
}
