//! Solving for unknowns, and asking a student to.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Result, UnknownError, excerpt};
use crate::solve::Pruning;
use crate::solve::answer::Judgement;
use crate::solve::number_line::NumberLine;
use crate::solve::survey::Prospect;
use crate::wasm::api::JsGame;
use crate::wasm::{NodePath, give, give_each, take_path};

#[wasm_bindgen(js_name = numberLine)]
pub fn number_line(game: &JsGame, unknown: &str) -> Result<Ts<NumberLine>> {
    let state = game.0.tree_state()?;
    let held = state.held().get(unknown).ok_or_else(|| UnknownError::NoSuchUnknown { name: excerpt(unknown) })?;
    Ok(give(&game.0.solve(Some(unknown))?.number_line(*held, &state.tree().spelling)))
}

/// Refuses a value that an unknown cannot take while the others keep theirs.
#[wasm_bindgen(js_name = checkValue)]
pub fn check_value(game: &JsGame, unknown: &str, text: &str) -> Result<()> {
    let state = game.0.tree_state()?;
    state.tree().hold_one(unknown, text, &mut state.held().clone())
}

#[wasm_bindgen(js_name = whenPruned)]
pub fn when_pruned(game: &JsGame, unknown: &str, path: Ts<NodePath>) -> Result<Ts<Pruning>> {
    Ok(give(&game.0.solve(Some(unknown))?.when_pruned(&take_path(&path)?)))
}

#[derive(Serialize, Tsify)]
pub struct SurveyedLeaf {
    path: Vec<u32>,
    name: String,
    /// Values that prune it, as they would be typed. Null if none do.
    #[tsify(type = "Record<string, string> | null")]
    witness: Option<BTreeMap<String, String>>,
}

/// Empty unless every leaf is unknown.
#[wasm_bindgen]
pub fn survey(game: &JsGame) -> Result<Vec<Ts<SurveyedLeaf>>> {
    let spelling = &game.0.tree_state()?.tree().spelling;
    let leaf = |Prospect { path, name, witness }| {
        let witness = witness.map(|held| held.into_iter().map(|(name, value)| (name, spelling.typed(value))).collect());
        SurveyedLeaf { path, name, witness }
    };
    Ok(give_each(&game.0.survey()?.into_iter().flatten().map(leaf).collect::<Vec<_>>()))
}

/// The leaf to ask about, if the unknown decides whether any is pruned.
#[wasm_bindgen(js_name = leafInDoubt)]
pub fn leaf_in_doubt(game: &JsGame, unknown: &str) -> Result<Option<Vec<u32>>> {
    Ok(game.0.solve(Some(unknown))?.leaf_in_doubt().cloned())
}

#[wasm_bindgen(js_name = judgeRange)]
pub fn judge_range(game: &JsGame, unknown: &str, leaf: Ts<NodePath>, answer: &str) -> Result<Ts<Judgement>> {
    let spelling = &game.0.tree_state()?.tree().spelling;
    Ok(give(&game.0.solve(Some(unknown))?.judge(&take_path(&leaf)?, answer, spelling)))
}
