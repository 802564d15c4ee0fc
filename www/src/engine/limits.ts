/** The largest number that Rust takes as a `u32`. */
export const MOST_U32 = 2 ** 32 - 1;
