//! Moving through a game.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::problem::Result;
use crate::scene::GameInfo;
use crate::scene::saved::Scene;
use crate::scene::timeline::Timeline;
use crate::wasm::api::JsGame;
use crate::wasm::{from_js, to_js};

#[wasm_bindgen(js_name = gameOf)]
pub fn game_of(scene: Ts<Scene>) -> Result<JsGame> {
    Ok(JsGame(from_js(&scene)?.game_to_draw()?))
}

#[wasm_bindgen(js_name = briefInfo)]
pub fn brief_info(game: &JsGame) -> Result<Ts<GameInfo>> {
    Ok(to_js(&game.0.brief_info()?))
}

/// A copy of the game, some moves on.
#[wasm_bindgen(js_name = gameAfter)]
pub fn game_after(game: &JsGame, moves: &str) -> Result<JsGame> {
    let mut next = game.0.clone();
    next.play(moves)?;
    Ok(JsGame(next))
}

/// The moves so far, after one more step. The game itself stays where it is.
#[wasm_bindgen(js_name = movesAfter)]
pub fn moves_after(game: &JsGame, action: Option<String>, steered: Option<u8>) -> Result<String> {
    let mut next = game.0.play.clone();
    next.step(action.as_deref(), steered)?;
    Ok(next.moves().into())
}

#[wasm_bindgen(js_name = timelineOf)]
pub fn timeline_of(game: &JsGame, recorded_plies: u32) -> Ts<Timeline> {
    to_js(&game.0.timeline(recorded_plies))
}

#[wasm_bindgen(js_name = plyOfDecision)]
pub fn ply_of_decision(game: &JsGame, decision: u32, recorded_plies: u32) -> u32 {
    game.0.ply_of_decision(decision, recorded_plies)
}
