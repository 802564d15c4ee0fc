//! Running a search: on the page's thread if it is soon done, and otherwise in a worker.

use std::ops::ControlFlow;

use js_sys::{Function, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::figure::map::{self, SearchMap};
use crate::games::Depth;
use crate::history::END;
use crate::options::Options;
use crate::packing::{Packer, Unpacker};
use crate::problem::{Result, SearchError};
use crate::scene::Part;
use crate::story;
use crate::wasm::api::{JsGame, Search};
use crate::wasm::{give, now, reporting, take};

/// The tour and the map search much of a tree again, so the worker that ran the search makes them too.
pub struct Prepared {
    pub tour: Vec<u64>,
    /// As JSON. That of the last step.
    pub map: String,
}

fn until(deadline: f64) -> impl FnMut(u64) -> ControlFlow<()> {
    move |_| if now() > deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Undefined when the search takes longer, and so belongs in a worker.
#[wasm_bindgen(js_name = searchWithin)]
pub fn search_within(game: &JsGame, part: Ts<Part>, milliseconds: f64) -> Result<Option<Search>> {
    match game.0.history(&take(&part)?, Some(&mut until(now() + milliseconds))) {
        Err(problem) if problem == SearchError::Cancelled.into() => Ok(None),
        history => Ok(Some(Search::new(&game.0, history?))),
    }
}

#[wasm_bindgen(js_name = recordOutline)]
pub fn record_outline(
    game: &JsGame,
    part: Ts<Part>,
    #[wasm_bindgen(unchecked_param_type = "(nodes: number) => void")] progress: Function,
) -> Result<Uint8Array, JsValue> {
    let part = take(&part)?;
    let mut packer = Packer::default();
    let history = reporting(Some(progress), |progress| game.0.pack_search(&part, progress, &mut packer))?;
    if !matches!(part, Part::Peek(_)) && map::is_needed(&*history) {
        packer.add(&story::tour(&*history)?);
        packer.add(serde_json::to_string(&SearchMap::new(&*history, END)).unwrap_throw().as_bytes());
    }
    Ok(packer.0[..].into())
}

#[wasm_bindgen(js_name = resumeSearch)]
pub fn resume_search(game: &JsGame, part: Ts<Part>, outline: &[u8]) -> Result<Search> {
    let mut packed = Unpacker(outline);
    let mut search = Search::new(&game.0, game.0.resume(&take(&part)?, &mut packed)?);
    let mut prepared = || Some(Prepared { tour: packed.take()?, map: String::from_utf8(packed.take()?).ok()? });
    search.prepared = prepared().map(Into::into);
    Ok(search)
}

/// The game's options, with deepening to the depth that it reaches in this time.
#[wasm_bindgen(js_name = thinkFor)]
pub fn think_for(game: &JsGame, milliseconds: f64) -> Result<Ts<Options>> {
    let (depth, plies) = match game.0.deepest_pass(Some(&mut until(now() + milliseconds)))? {
        Depth::Rounds(rounds) => (Some(rounds), None),
        Depth::Plies(plies) | Depth::ToTheEnd(plies) => (None, Some(plies)),
    };
    Ok(give(&Options { depth, plies, deepen: true, ..game.0.options.clone() }))
}
