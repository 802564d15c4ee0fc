//! From bytes of any encoding to text, and to names that are safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;

use crate::problem::{ClassNote, excerpt};

pub struct Decoded {
    pub text: String,
    /// The name of the encoding, if it is a guess.
    pub assumed: Option<&'static str>,
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let is_certain = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let (text, encoding, _) = if is_certain { UTF_8 } else { guess(bytes) }.decode(bytes);
    Decoded { text: text.into(), assumed: (!is_certain).then(|| encoding.name()) }
}

/// The paths in one zip or folder. Windows writes them in its own code page, and does not say which.
pub fn decode_names(paths: &[Vec<u8>]) -> (Vec<String>, Option<ClassNote>) {
    let is_slash = |byte: &u8| *byte == b'/';
    let foreign = paths.iter().flat_map(|path| path.split(is_slash)).filter(|name| !name.is_ascii()).unique();
    let (modern, legacy): (Vec<&[u8]>, Vec<&[u8]>) = foreign.partition(|name| str::from_utf8(name).is_ok());
    let encoding = guess(&legacy.join(&b'\n'));
    let decoded = |name: &[u8]| match str::from_utf8(name) {
        // A short name in GBK can be valid UTF-8 by chance.
        Ok(name) if modern.len() >= legacy.len() => name.to_owned(),
        // Replacement characters would make two students' names equal.
        _ => (encoding.decode_without_bom_handling_and_without_replacement(name))
            .map_or_else(|| name.escape_ascii().to_string().replace('\\', "%"), Cow::into_owned),
    };
    let note = |name: &&[u8]| ClassNote::NamesEncoding {
        encoding: encoding.name(),
        example: excerpt(&on_one_line(&decoded(name))),
    };
    (paths.iter().map(|path| path.split(is_slash).map(decoded).join("/")).collect(), legacy.first().map(note))
}

/// Spells out whatever could start a line, steer a terminal or reverse the text around it.
pub fn on_one_line(name: &str) -> String {
    let mut shown = String::with_capacity(name.len());
    for symbol in name.chars() {
        if symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Chinese, Japanese or Korean, in which a name is written without spaces.
pub fn is_east_asian(symbol: char) -> bool {
    symbol >= '\u{2E80}' && symbol.is_alphabetic() && !('\u{FF01}'..='\u{FF5E}').contains(&symbol)
}
