//! Asking a scene's question, and marking a response.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::problem::Result;
use crate::scene::quiz::PosedQuiz;
use crate::scene::saved::Scene;
use crate::teach::quiz::{QuizMark, QuizResponse};
use crate::wasm::api::{JsGame, Search};
use crate::wasm::{from_js, to_js};

fn posed(game: &JsGame, search: &Search, scene: &Ts<Scene>, choices: &[u8]) -> Result<PosedQuiz> {
    let choices: Vec<bool> = choices.iter().map(|&is_right| is_right != 0).collect();
    from_js(scene)?.pose(&game.0, &*search.history, &choices)
}

/// `choices` has a 1 for each right choice of a lesson's page, and a 0 for each wrong one.
#[wasm_bindgen(js_name = poseQuiz)]
pub fn pose_quiz(game: &JsGame, search: &Search, scene: Ts<Scene>, choices: &[u8]) -> Result<Ts<PosedQuiz>> {
    Ok(to_js(&posed(game, search, &scene, choices)?))
}

#[wasm_bindgen(js_name = markQuiz)]
pub fn mark_quiz(
    game: &JsGame,
    search: &Search,
    scene: Ts<Scene>,
    choices: &[u8],
    response: Ts<QuizResponse>,
) -> Result<Ts<QuizMark>> {
    Ok(to_js(&posed(game, search, &scene, choices)?.mark(&from_js(&response)?)))
}
