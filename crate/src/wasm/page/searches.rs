//! Running searches, drawing them, and talking about them.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::figure::{Figure, Format, Request, Style, View};
use crate::problem::Result;
use crate::scene::Part;
use crate::scene::analysis::Curve;
use crate::story::{self, Line, Move, Outlook, Sentence};
use crate::wasm::api::{JsGame, Search};
use crate::wasm::{NodePath, give, give_each, reporting, take, take_path, whole};

/// Undefined when the search takes more than `work`, and so belongs in a worker.
#[wasm_bindgen(js_name = searchWithin)]
pub fn search_within(game: &JsGame, part: Ts<Part>, work: f64) -> Result<Option<Search>> {
    let history = game.0.history_within(&take(&part)?, whole(work)?)?;
    Ok(history.map(|history| Search::new(&game.0, history)))
}

#[wasm_bindgen(js_name = recordOutline)]
pub fn record_outline(
    game: &JsGame,
    part: Ts<Part>,
    #[wasm_bindgen(unchecked_param_type = "(nodes: number) => void")] progress: js_sys::Function,
) -> Result<js_sys::Uint8Array, JsValue> {
    let part = take(&part)?;
    Ok(reporting(Some(progress), |progress| game.0.outline(&part, progress))?.bytes().into())
}

#[wasm_bindgen(js_name = resumeSearch)]
pub fn resume_search(game: &JsGame, part: Ts<Part>, outline: &[u8]) -> Result<Search> {
    Ok(Search::new(&game.0, game.0.resume(&take(&part)?, outline)?))
}

/// Undefined when they are more than `limit`.
#[wasm_bindgen(js_name = minimaxNodes)]
pub fn minimax_nodes(game: &JsGame, limit: f64) -> Result<Option<f64>> {
    Ok(game.0.minimax_nodes(whole(limit)?)?.map(|nodes| nodes as f64))
}

#[wasm_bindgen]
pub fn growth(game: &JsGame) -> Vec<Ts<Curve>> {
    give_each(&game.0.growth())
}

/// The search with nothing kept, for the benchmark. Gives its nodes.
#[wasm_bindgen(js_name = decideNodes)]
pub fn decide_nodes(game: &JsGame) -> Result<f64> {
    Ok(game.0.decide()?.nodes as f64)
}

/// A second handle to the same search. An optional argument cannot be borrowed, so passing one uses it up.
#[wasm_bindgen]
pub fn lend(search: &Search) -> Search {
    search.clone()
}

fn figure(
    search: &Search,
    view: Ts<View>,
    style: Ts<Style>,
    peek: Option<Search>,
    rival: Option<Search>,
) -> Result<Figure> {
    Figure::new(&Request {
        peek: peek.as_ref().map(|peek| &*peek.history),
        rival: rival.as_ref().map(|rival| &*rival.history),
        ..Request::new(&*search.history, &take(&view)?, &take(&style)?)
    })
}

#[wasm_bindgen(js_name = drawFigure)]
pub fn draw_figure(
    search: &Search,
    view: Ts<View>,
    style: Ts<Style>,
    peek: Option<Search>,
    rival: Option<Search>,
) -> Result<Ts<Figure>> {
    Ok(give(&figure(search, view, style, peek, rival)?))
}

#[derive(Serialize, Tsify)]
pub struct Exported {
    text: String,
    width: f64,
}

impl Exported {
    pub fn new(figure: &Figure, format: Format) -> Exported {
        Exported { text: figure.export(format), width: figure.width }
    }
}

#[wasm_bindgen(js_name = exportFigure)]
pub fn export_figure(
    format: Ts<Format>,
    search: &Search,
    view: Ts<View>,
    style: Ts<Style>,
    peek: Option<Search>,
    rival: Option<Search>,
) -> Result<Ts<Exported>> {
    Ok(give(&Exported::new(&figure(search, view, style, peek, rival)?, take(&format)?)))
}

/// As the search's tree shows numbers, with the digits that tell these apart.
#[wasm_bindgen(js_name = writeNumbers)]
pub fn write_numbers(search: &Search, values: &[f64]) -> Vec<String> {
    let numerals = search.history.scope().numerals.among(values.iter().copied());
    values.iter().map(|&value| numerals.number(value)).collect()
}

#[wasm_bindgen(js_name = aboutStep)]
pub fn about_step(search: &Search, step: f64) -> Result<Vec<Ts<Sentence>>> {
    Ok(give_each(&story::about_step(&*search.history, whole(step)?)?))
}

#[wasm_bindgen(js_name = aboutNode)]
pub fn about_node(search: &Search, path: Ts<NodePath>, step: f64, peek: Option<Search>) -> Result<Vec<Ts<Sentence>>> {
    let peek = peek.as_ref().map(|peek| &*peek.history);
    Ok(give_each(&story::about_node(&*search.history, &take_path(&path)?, whole(step)?, peek)?))
}

#[wasm_bindgen(js_name = outlookAt)]
pub fn outlook_at(search: &Search, step: f64, selected: Option<Ts<NodePath>>) -> Result<Ts<Outlook>> {
    let selected = selected.as_ref().map(take_path).transpose()?;
    Ok(give(&story::outlook(&*search.history, whole(step)?, selected.as_deref())?))
}

#[wasm_bindgen(js_name = tourOf)]
pub fn tour_of(search: &Search) -> Result<Vec<f64>> {
    Ok(story::tour(&*search.history)?.into_iter().map(|step| step as f64).collect())
}

#[wasm_bindgen(js_name = moveTo)]
pub fn move_to(search: &Search, path: Ts<NodePath>) -> Result<Ts<Move>> {
    Ok(give(&Move::to(&*search.history, &take_path(&path)?)))
}

#[wasm_bindgen]
pub fn listing(search: &Search, step: f64) -> Result<Vec<Ts<Line>>> {
    Ok(give_each(&story::listing(&*search.history, whole(step)?)?))
}
