//! What only the page calls.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::api::{Game, Search, path, whole};
use super::{Js, clock, from_js, json_of, reporting, to_js};
use crate::figure::{Figure, Request, Style, Theme, View};
use crate::formats::{maze, text, tree_writer};
use crate::games::pacman::MoveOrder;
use crate::limits;
use crate::play::formula::PRESETS;
use crate::play::standings::{self, Series};
use crate::play::{Feature, Random};
use crate::problem::Note;
use crate::scene::saved::Scene;
use crate::scene::{Part, analysis, mazes, tournament};
use crate::teach::files::{CourseFile, Files};
use crate::teach::{Mistake, check, diagnose, exercise, grade};

/// Declares a function whose arguments and result cross as plain data, with their TypeScript types.
macro_rules! bind {
    ($($(#[doc = $doc:literal])* fn $name:ident($([$($object:ident: $class:ty),*])? $($argument:ident: $typescript:literal),*) -> $result:literal $body:block)*) => {$(
        $(#[doc = $doc])*
        #[allow(non_snake_case)]
        #[wasm_bindgen(unchecked_return_type = $result)]
        pub fn $name($($($object: &$class,)*)? $(#[wasm_bindgen(unchecked_param_type = $typescript)] $argument: JsValue),*) -> Js {
            $(let $argument = from_js(stringify!($argument), &$argument)?;)*
            to_js(&$body)
        }
    )*};
}

/// The facts that the page would otherwise have to repeat.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Constants {
    mazes: &'static [(&'static str, &'static str)],
    presets: Vec<(&'static str, &'static str)>,
    features: Vec<Feature>,
    mistakes: Vec<(Mistake, &'static str)>,
    move_orders: Vec<String>,
    ghost_colours: Vec<&'static str>,
    maze_side: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SourceInfo {
    /// Each with its English wording.
    notes: Vec<(Note, String)>,
    is_test: bool,
    /// The ghosts drawn in the maze, whether or not they play.
    ghosts: usize,
    formula: Option<String>,
    /// Where each number of the formula starts and ends, in UTF-16 units.
    numbers: Vec<(usize, usize)>,
}

/// `other` is a peek if it starts below the root, a rival if not, and nothing if it is `search` itself.
fn figure_beside(search: &Search, other: &Search, view: &View, style: &Style) -> Js<Figure> {
    let other = Some(&other.trace).filter(|other| !std::ptr::eq(*other, &search.trace));
    let (peek, rival) =
        (other.filter(|other| !other.root().path.is_empty()), other.filter(|other| other.root().path.is_empty()));
    Ok(Figure::new(&Request { trace: &search.trace, cast: search.game.cast(), view, style, peek, rival })?)
}

fn scene(value: &JsValue) -> Js<Scene> {
    Ok(Scene::read(&json_of(value)?)?)
}

bind! {
    fn constants() -> "Constants" {
        Constants {
            mazes: mazes::MAZES,
            presets: PRESETS.into(),
            features: Feature::ALL.iter().map(|(feature, _)| *feature).collect(),
            mistakes: Mistake::ALL.iter().map(|&mistake| (mistake, mistake.explanation())).collect(),
            move_orders: MoveOrder::EDITIONS.iter().map(MoveOrder::to_string).collect(),
            ghost_colours: Theme::Dark.palette().ghosts.into(),
            maze_side: limits::MAZE_SIDE,
        }
    }
    fn kindOf(source: "string") -> "Kind" { text::kind_of(&text::clean(String::as_str(&source))?)? }
    fn readScene(json: "string") -> "Scene" { Scene::read(String::as_str(&json))? }
    fn readGrid(source: "string") -> "string[]" { maze::read_grid(&text::clean(String::as_str(&source))?)?.rows }
    fn writeGrid(rows: "string[]") -> "string" { maze::write(Vec::as_slice(&rows)) }
    fn isCourseFile(name: "string") -> "boolean" { Files::is_wanted(String::as_str(&name)) }

    fn sourceInfo([game: Game]) -> "SourceInfo" {
        let (game, maze) = (&game.0, game.0.pacman().ok());
        let formula = maze.map(|(_, formula)| formula);
        let units = |text: &str, byte: usize| text[..byte].encode_utf16().count();
        let spans = formula.iter().flat_map(|formula| formula.numbers.iter().map(|bytes| (units(&formula.text, bytes.start), units(&formula.text, bytes.end))));
        SourceInfo {
            notes: game.notes().iter().map(|note| (note.clone(), note.to_string())).collect(),
            is_test: game.is_test(),
            ghosts: maze.map_or(0, |(game, _)| game.maze().starts.len() - 1),
            numbers: spans.collect(),
            formula: formula.map(|formula| formula.text.clone()),
        }
    }
    /// The moves so far, after one more step. The game itself stays where it is.
    fn movesAfter([game: Game] action: "string | null", steered: "number | null") -> "string" {
        let mut next = game.0.clone();
        next.step(Option::<String>::as_deref(&action), steered)?;
        next.info()?.moves
    }
    fn minimaxNodes([game: Game] limit: "number") -> "number | null" { game.0.minimax_nodes(limit)? }
    fn growth([game: Game]) -> "Curve[]" { game.0.growth() }
    fn breakDown([game: Game] at: "number[]") -> "Breakdown" { game.0.break_down(Vec::as_slice(&at))? }
    fn editTree([game: Game] source: "string", at: "number[]", edit: "Edit") -> "string" {
        game.0.edited(String::as_str(&source), Vec::as_slice(&at), &edit)?
    }
    fn testPair([game: Game]) -> "TestPair" { game.0.test_pair()? }

    fn exportFigure([search: Search, other: Search] view: "View", style: "Style", format: "Format") -> "string" {
        figure_beside(search, other, &view, &style)?.export(format)
    }

    fn gradeSheet([search: Search] sheet: "Sheet", windows: "boolean") -> "Grade" {
        grade::grade(&search.trace, &sheet, windows, search.game.plies_per_round())?
    }
    fn nextQuestion([search: Search] step: "number") -> "number | null" { grade::next_question(&search.trace, step) }
    fn judgePrediction([search: Search] step: "number", guess: "Prediction") -> "Fault[]" { grade::judge(&search.trace, step, &guess)? }
    fn randomTree(shape: "Demands", seed: "Seed") -> "string" { tree_writer::write(&exercise::random_tree(&shape, &mut Random::new(&seed))?) }
    fn exercises(demands: "Demands", cutoff: "Cutoff", seed: "Seed", count: "number") -> "string[]" {
        exercise::exercises(&demands, cutoff, &seed, count)?.iter().map(tree_writer::write).collect::<Vec<_>>()
    }

    fn entrantOptions(entrant: "Entrant", options: "Options") -> "Options" { tournament::Entrant::options(&entrant, &options) }
    fn firstSeed(seed: "Seed", games: "number") -> "number" { tournament::seeds(&seed, games)?.start }
    fn playSeeds([game: Game] from: "number", until: "number") -> "Recording[]" { tournament::play(&game.0, from..until)? }
    fn summarise(series: "Series") -> "Summary" { Series::summary(&series) }
    fn tournamentCsv(results: "Series[]") -> "string" { standings::csv(Vec::as_slice(&results)) }
    fn fatalDecision(source: "string", options: "Options", moves: "string") -> "number | null" {
        analysis::fatal_decision(String::as_str(&source), &options, String::as_str(&moves))?
    }

    /// Each row comes with the English wording of its detail.
    fn checkTests(files: "CourseFile[]") -> "[Checked, string][]" {
        let (files, now) = (Files(Vec::<CourseFile>::as_slice(&files)), clock());
        let rows = files.tests().into_iter().map(|test| check::check(test, files, &|| now() / 1000.0));
        let worded = rows.map(|row| (row.detail.as_ref().map(ToString::to_string).unwrap_or_default(), row));
        worded.map(|(words, row)| (row, words)).collect::<Vec<_>>()
    }
    fn diagnoseLog(log: "string", files: "CourseFile[]") -> "Diagnosis" {
        diagnose::diagnose(&text::clean(String::as_str(&log))?, Files(Vec::as_slice(&files)))?
    }
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &[u8]) -> Js<String> {
    Ok(text::decode(bytes)?)
}

/// Refuses a size past the limit, before the bytes are read.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Js<()> {
    Ok(text::check_size(bytes as usize)?)
}

#[wasm_bindgen(js_name = gameOf)]
pub fn game_of(#[wasm_bindgen(js_name = scene, unchecked_param_type = "Scene")] value: JsValue) -> Js<Game> {
    Ok(Game(scene(&value)?.game()?))
}

#[wasm_bindgen(js_name = heatMap)]
pub fn heat_map(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "number[]")] at: JsValue,
) -> Js<js_sys::Float64Array> {
    Ok(game.0.heat_map(&path(&at)?)?[..].into())
}

/// Undefined when the search takes more than `work`, and so belongs in a worker.
#[wasm_bindgen(js_name = searchWithin)]
pub fn search_within(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Part")] part: JsValue,
    work: f64,
) -> Js<Option<Search>> {
    let trace = game.0.trace_within(&from_js("part", &part)?, whole(work)?)?;
    Ok(trace.map(|trace| Search { game: game.0.clone(), trace }))
}

#[wasm_bindgen(js_name = recordOutline)]
pub fn record_outline(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Part")] part: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(nodes: number) => void")] progress: js_sys::Function,
) -> Js<js_sys::Uint8Array> {
    let part: Part = from_js("part", &part)?;
    Ok(reporting(Some(progress), |progress| game.0.trace(&part, progress))?.outline().bytes().into())
}

#[wasm_bindgen(js_name = resumeSearch)]
pub fn resume_search(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Part")] part: JsValue,
    outline: &[u8],
) -> Js<Search> {
    Ok(Search { trace: game.0.resume(&from_js("part", &part)?, outline)?, game: game.0.clone() })
}

/// The plain search, for the benchmark. Gives its nodes.
#[wasm_bindgen(js_name = decideNodes)]
pub fn decide_nodes(game: &Game) -> Js<f64> {
    Ok(game.0.decide()?.nodes as f64)
}

/// A copy of the game, some moves on.
#[wasm_bindgen(js_name = gameAfter)]
pub fn game_after(game: &Game, moves: &str) -> Js<Game> {
    let mut next = game.0.clone();
    next.play(moves)?;
    Ok(Game(next))
}

/// A value as the tree shows it.
#[wasm_bindgen(js_name = writeNumber)]
pub fn write_number(value: f64) -> String {
    crate::trace::number(value)
}

/// A figure is thousands of small objects, which cross faster as JSON than one by one.
#[wasm_bindgen(js_name = drawFigure, unchecked_return_type = "Figure")]
pub fn draw_figure(
    search: &Search,
    other: &Search,
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Style")] style: JsValue,
) -> Js {
    let figure = figure_beside(search, other, &from_js("view", &view)?, &from_js("style", &style)?)?;
    js_sys::JSON::parse(&serde_json::to_string(&figure).map_err(JsError::from)?)
}
