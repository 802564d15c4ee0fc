//! The readable rows and summary of `debug` on many files.

use itertools::Itertools;
use serde_json::{Value, json};

use super::debug::{has_only_functions, name_of, place};
use super::{debug_tictactoe, function_reports};
use crate::classroom::code::rows::{CellVerdict, CodeCell, JudgedVersion};
use crate::classroom::code::table::{BugGroup, CodeStatus, CodeTable};
use crate::debug::bugs::BugExample;
use crate::debug::functions::report::FunctionReport;
use crate::debug::report::{AgentReport, DebugReport};
use crate::debug::score::{CourseScore, QuestionScore};
use crate::scene::saved::{Mode, Scene};

const GROUPS_SHOWN: usize = 5;
const MEMBERS_SHOWN: usize = 8;

/// The student sent `count` files that may be the submission.
pub fn row(code: &str, report: &DebugReport, judged: &JudgedVersion, count: usize) -> String {
    let reasons = judged.cells.iter().flat_map(|cell| &cell.reason).filter(|_| report.tictactoe.is_none());
    let mut sentences = reasons.chain(&judged.notes).map(|own| own.english.clone()).unique().collect_vec();
    sentences.splice(..0, judged.score.as_ref().map(score_text));
    sentences.extend(judged.has_hidden_bug.then(|| "A search has full marks and a real bug.".into()));
    sentences.extend((count > 1).then(|| format!("It is one of {count} versions.")));
    let cells = if let Some(functions) = &report.tictactoe {
        debug_tictactoe::row_text(functions)
    } else if has_only_functions(code, report) {
        let plainly = |own: &FunctionReport| format!("{} {}", own.name, name_of(&own.verdict));
        report.functions.iter().map(|own| function_reports::cell(own).unwrap_or_else(|| plainly(own))).join("; ")
    } else {
        let searches = report.agents.iter().zip(&judged.cells).map(|(agent, own)| cell(agent, own));
        searches.chain(report.functions.iter().filter_map(function_reports::cell)).join("; ")
    };
    let stop = if sentences.is_empty() || cells.ends_with('.') { "" } else { "." };
    format!("{}: {cells}{stop} {}", judged.path, sentences.join(" "))
}

fn cell(agent: &AgentReport, cell: &CodeCell) -> String {
    let mut text = format!("{} {}", cell.name, name_of(&cell.verdict));
    if cell.verdict == CellVerdict::Wrong && cell.wrong_on > 0 {
        text += &format!(" on {} of {}", cell.wrong_on, cell.trees);
    }
    if let Some(bug) = &cell.bug {
        text += &format!(" ({}{})", bug.name, cell.line.map(|line| format!(", line {line}")).unwrap_or_default());
    }
    if let Some(looser) = agent.stricter.as_ref().filter(|stricter| !stricter.facts.is_right) {
        text += &format!(", but right by --standard {}", name_of(&looser.facts.passes));
    }
    text
}

fn score_text(CourseScore { points, most, questions }: &CourseScore) -> String {
    let question =
        |own: &QuestionScore| format!("{} {}", own.name, own.points.map_or("?".into(), |points| points.to_string()));
    let each = questions.iter().map(question).join(", ");
    match points {
        Some(points) => format!("Scores {points} of {most} ({each})."),
        None => format!(
            "No score ({each}): {}.",
            questions.iter().filter_map(|own| own.why).map(|why| why.to_string()).unique().join("; ")
        ),
    }
}

/// What the rows could not say as they came.
pub fn summary(table: &CodeTable) -> String {
    let mut text = String::new();
    for row in &table.rows {
        let who = [&row.who.id, &row.who.name].into_iter().filter(|part| !part.is_empty()).join(" ");
        let who = if row.delivery.is_some() { &row.who.label } else { &who };
        text.extend(row.who.remark.as_ref().map(|remark| format!("{who}: {}\n", remark.english)));
    }
    let total = |&(status, count): &(CodeStatus, usize)| match status {
        CodeStatus::Runs => format!("{count} with only functions"),
        CodeStatus::Versions => format!("{count} with several versions"),
        CodeStatus::NoCode => format!("{count} with no code to judge"),
        _ => format!("{count} {}", name_of(&status)),
    };
    text += &format!("\n{}: {}.\n", students(table.rows.len()), table.totals.iter().map(total).join(", "));
    if table.hidden_bugs > 0 {
        text += &format!("Full marks with a real bug: {}.\n", students(table.hidden_bugs));
    }
    text += if table.groups.is_empty() { "" } else { "\nThe commonest mistakes:\n" };
    text.extend(table.groups.iter().take(GROUPS_SHOWN).map(|group| group_text(group, table)));
    if table.groups.len() > GROUPS_SHOWN {
        text += &format!("\n--json and --csv have all {} groups.", table.groups.len());
    }
    text
}

fn students(count: usize) -> String {
    format!("{count} student{}", if count == 1 { "" } else { "s" })
}

fn group_text(group: &BugGroup, table: &CodeTable) -> String {
    let example = group.example.as_ref();
    let example = example.and_then(BugExample::place).map(|own| format!("  {}\n", place(&own))).unwrap_or_default();
    let members = group.members.iter().take(MEMBERS_SHOWN).map(|&index| &table.rows[index].who.label).join(", ");
    let more =
        if group.count > MEMBERS_SHOWN { format!(" and {} more", group.count - MEMBERS_SHOWN) } else { String::new() };
    let (count, classes) = (students(group.count), group.classes.join(", "));
    format!("\n{count}: {} in {classes}\n  {}\n{example}  {members}{more}\n", group.name, group.cause.english)
}

/// A scene that `link`, `export` and the page open.
pub fn scene(BugExample { source, options, moves, rival, step }: &BugExample) -> Value {
    let mode = if rival.is_some() { Mode::Compare } else { Mode::Explore };
    json!({
        "version": Scene::default().version, "source": source, "options": options, "moves": moves,
        "ply": moves.split_whitespace().count(), "mode": mode, "rival": rival.clone().unwrap_or_default(),
        "view": {"step": step},
    })
}
