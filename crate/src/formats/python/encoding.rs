//! Decodes a Python file and encodes it again, without losing any byte.
//!
//! The encoding is the one that Python would use: that of the byte-order mark, or of a `coding` line, or else UTF-8. An
//! invalid byte becomes a private-use character, so that it can be written back.

use std::collections::{HashMap, VecDeque};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::formats::text;
use crate::problem::Result;

/// The invalid byte b becomes the character `FIRST_ESCAPE + b`. No font or standard uses this plane.
const FIRST_ESCAPE: u32 = 0x10_FE00;

/// Python's names for some code pages, with the names that `encoding_rs` knows them by.
const CODE_PAGES: [(&str, &str); 4] =
    [("cp932", "shift_jis"), ("cp936", "gbk"), ("cp949", "euc-kr"), ("cp950", "big5")];

/// The invalid byte that a decoded character stands for, if any.
pub fn escaped_byte(symbol: char) -> Option<u8> {
    u32::from(symbol).checked_sub(FIRST_ESCAPE)?.try_into().ok()
}

/// The encoding that a comment in one of the first two lines declares (PEP 263).
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = bytes.split(|&byte| byte == b'\n').take(2).map(String::from_utf8_lossy).find_map(|line| {
        let comment = line.trim_start().strip_prefix('#')?;
        let (_, rest) = comment.split_once("coding:").or_else(|| comment.split_once("coding="))?;
        let is_of_a_name = |symbol: &char| symbol.is_ascii_alphanumeric() || "-_.".contains(*symbol);
        Some(rest.trim_start().chars().take_while(is_of_a_name).collect::<String>().to_lowercase())
    })?;
    let label = CODE_PAGES.iter().find(|(page, _)| *page == label).map_or(&*label, |(_, name)| name);
    let spellings = [label.replace('_', "-"), label.replace(['_', '-'], "")];
    spellings.iter().find_map(|label| Encoding::for_label(label.as_bytes())).map(Encoding::output_encoding)
}

/// The text with its line endings as they are, and without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    text::check_size(bytes.len())?;
    let (encoding, mut read) = Encoding::for_bom(bytes).unwrap_or_else(|| (declared(bytes).unwrap_or(UTF_8), 0));
    let mut decoder = encoding.new_decoder_without_bom_handling();
    // No input byte decodes to more than four bytes.
    let mut text = String::with_capacity(4 * bytes.len() + 16);
    loop {
        let (result, length) = decoder.decode_to_string_without_replacement(&bytes[read..], &mut text, true);
        read += length;
        let DecoderResult::Malformed(malformed, after) = result else { return Ok(text) };
        let end = read - usize::from(after);
        let escape = |&byte: &u8| char::from_u32(FIRST_ESCAPE + u32::from(byte));
        text.extend(bytes[end - usize::from(malformed)..end].iter().filter_map(escape));
        (read, decoder) = (end, encoding.new_decoder_without_bom_handling());
    }
}

/// Encodes `edited`, whose lines end in LF, in the encoding and line endings of `original`, which is empty for a new
/// file.
pub fn encode(edited: &str, original: &[u8]) -> Result<Vec<u8>> {
    let before = decode(original)?;
    if text::normalize(&before)? == edited {
        return Ok(original.into());
    }
    let (encoding, mark) =
        Encoding::for_bom(original).unwrap_or_else(|| (declared(edited.as_bytes()).unwrap_or(UTF_8), 0));
    let mut bytes = original[..mark].to_vec();
    for symbol in with_line_endings_of(&before, edited).chars() {
        write(symbol, encoding, &mut bytes);
    }
    Ok(bytes)
}

/// Each line that was there before keeps its ending, and a new one ends as the line above it does.
fn with_line_endings_of(before: &str, edited: &str) -> String {
    let separator = if before.contains('\n') { '\n' } else { '\r' };
    let lines = before.split_inclusive(separator).map(|line| line.split_at(line.trim_end_matches(['\r', '\n']).len()));
    let mut endings: HashMap<&str, VecDeque<&str>> = HashMap::new();
    let mut last = None;
    for (line, ending) in lines.filter(|(_, ending)| !ending.is_empty()) {
        endings.entry(line).or_default().push_back(ending);
        last.get_or_insert(ending);
    }
    let mut text = String::new();
    for line in edited.split_inclusive('\n') {
        let Some(line) = line.strip_suffix('\n') else { return text + line };
        last = endings.get_mut(line).and_then(VecDeque::pop_front).or(last);
        text.extend([line, last.unwrap_or("\n")]);
    }
    text
}

fn write(symbol: char, encoding: &'static Encoding, bytes: &mut Vec<u8>) {
    if let Some(byte) = escaped_byte(symbol) {
        bytes.push(byte);
    } else if encoding == UTF_16LE || encoding == UTF_16BE {
        let in_order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        bytes.extend(symbol.encode_utf16(&mut [0; 2]).iter().copied().flat_map(in_order));
    } else {
        match encoding.encode(symbol.encode_utf8(&mut [0; 4])) {
            (encoded, _, false) => bytes.extend(&*encoded),
            // The file's encoding lacks this character, so it is written as a Python string escape.
            _ => bytes.extend(format!("\\U{:08x}", u32::from(symbol)).bytes()),
        }
    }
}
