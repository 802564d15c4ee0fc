//! Python 3's random numbers, so that a game here is the student's game there.

use rand_mt::Mt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha512};
use tsify::Tsify;

/// A whole number, or any text. Text that spells a whole number is that number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Seed {
    Number(u64),
    Text(String),
}

impl Default for Seed {
    fn default() -> Seed {
        Seed::Number(0)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Seed {
        Seed::Text(text.into())
    }
}

impl Seed {
    /// The integer that Python seeds with, in 32-bit words, low word first.
    fn words(&self) -> Vec<u32> {
        let text = match self {
            Seed::Number(number) => &number.to_string(),
            Seed::Text(text) => text,
        };
        let digits = text.trim().strip_prefix('-').unwrap_or(text.trim());
        let mut words = vec![0];
        // Python itself refuses to read an integer of more than 4,300 digits.
        if (1..=4_300).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_digit()) {
            for digit in digits.bytes() {
                let mut carry = u64::from(digit - b'0');
                for word in &mut words {
                    carry += u64::from(*word) * 10;
                    (*word, carry) = (carry as u32, carry >> 32);
                }
                words.extend((carry > 0).then_some(carry as u32));
            }
            return words;
        }
        let bytes = [text.as_bytes(), &Sha512::digest(text.as_bytes())].concat();
        words = bytes.rchunks(4).map(|chunk| chunk.iter().fold(0, |word, &byte| word << 8 | u32::from(byte))).collect();
        while words.len() > 1 && words.last() == Some(&0) {
            words.pop();
        }
        words
    }
}

#[derive(Clone)]
pub struct Random(Box<Mt>);

impl Random {
    pub fn new(seed: &Seed) -> Random {
        Random(Box::new(Mt::new_with_key(seed.words())))
    }

    /// Python's `random()`.
    pub fn fraction(&mut self) -> f64 {
        let (high, low) = (self.0.next_u32() >> 5, self.0.next_u32() >> 6);
        (f64::from(high) * 2f64.powi(26) + f64::from(low)) / 2f64.powi(53)
    }

    /// The index that Python's `choice` picks among `count`, which is at least 1.
    pub fn below(&mut self, count: usize) -> usize {
        let unused_bits = (count as u32).leading_zeros();
        loop {
            let drawn = (self.0.next_u32() >> unused_bits) as usize;
            if drawn < count {
                return drawn;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_python() {
        let first = |seed: &str| Random::new(&seed.into()).fraction();
        assert_eq!(Random::new(&Seed::default()).fraction(), 0.8444218515250481);
        assert_eq!(first("cs188"), 0.7475483211151746);
        assert_eq!(first("-7"), 0.32383276483316237);
        assert_eq!(first("123456789012345678901234567890"), 0.7275084571578186);
        assert_eq!(first("吃豆人"), 0.7040375516854447);
    }
}
