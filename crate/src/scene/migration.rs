//! Brings an older scene up to date. Since version 1, some texts are read differently and some screens have moved.

use serde_json::{Map, Value, json};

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

pub fn names_a_former_screen(mode: Option<&Value>, panel: Option<&Value>) -> bool {
    mode.is_some_and(|mode| mode == "lab") || panel.is_some_and(|panel| panel == "settings" || panel == "controls")
}

/// The Lab's games and steering went to Play, and its formula and maze editor to Explore. The settings are no longer a panel.
pub fn move_former_screen(mut scene: Map<String, Value>) -> Value {
    let named = |key: &str| scene.get(key).and_then(Value::as_str);
    let (mode, panel): (Value, Value) = match (named("mode"), named("panel")) {
        (Some("lab"), Some("tournament")) => ("play".into(), "tournament".into()),
        (Some("lab"), Some("controls")) => ("play".into(), Value::Null),
        (Some("lab"), Some("editor")) => ("explore".into(), "editor".into()),
        (Some("lab"), _) => ("explore".into(), "formula".into()),
        _ => (scene.get("mode").cloned().unwrap_or("explore".into()), Value::Null),
    };
    if mode == "play" && panel.is_null() {
        let steers_ghost = scene.get("lab").is_some_and(|lab| !lab["challenge"].is_null());
        let sides = if steers_ghost { json!({"user": "min", "strength": "custom"}) } else { json!({"user": "max"}) };
        scene.insert("play".into(), sides);
    }
    scene.extend([("mode".into(), mode), ("panel".into(), panel)]);
    scene.into()
}
