//! `search`, `export` and `exercise`.

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::arguments::{Exercise, Export, Search, Start};
use super::{Outcome, input, json_number};
use crate::figure::{Figure, Request, Sheet, Style, View};
use crate::formats::tree_writer;
use crate::problem::Result;
use crate::scene::Part;
use crate::search::Progress;
use crate::teach::{exercise, grade};
use crate::{Game, Options};

fn position(start: &Start) -> Outcome<Game> {
    let mut game = input::open(&input::read_scene(&start.settings)?)?;
    game.play(&start.after)?;
    Ok(game)
}

/// Counts nodes on a terminal while a long search runs.
fn with_progress<T>(search: impl FnOnce(Progress) -> Result<T>) -> Outcome<T> {
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{human_pos} nodes")?);
    let found = search(Some(&mut |work| {
        bar.set_position(work);
        ControlFlow::Continue(())
    }));
    bar.finish_and_clear();
    Ok(found?)
}

pub fn search(arguments: Search) -> Outcome {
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

pub fn export(arguments: Export) -> Outcome {
    let game = position(&arguments.start)?;
    let trace = with_progress(|progress| game.trace(&Part::Main, progress))?;
    if let Some(step) = arguments.step.filter(|&step| step > trace.last_step()) {
        return Err(format!("there is no step {step}; this search has steps 0 to {}", trace.last_step()).into());
    }
    let view = View { step: arguments.step, ..View::default() };
    let style = Style { sheet: arguments.blank.then(Sheet::default), ..Style::default() };
    let figure = Figure::new(&Request {
        trace: &trace,
        cast: game.cast(),
        view: &view,
        style: &style,
        peek: None,
        rival: None,
    })?;
    Ok(figure.export(arguments.format).into())
}

pub fn exercise(arguments: Exercise) -> Outcome {
    let trees =
        exercise::exercises(&arguments.demands, arguments.cutoff, &arguments.seed.as_str().into(), arguments.count)?;
    let texts = trees.iter().map(tree_writer::write);
    if !arguments.json {
        return Ok(texts
            .zip(1..)
            .map(|(text, number)| format!("# Exercise {number}\n{text}\n\n"))
            .collect::<String>()
            .into());
    }
    let with_key = |text: String| -> Result<_> {
        let game = Game::new(&text, Options { cutoff: arguments.cutoff, ..Options::default() })?;
        let (found, key) = (game.decide()?, grade::key(&game.trace(&Part::Main, None)?)?);
        let value = json_number(found.value);
        Ok(
            json!({"tree": text, "action": found.action, "value": value, "nodes": found.nodes, "leaves": found.leaves, "pruned": key.cuts}),
        )
    };
    Ok(json!({"cutoff": arguments.cutoff, "exercises": texts.map(with_key).collect::<Result<Vec<_>>>()?})
        .to_string()
        .into())
}
