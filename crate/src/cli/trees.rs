//! `search`, `export` and `exercise`.

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::arguments::{Exercise, Export, Search, Start};
use super::{Fallible, input, json_number, output};
use crate::figure::map::{self, SearchMap, Titled};
use crate::figure::{Figure, Format, Request, Sheet, Style, View};
use crate::games::tree::writer;
use crate::history::History;
use crate::label::saving;
use crate::problem::Result;
use crate::scene::Part;
use crate::search::fast::Progress;
use crate::teach::{exercise, grade};
use crate::{Game, Options};

fn position(start: &Start) -> Fallible<Game> {
    let mut game = input::open(&input::read_scene(&start.settings)?)?;
    game.play(&start.after)?;
    Ok(game)
}

/// Counts nodes on a terminal while a long search runs.
fn with_progress<T>(search: impl FnOnce(Progress) -> Result<T>) -> Fallible<T> {
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{human_pos} nodes")?);
    let found = search(Some(&mut |work| {
        bar.set_position(work);
        ControlFlow::Continue(())
    }));
    bar.finish_and_clear();
    Ok(found?)
}

pub fn search(arguments: Search) -> Fallible {
    let game = position(&arguments.start)?;
    let found = with_progress(|progress| game.decide_watched(progress))?;
    Ok(if arguments.json {
        json!({"action": found.action, "value": json_number(found.value), "nodes": found.nodes, "leaves": found.leaves})
            .to_string()
    } else {
        let action = found.action.as_deref().unwrap_or("(none)");
        format!("action  {action}\nvalue   {}\nnodes   {}\nleaves  {}", found.value, found.nodes, found.leaves)
    }
    .into())
}

/// The whole tree is counted this far for a map's title, which takes about a second.
const MOST_COUNTED: u64 = 100_000_000;

fn map_figure(game: &Game, history: &dyn History, step: Option<u64>) -> Result<Figure> {
    let map = SearchMap::new(history);
    let searched = map.searched;
    let title = match game.minimax_nodes(MOST_COUNTED)? {
        Some(whole) => format!("searches {searched} of {whole} nodes: {} saved", saving(searched, whole, false)),
        None => format!("searches {searched} nodes: {} saved", saving(searched, MOST_COUNTED, true)),
    };
    let frontier = step.map(|step| map::frontier(history, step));
    Ok(map::stack(&[Titled { title, map, frontier }], &Style::default()))
}

pub fn export(arguments: Export) -> Fallible {
    if arguments.map && arguments.format == Format::Dot {
        return Err("a map is no graph; export it as svg or tikz".into());
    }
    let game = position(&arguments.start)?;
    let history = with_progress(|progress| game.history(&Part::Main, progress))?;
    if let Some(step) = arguments.step.filter(|&step| step > history.last_step()) {
        return Err(format!("there is no step {step}; this search has steps 0 to {}", history.last_step()).into());
    }
    if arguments.map {
        return Ok(map_figure(&game, &*history, arguments.step)?.export(arguments.format).into());
    }
    let view = View { step: arguments.step, ..View::default() };
    let style = Style { sheet: arguments.blank.then(Sheet::default), ..Style::default() };
    let figure = Figure::new(&Request::new(&*history, &view, &style))?;
    if arguments.blank && figure.hides_leaves {
        output::note("the tree is too large to draw in full, so this blank hides leaves; use a smaller tree or depth");
    }
    Ok(figure.export(arguments.format).into())
}

pub fn exercise(arguments: Exercise) -> Fallible {
    let trees =
        exercise::exercises(&arguments.demands, arguments.cutoff, &arguments.seed.as_str().into(), arguments.count)?;
    let texts = trees.iter().map(writer::write);
    if !arguments.json {
        return Ok(texts
            .zip(1..)
            .map(|(text, number)| format!("# Exercise {number}\n{text}\n\n"))
            .collect::<String>()
            .into());
    }
    let with_key = |text: String| -> Result<_> {
        let game = Game::new(&text, Options { cutoff: arguments.cutoff, ..Options::default() })?;
        let (found, key) = (game.decide()?, grade::key(&*game.history(&Part::Main, None)?)?);
        let value = json_number(found.value);
        Ok(
            json!({"tree": text, "action": found.action, "value": value, "nodes": found.nodes, "leaves": found.leaves, "pruned": key.cuts}),
        )
    };
    Ok(json!({"cutoff": arguments.cutoff, "exercises": texts.map(with_key).collect::<Result<Vec<_>>>()?})
        .to_string()
        .into())
}
