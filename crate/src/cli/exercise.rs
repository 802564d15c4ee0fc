//! The `exercise` command.

use serde_json::{Value, json};

use super::arguments::ExerciseArgs;
use super::output::Fallible;
use super::search::decision_json;
use super::solve;
use crate::games::tree::writer;
use crate::history::Path;
use crate::problem::{Result, SettingError, Unused};
use crate::scene::SearchRole;
use crate::solve::{AnswerSet, Question};
use crate::teach::demands::Ask;
use crate::teach::{exercise, grade};
use crate::{Game, Options};

pub fn exercise(arguments: ExerciseArgs) -> Fallible {
    let ExerciseArgs { demands, count, .. } = &arguments;
    let cutoff = arguments.cutoff;
    if !demands.ask.prunes() && cutoff != Default::default() {
        return Err(SettingError::NoEffect { option: "--cutoff".into(), why: Unused::NoPruning }.into());
    }
    let trees = exercise::exercises(demands, cutoff, &arguments.seed.as_str().into(), *count)?;
    let mut keys = Vec::new();
    let mut sheet = String::new();
    for (text, number) in trees.iter().map(writer::write).zip(1..) {
        let game = Game::new(&text, Options { cutoff, agent: demands.ask.agent(), ..Options::default() })?;
        let (mut key, leaf) = if demands.ask == Ask::Unknown { range_key(&game)? } else { (search_key(&game)?, None) };
        let question = leaf.map(|leaf| format!(": for which x is leaf {} pruned?", solve::by_moves(&leaf)));
        sheet += &format!("# Exercise {number}{}\n{text}\n\n", question.unwrap_or_default());
        key["tree"] = text.into();
        keys.push(key);
    }
    Ok(if arguments.json { json!({"cutoff": cutoff, "exercises": keys}).to_string() } else { sheet }.into())
}

fn search_key(game: &Game) -> Result<Value> {
    let mut key = decision_json(&game.decide()?);
    let history = game.history(&SearchRole::Main, None)?;
    key["pruned"] = json!(grade::key(&*history)?.cuts);
    key["ties"] =
        grade::tied_moves(&*history)?.into_iter().map(|index| game.play.state().move_name_or_number(index)).collect();
    Ok(key)
}

/// The answer key of a question about an unknown, and the leaf that it asks about.
fn range_key(game: &Game) -> Result<(Value, Option<Path>)> {
    let solution = game.solve(None, None)?;
    let mut key = solve::ranges_json(game, &solution);
    let asked = solution.leaf_in_doubt();
    if let Some(leaf) = asked
        && let AnswerSet::When { ranges } = solution.answer(&Question::pruned(leaf))
    {
        key["leaf"] = json!(leaf);
        key["answer"] = ranges.join(" or ").into();
    }
    Ok((key, asked.cloned()))
}
