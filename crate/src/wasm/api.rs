//! What the npm package exports. `docs/api.md` describes it.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Js, from_js, reporting, to_js};
use crate::problem::{Cause, Problem};
use crate::scene::{self, Options, Part};
use crate::trace::{Path, Trace};

/// A maze, a tree or tic-tac-toe, at some position.
#[wasm_bindgen]
pub struct Game(pub(super) scene::Game);

/// A finished search, which can be walked in any order.
#[wasm_bindgen]
pub struct Search {
    pub(super) game: scene::Game,
    pub(super) trace: Trace,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchResult {
    /// Null when the game is over, or when chance moves at the root.
    action: Option<String>,
    /// The index of that move, and so the path of its node.
    choice: Option<u32>,
    value: f64,
    nodes: u64,
    leaves: u64,
    /// Moves skipped by cuts.
    pruned: u64,
    /// Cuts that skipped something.
    cuts: u64,
    /// Steps run from 0 to this.
    last_step: u64,
}

pub(super) fn path(path: &JsValue) -> Js<Path> {
    from_js("path", path)
}

pub(super) fn whole(number: f64) -> Js<u64> {
    if number >= 0.0 && number.fract() == 0.0 {
        Ok(number as u64)
    } else {
        Err(Problem::from(Cause::NoSuchNode).into())
    }
}

fn step_or_end(step: Option<f64>) -> Js<u64> {
    step.map_or(Ok(u64::MAX), whole)
}

#[wasm_bindgen]
impl Game {
    /// Reads a maze, a tree, an autograder test, `tictactoe`, or a built-in maze's name.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
    ) -> Js<Game> {
        let source = source.as_string().ok_or(Problem::from(Cause::NotText))?;
        let options = options.map_or(Ok(Options::default()), |options| from_js("set of options", &options))?;
        Ok(Game(scene::Game::new(&source, options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "GameInfo")]
    pub fn info(&self) -> Js {
        to_js(&self.0.info()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> Js {
        to_js(&self.0.position(&[])?)
    }

    /// Makes the named move, or the agent's own choice; then the ghosts reply.
    pub fn step(&mut self, action: Option<String>) -> Js<()> {
        Ok(self.0.step(action.as_deref(), None)?)
    }

    /// Makes moves separated by spaces, for every agent in turn.
    pub fn play(&mut self, moves: &str) -> Js<()> {
        Ok(self.0.play(moves)?)
    }

    /// Searches from here, without making a move.
    pub fn search(
        &self,
        #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(nodes: number) => void")]
        progress: Option<js_sys::Function>,
    ) -> Js<Search> {
        Ok(Search { trace: reporting(progress, |progress| self.0.trace(&Part::Main, progress))?, game: self.0.clone() })
    }
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(unchecked_return_type = "SearchResult")]
    pub fn result(&self) -> Js {
        let (trace, tally) = (&self.trace, self.trace.tally());
        to_js(&SearchResult {
            action: trace.action(),
            choice: trace.choice(),
            value: trace.root().record.value,
            nodes: tally.nodes,
            leaves: tally.leaves,
            pruned: tally.skipped,
            cuts: tally.prunings,
            last_step: trace.last_step(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn seek(&self, step: f64) -> Js {
        to_js(&self.trace.seek(whole(step)?)?)
    }

    /// The step of the `number`th cut that skipped something, counted from 1.
    #[wasm_bindgen(js_name = cutStep)]
    pub fn cut_step(&self, number: f64) -> Option<f64> {
        self.trace.pruning_step(whole(number).ok()?).map(|step| step as f64)
    }

    /// A node at a step, or in the finished search.
    #[wasm_bindgen(unchecked_return_type = "NodeInfo")]
    pub fn node(
        &self,
        #[wasm_bindgen(js_name = path, unchecked_param_type = "number[]")] at: JsValue,
        step: Option<f64>,
    ) -> Js {
        to_js(&self.trace.node(&path(&at)?, step_or_end(step)?)?)
    }

    /// In the order searched, the pruned ones last.
    #[wasm_bindgen(unchecked_return_type = "NodeInfo[]")]
    pub fn children(
        &self,
        #[wasm_bindgen(js_name = path, unchecked_param_type = "number[]")] at: JsValue,
        step: Option<f64>,
    ) -> Js {
        to_js(&self.trace.child_nodes(&path(&at)?, step_or_end(step)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self, #[wasm_bindgen(js_name = path, unchecked_param_type = "number[]")] at: JsValue) -> Js {
        to_js(&self.game.position(&path(&at)?)?)
    }

    /// The cut that skips a node; null for a node that is visited.
    #[wasm_bindgen(js_name = whyPruned, unchecked_return_type = "Cut | null")]
    pub fn why_pruned(&self, #[wasm_bindgen(js_name = path, unchecked_param_type = "number[]")] at: JsValue) -> Js {
        to_js(&self.trace.why_pruned(&path(&at)?)?)
    }

    /// A fresh search below a node, with an open window. Its nodes keep their full paths.
    pub fn peek(&self, #[wasm_bindgen(js_name = path, unchecked_param_type = "number[]")] at: JsValue) -> Js<Search> {
        Ok(Search { trace: self.game.trace(&Part::Peek(path(&at)?), None)?, game: self.game.clone() })
    }
}
