//! Whole numbers as Python's `int` reads them: a sign, digits of any script, and single `_` between digits.

/// Python refuses to read more.
const MOST_DIGITS: usize = 4_300;

/// Where each run of ten decimal digits starts in Unicode 14. Rust's `to_digit` knows only the first.
#[rustfmt::skip]
const ZEROS: &[u32] = &[
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6,
    0xD66, 0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80,
    0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0,
    0xFF10, 0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0,
    0x11730, 0x118E0, 0x11950, 0x11C50, 0x11D50, 0x11DA0, 0x16A60, 0x16AC0, 0x16B50, 0x1D7CE, 0x1D7D8, 0x1D7E2,
    0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E950, 0x1FBF0,
];

pub struct Integer {
    pub negative: bool,
    /// Its size in 32-bit words, low word first.
    pub words: Vec<u32>,
}

impl Integer {
    pub fn read(text: &str) -> Option<Integer> {
        let text = text.trim();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let digits: Vec<u32> = unsigned.chars().filter(|&symbol| symbol != '_').map(digit).collect::<Option<_>>()?;
        if digits.len() > MOST_DIGITS || unsigned.split('_').any(str::is_empty) {
            return None;
        }
        let mut words = vec![0];
        for digit in digits {
            let mut carry = u64::from(digit);
            for word in &mut words {
                carry += u64::from(*word) * 10;
                (*word, carry) = (carry as u32, carry >> 32);
            }
            words.extend((carry > 0).then_some(carry as u32));
        }
        Some(Integer { negative: text.starts_with('-'), words })
    }
}

fn digit(symbol: char) -> Option<u32> {
    ZEROS.iter().find_map(|&zero| u32::from(symbol).checked_sub(zero).filter(|&value| value < 10))
}
