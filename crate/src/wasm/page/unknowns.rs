//! Solving for unknowns, and asking a student to.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::figure::Sheet;
use crate::problem::{Result, UnknownError, excerpt};
use crate::solve::answer::Judgement;
use crate::solve::number_line::NumberLine;
use crate::solve::survey::Prospect;
use crate::solve::{Occasions, Question};
use crate::wasm::api::JsGame;
use crate::wasm::{NodePath, give, give_each, take, take_path};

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
pub fn when_pruned(game: &JsGame, unknown: &str, path: Ts<NodePath>) -> Result<Ts<Occasions>> {
    Ok(give(&game.0.solve(Some(unknown))?.answer(&Question::pruned(&take_path(&path)?))))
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

/// The first leaf that the sheet strikes out though it is never pruned, or leaves though it can be.
#[wasm_bindgen(js_name = misjudgedLeaf)]
pub fn misjudged_leaf(game: &JsGame, sheet: Ts<Sheet>) -> Result<Option<Vec<u32>>> {
    let sheet: Sheet = take(&sheet)?;
    let mut leaves = game.0.survey()?.into_iter().flatten();
    Ok(leaves.find(|leaf| leaf.witness.is_some() != sheet.prunes(&leaf.path)).map(|leaf| leaf.path))
}

#[derive(Serialize, Tsify)]
pub struct Posed {
    question: Question,
    answer: Occasions,
    /// A value for which the answer is yes, as it would be typed.
    example: Option<String>,
}

/// None if the unknown decides nothing, and no node is `preferred`.
#[wasm_bindgen]
pub fn pose(game: &JsGame, unknown: &str, preferred: Option<Vec<u32>>) -> Result<Option<Ts<Posed>>> {
    let spelling = &game.0.tree_state()?.tree().spelling;
    let solution = game.0.solve(Some(unknown))?;
    Ok(solution.question(preferred.as_deref()).map(|question| {
        let example = solution.example(&question).map(|value| spelling.typed(value));
        give(&Posed { answer: solution.answer(&question), example, question })
    }))
}

#[wasm_bindgen(js_name = judgeRange)]
pub fn judge_range(game: &JsGame, unknown: &str, question: Ts<Question>, answer: &str) -> Result<Ts<Judgement>> {
    let spelling = &game.0.tree_state()?.tree().spelling;
    Ok(give(&game.0.solve(Some(unknown))?.judge(&take(&question)?, answer, spelling)))
}
