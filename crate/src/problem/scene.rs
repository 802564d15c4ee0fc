//! Scenes that cannot be opened.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum SceneError {
    #[error("the scene is damaged ({detail})")]
    DamagedScene { detail: String },
    /// `unknown` is a field or a choice that this release does not have, in a version that it does.
    #[error("{}", match .unknown {
        Some(name) => format!("the scene uses “{name}”, which this prunelab does not know; it may be from a newer one"),
        None => format!("the scene has version {}, which is newer than this prunelab; open it in a newer one", .version),
    })]
    NewerScene { version: u64, unknown: Option<String> },
}
