//! Python 3's random numbers, so that a game here is the student's game there.

mod integer;

use integer::Integer;
use rand_mt::Mt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha512};
use tsify::Tsify;

/// A whole number, or any text. Text that Python's `int` reads is that number.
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
    pub(crate) fn text(&self) -> String {
        match self {
            Seed::Number(number) => number.to_string(),
            Seed::Text(text) => text.clone(),
        }
    }

    /// The number that it spells, if that is from 0 to 2³² − 1.
    pub(crate) fn small_number(&self) -> Option<u32> {
        let integer = Integer::read(&self.text())?;
        let [word] = integer.words[..] else { return None };
        (word == 0 || !integer.negative).then_some(word)
    }
}

/// The integer that Python makes of a text seed, in 32-bit words, low word first.
fn hashed(text: &str) -> Vec<u32> {
    let bytes = [text.as_bytes(), &Sha512::digest(text.as_bytes())].concat();
    let mut words: Vec<u32> =
        bytes.rchunks(4).map(|chunk| chunk.iter().fold(0, |word, &byte| word << 8 | u32::from(byte))).collect();
    while words.len() > 1 && words.last() == Some(&0) {
        words.pop();
    }
    words
}

#[derive(Clone)]
pub struct Random(Box<Mt>);

impl Random {
    pub fn new(seed: &Seed) -> Random {
        let text = seed.text();
        Random::from_words(Integer::read(&text).map_or_else(|| hashed(&text), |integer| integer.words))
    }

    /// Release 1 took `2024_1` and `+7` as text, and a seed must always give the same exercises.
    pub fn for_exercises(seed: &Seed) -> Random {
        let text = seed.text();
        let is_plain = text.trim().bytes().all(|byte| byte == b'-' || byte.is_ascii_digit());
        if is_plain { Random::new(seed) } else { Random::from_words(hashed(&text)) }
    }

    fn from_words(words: Vec<u32>) -> Random {
        Random(Box::new(Mt::new_with_key(words)))
    }

    /// Python's `random()`.
    pub fn fraction(&mut self) -> f64 {
        let (high, low) = (self.0.next_u32() >> 5, self.0.next_u32() >> 6);
        (f64::from(high) * 2f64.powi(26) + f64::from(low)) / 2f64.powi(53)
    }

    /// Also below `count`, from one draw and with no branch, for a search that need not match Python.
    #[inline(always)]
    pub fn quickly_below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> u32::BITS) as u32
    }

    /// A seed for other random numbers, which leaves these as they are.
    pub fn next_seed(&self) -> u64 {
        self.0.clone().next_u64()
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

    #[test]
    fn a_seed_is_a_number_where_python_reads_one() {
        for (seed, first) in [
            ("+7", 0.32383276483316237),
            (" 007 ", 0.32383276483316237),
            ("７", 0.32383276483316237),
            ("1_000", 0.7773566427005639),
            ("-1_0_00", 0.7773566427005639),
            ("١٠٠٠", 0.7773566427005639),
            ("1__000", 0.23547456271783473),
            ("_7", 0.7292301578664264),
            ("7_", 0.7665349999008445),
            ("+-7", 0.09914931334351995),
            ("+ 7", 0.725702056326102),
            ("7.0", 0.3045952827294607),
            ("0x7", 0.8176359634585947),
            ("²", 0.8467707091413035),
            ("+", 0.49689721314299273),
            ("", 0.9602256525641875),
        ] {
            assert_eq!(Random::new(&seed.into()).fraction(), first, "{seed}");
        }
    }

    #[test]
    fn a_small_number_is_read_the_same_way() {
        let seeds = ["+7", "1_000", "-0", "4294967295", "4294967296", "-7", "cs188"];
        let numbers = [Some(7), Some(1000), Some(0), Some(u32::MAX), None, None, None];
        assert_eq!(seeds.map(|seed| Seed::from(seed).small_number()), numbers);
    }

    #[test]
    fn exercises_keep_their_seeds() {
        let first = |seed: &str| Random::for_exercises(&seed.into()).fraction();
        assert_eq!([first("-7"), first("2024_1")], [0.32383276483316237, 0.9836469686368]);
    }
}
