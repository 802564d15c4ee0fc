//! Counting and drawing searches, and talking about them.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::figure::{Figure, Format, Request, Style, View, board, captions};
use crate::problem::Result;
use crate::scene::Rival;
use crate::scene::choices::{Capabilities, SearchChoice};
use crate::scene::comparison::{Comparison, SearchSettings};
use crate::scene::growth::Growth;
use crate::story::{self, BoardOverlay, MoveName, PassSummary, PseudocodeLine, Sentence};
use crate::wasm::api::{JsGame, Search};
use crate::wasm::{NodePath, each_to_js, from_js, path_from_js, to_count, to_js};

/// Gives `undefined` when the nodes are more than `limit`.
#[wasm_bindgen(js_name = minimaxNodes)]
pub fn minimax_nodes(game: &JsGame, limit: f64) -> Result<Option<f64>> {
    Ok(game.0.minimax_nodes(to_count(limit)?)?.map(|nodes| nodes as f64))
}

#[wasm_bindgen]
pub fn growth(game: &JsGame) -> Ts<Growth> {
    to_js(&game.0.growth())
}

#[wasm_bindgen]
pub fn compare(game: &JsGame, rival: Ts<Rival>, first: &Search, second: &Search) -> Result<Ts<Comparison>> {
    Ok(to_js(&game.0.compare(&from_js(&rival)?, &*first.history, &*second.history)?))
}

#[wasm_bindgen(js_name = rivalSettings)]
pub fn rival_settings(game: &JsGame, rival: Ts<Rival>) -> Result<Ts<SearchSettings>> {
    Ok(to_js(&game.0.rival_settings(&from_js(&rival)?)?))
}

/// The search with nothing kept, for the benchmark. Gives its nodes.
#[wasm_bindgen(js_name = decideNodes)]
pub fn decide_nodes(game: &JsGame) -> Result<f64> {
    Ok(game.0.decide()?.nodes as f64)
}

/// A second handle to the same search. An optional argument cannot be borrowed, so passing one uses it up.
#[wasm_bindgen(js_name = cloneHandle)]
pub fn clone_handle(search: &Search) -> Search {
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
        ..Request::new(&*search.history, &from_js(&view)?, &from_js(&style)?)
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
    Ok(to_js(&figure(search, view, style, peek, rival)?))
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
    Ok(to_js(&Exported::new(&figure(search, view, style, peek, rival)?, from_js(&format)?)))
}

#[wasm_bindgen(js_name = mostCaptionLines)]
pub fn most_caption_lines(captions: Vec<String>, width: f64) -> usize {
    captions::most_lines(&captions, width)
}

/// The position without its search.
#[wasm_bindgen(js_name = exportBoard)]
pub fn export_board(format: Ts<Format>, game: &JsGame, style: Ts<Style>) -> Result<Ts<Exported>> {
    Ok(to_js(&Exported::new(&board::alone(&*game.0.play.board, &from_js(&style)?)?, from_js(&format)?)))
}

/// Writes numbers as the search's tree shows them, with the digits that tell these apart.
#[wasm_bindgen(js_name = writeNumbers)]
pub fn write_numbers(search: &Search, values: &[f64]) -> Vec<String> {
    let numerals = search.history.context().numerals.among(values.iter().copied());
    values.iter().map(|&value| numerals.number(value)).collect()
}

#[wasm_bindgen(js_name = aboutStep)]
pub fn about_step(search: &Search, step: f64) -> Result<Vec<Ts<Sentence>>> {
    Ok(each_to_js(&story::of(&*search.history).about_step(to_count(step)?)?))
}

#[wasm_bindgen(js_name = aboutNode)]
pub fn about_node(search: &Search, path: Ts<NodePath>, step: f64, peek: Option<Search>) -> Result<Vec<Ts<Sentence>>> {
    let peek = peek.as_ref().map(|peek| &*peek.history);
    Ok(each_to_js(&story::of(&*search.history).about_node(&path_from_js(&path)?, to_count(step)?, peek)?))
}

#[wasm_bindgen(js_name = boardOverlayAt)]
pub fn board_overlay_at(search: &Search, step: f64, selected: Option<Ts<NodePath>>) -> Result<Ts<BoardOverlay>> {
    let selected = selected.as_ref().map(path_from_js).transpose()?;
    Ok(to_js(&story::of(&*search.history).board_overlay(to_count(step)?, selected.as_deref())?))
}

#[wasm_bindgen(js_name = passesOf)]
pub fn passes_of(search: &Search) -> Vec<Ts<PassSummary>> {
    each_to_js(&story::passes(&*search.history))
}

#[wasm_bindgen(js_name = playoutsBy)]
pub fn playouts_by(search: &Search, step: f64) -> Result<f64> {
    Ok(search.history.call_stack(to_count(step)?).stats.leaves as f64)
}

#[wasm_bindgen(js_name = moveTo)]
pub fn move_to(search: &Search, path: Ts<NodePath>) -> Result<Ts<MoveName>> {
    Ok(to_js(&MoveName::to(&*search.history, &path_from_js(&path)?)))
}

#[wasm_bindgen]
pub fn pseudocode(search: &Search, step: f64) -> Result<Vec<Ts<PseudocodeLine>>> {
    Ok(each_to_js(&story::of(&*search.history).pseudocode(to_count(step)?)?))
}

/// Whether the search has a table that its options do not ask for.
#[wasm_bindgen(js_name = addsTable)]
pub fn adds_table(game: &JsGame) -> bool {
    game.0.play.strategy.adds_table(&*game.0.play.board)
}

#[wasm_bindgen(js_name = capabilitiesOf)]
pub fn capabilities_of(game: &JsGame, choice: Ts<SearchChoice>) -> Result<Ts<Capabilities>> {
    Ok(to_js(&game.0.capabilities(from_js(&choice)?)))
}

#[wasm_bindgen(js_name = searchChoices)]
pub fn search_choices(game: &JsGame, chosen: Ts<SearchChoice>) -> Result<Vec<Ts<SearchChoice>>> {
    Ok(each_to_js(&game.0.search_choices(from_js(&chosen)?)))
}

#[wasm_bindgen(js_name = onePassChoice)]
pub fn one_pass_choice(choice: Ts<SearchChoice>) -> Result<Ts<SearchChoice>> {
    Ok(to_js(&from_js(&choice)?.in_one_pass()))
}

#[wasm_bindgen(js_name = nearestRival)]
pub fn nearest_rival(game: &JsGame, main: Ts<SearchChoice>) -> Result<Ts<Rival>> {
    Ok(to_js(&game.0.nearest_rival(from_js(&main)?)))
}
