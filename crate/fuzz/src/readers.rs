//! Fuzzes the reader that PRUNELAB_READER names. `npm run fuzz` runs each in turn.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("PRUNELAB_READER").expect("PRUNELAB_READER is set"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    prunelab::internals::read(&READER, bytes).ok();
});
