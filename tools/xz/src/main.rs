//! `prunelab-xz LEVEL` packs standard input as XZ, so that the build needs no program but Rust and Node.

use std::io::{copy, stdin, stdout};

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = std::env::args().nth(1).ok_or("usage: prunelab-xz LEVEL")?.parse()?;
    let mut options = XzOptions::with_preset(level);
    // The page's policy already checks a hash of it.
    options.check_type = CheckType::None;
    // Wasm is not aligned, so the byte before says more than the position does.
    (options.lzma_options.lc, options.lzma_options.pb) = (4, 0);
    options.lzma_options.nice_len = 273;
    let mut packer = XzWriter::new(stdout().lock(), options)?;
    copy(&mut stdin().lock(), &mut packer)?;
    Ok(packer.finish().map(drop)?)
}
