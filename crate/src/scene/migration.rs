//! Brings a scene of version 1 up to version 2, in which some texts are read differently or refused.

use crate::formats::kind::kind_of;
use crate::formats::text;
use crate::games::pacman::{self, lay};
use crate::games::tree::reader;

/// Rewrites a source, if need be, so that it says explicitly what it used to mean.
pub fn from_version_1(source: &mut String) {
    if let Some(explicit) = rewritten(source) {
        *source = explicit;
    }
}

fn rewritten(source: &str) -> Option<String> {
    let text = text::clean(source).ok()?;
    let is_maze = || kind_of(&text) == Ok(pacman::PROFILE.kind);
    reader::migration::from_version_1(&text).or_else(|| is_maze().then(|| with_rows_cut(&text))?)
}

/// A long row used to be cut whatever it lost.
fn with_rows_cut(maze: &str) -> Option<String> {
    let grid = lay::read_grid(maze).ok()?;
    grid.loss.is_some().then(|| lay::write(&grid.rows))
}
