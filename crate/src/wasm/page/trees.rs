//! A tree whose text is long. A worker reads it, and the page takes it in and keeps it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::formats::text;
use crate::games::tree::{ShapedTree, reader};
use crate::problem::{Note, Result};
use crate::scene::saved::Scene;
use crate::wasm::api::JsGame;
use crate::wasm::{give, json_of};
use crate::worded::Worded;

#[wasm_bindgen]
#[derive(Default)]
pub struct ReadTree {
    tree: ShapedTree,
    notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct Notes(Vec<Worded<Note>>);

#[wasm_bindgen]
impl ReadTree {
    /// An empty one, to unpack into.
    #[wasm_bindgen(constructor)]
    pub fn new() -> ReadTree {
        ReadTree::default()
    }

    pub fn of(source: &str) -> Result<ReadTree> {
        let (tree, notes) = reader::read(&text::clean(source)?)?;
        Ok(ReadTree { tree: ShapedTree::new(tree), notes })
    }

    /// What the reader assumed. They are not packed, and not among its game's notes.
    pub fn notes(&self) -> Ts<Notes> {
        give(&Notes(self.notes.iter().cloned().map(Worded::from).collect()))
    }

    pub fn pack(&self, from: usize) -> Vec<u8> {
        self.tree.pack(from)
    }

    pub fn unpack(&mut self, bytes: &[u8]) -> Option<usize> {
        self.tree.unpack(bytes)
    }

    /// As `gameOf`, with this tree in place of the scene's source.
    pub fn game(&self, scene: Ts<Scene>) -> Result<JsGame> {
        Ok(JsGame(Scene::read(&json_of(&scene.js_value()))?.game_to_draw_on(Some(&self.tree))?))
    }
}
