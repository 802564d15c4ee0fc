//! Hashing for the tables of the hot path, where the standard hasher is too slow.

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// Only the top bits of the result depend on all of the number's.
#[inline(always)]
pub fn fibonacci_hash(number: u64) -> u64 {
    (number ^ (number >> 32)).wrapping_mul(GOLDEN_RATIO)
}

/// Spreads a number over 64 bits, so that no few of them cancel out.
#[inline(always)]
pub fn hash(number: u64) -> u64 {
    fibonacci_hash(fibonacci_hash(number))
}
