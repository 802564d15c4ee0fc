//! From bytes to clean text.

use crate::limits;
use crate::problem::{InputError, Limited, Result};

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > limits::FILE_BYTES { Err(Limited::FileBytes.exceeded().into()) } else { Ok(()) }
}

/// UTF-8, or UTF-16 with its byte-order mark. Bytes of another encoding become U+FFFD, which the readers accept
/// in comments only.
#[cfg(feature = "decode")]
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    clean(&text)
}

/// Drops the byte-order mark, DOS's end-of-file mark and Markdown's code fences, and makes every line end in LF.
pub fn clean(text: &str) -> Result<String> {
    check_size(text.len())?;
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.contains('\0') {
        return Err(InputError::NotText.into());
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
    Ok(text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect())
}
