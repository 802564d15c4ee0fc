//! The `solve` command.

use serde_json::{Value, json};

use super::arguments::SolveArgs;
use super::output::{Fallible, json_number};
use super::search;
use crate::Game;
use crate::history::Path;
use crate::search::GameState;
use crate::solve::Solution;
use crate::solve::survey::PrunableLeaf;

pub fn solve(arguments: SolveArgs) -> Fallible {
    let game = search::position(&arguments.start)?;
    let holds_a_leaf =
        |prospects: &[PrunableLeaf]| prospects.iter().any(|leaf| game.options.lets.contains_key(&leaf.name));
    let survey = if arguments.unknown.is_none() { game.survey(None)? } else { None };
    Ok(match survey.filter(|prospects| !holds_a_leaf(prospects)) {
        Some(prospects) if arguments.json => survey_json(&prospects).to_string(),
        Some(prospects) => survey_text(&prospects),
        None if arguments.json => ranges_json(&game, &game.solve(arguments.unknown.as_deref(), None)?).to_string(),
        None => ranges_text(&game, &game.solve(arguments.unknown.as_deref(), None)?),
    }
    .into())
}

fn action(game: &Game, choice: Option<u32>) -> Option<String> {
    choice.map(|index| game.play.state().move_name_or_number(index).into())
}

pub fn ranges_json(game: &Game, solution: &Solution) -> Value {
    let ranges = solution.ranges().into_iter().map(|range| {
        json!({
            "from": json_number(range.span.from),
            "to": json_number(range.span.to),
            "fromIncluded": range.span.from_included,
            "toIncluded": range.span.to_included,
            "action": action(game, range.choice),
            "pruned": range.pruned,
        })
    });
    json!({"unknown": solution.unknown, "ranges": ranges.collect::<Vec<_>>()})
}

/// Names a node by the moves that lead to it, counted from 1, such as `2.1`.
pub fn by_moves(path: &Path) -> String {
    path.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(".")
}

/// A leaf goes by its name, or else by its moves.
fn leaf_name(game: &Game, path: &Path) -> String {
    let leaf = game.tree_state().ok().and_then(|state| state.after(path).ok());
    leaf.and_then(|leaf| leaf.node().name.clone()).unwrap_or_else(|| by_moves(path))
}

fn ranges_text(game: &Game, solution: &Solution) -> String {
    let ranges = solution.ranges();
    let spans: Vec<String> = ranges.iter().map(|range| solution.written(range.span)).collect();
    let width = spans.iter().map(|span| span.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for (range, span) in ranges.iter().zip(spans) {
        let action = action(game, range.choice).unwrap_or_else(|| "(none)".into());
        let names: Vec<String> = range.pruned.iter().map(|path| leaf_name(game, path)).collect();
        let pruned = if names.is_empty() { "nothing".into() } else { names.join(" ") };
        text += &format!("{span:width$}  action {action}  prunes {pruned}\n");
    }
    text
}

fn survey_json(prospects: &[PrunableLeaf]) -> Value {
    let leaves = prospects.iter().map(|leaf| {
        let entries = leaf.witness.iter().flatten().map(|(name, &value)| (name.clone(), json_number(value)));
        let values = leaf.witness.is_some().then(|| Value::from_iter(entries));
        json!({"path": leaf.path, "name": leaf.name, "prunable": values.is_some(), "values": values})
    });
    json!({"leaves": leaves.collect::<Vec<_>>()})
}

fn survey_text(prospects: &[PrunableLeaf]) -> String {
    let line = |leaf: &PrunableLeaf| match &leaf.witness {
        Some(values) => {
            let values: Vec<String> = values.iter().map(|(name, value)| format!("{name}={value}")).collect();
            format!("{}  pruned with {}\n", leaf.name, values.join(" "))
        }
        None => format!("{}  never pruned\n", leaf.name),
    };
    prospects.iter().map(line).collect()
}
