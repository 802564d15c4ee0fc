//! The `debug` command, and its report on one file.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value, json};
use serde_variant::to_variant_name;

use super::arguments::DebugArgs;
use super::debug_tictactoe;
use super::output::{CommandOutput, Fallible};
use super::python::PythonEnvironment;
use super::recorder::LocalPython;
use super::{debug_class, function_reports, submissions};
use crate::debug::report::{AgentReport, AgentVerdict, CodeFinding, DebugReport, FaultPlace};
use crate::debug::{self, Submission};
use crate::formats::python::encoding::escaped_byte;
use crate::formats::python::has_agents;
use crate::teach::files::Files;

pub fn debug(arguments: DebugArgs) -> Fallible {
    let is_many = |path: &Path| path.is_dir() || path.extension().is_some_and(|own| own.eq_ignore_ascii_case("zip"));
    let path = match &arguments.files[..] {
        [path] if !is_many(path) && !arguments.csv && arguments.roster.is_none() => path,
        _ => return debug_class::debug(&arguments),
    };
    let (tests, mut modules) = match &arguments.tests {
        Some(folder) => (submissions::tests_in(folder, &[])?, submissions::modules_near(folder, &[])?),
        None => Default::default(),
    };
    let environment = Arc::new(PythonEnvironment::new(&arguments.python, !arguments.unconfined)?);
    let code = submissions::read_code(path)?;
    if modules.is_empty() {
        modules = submissions::modules_beside(path)?;
    }
    let submission =
        Submission { code: &code, modules: &modules, tests: Files(&tests), python2: arguments.dialect.python2 };
    let report =
        debug::debug(&mut LocalPython::to_judge(&environment, arguments.seconds), submission, arguments.standard);
    let text = if arguments.json { as_json(&report).to_string() } else { report_text(&code, &report) };
    Ok(CommandOutput { text, passed: has_passed(&code, &report) })
}

pub fn has_passed(code: &str, report: &DebugReport) -> bool {
    if let Some(functions) = &report.tictactoe {
        return debug_tictactoe::has_passed(functions);
    }
    // Where there are searches, the exit code is about them alone.
    report.agents.iter().all(|agent| matches!(agent.verdict, AgentVerdict::Right | AgentVerdict::Unwritten))
        && (has_agents(code) || !report.functions.iter().any(function_reports::has_failed))
}

pub fn name_of(word: &impl serde::Serialize) -> &'static str {
    to_variant_name(word).unwrap_or_default()
}

/// A finding's message, followed by its evidence.
fn sentences(finding: &CodeFinding) -> impl Iterator<Item = &String> {
    [&finding.message.english].into_iter().chain(finding.evidence.iter().map(|evidence| &evidence.english))
}

pub fn as_json(report: &DebugReport) -> Value {
    let finding = |finding: &CodeFinding| json!({"kind": finding.kind, "lines": finding.lines, "message": sentences(finding).join(" ")});
    let agent = |agent: &AgentReport| {
        let findings: Vec<Value> = agent.findings.iter().map(finding).collect();
        let mut value = json!({"class": agent.class, "verdict": agent.verdict, "findings": findings});
        if let Some(reason) = &agent.reason {
            value["reason"] = reason.english.clone().into();
        }
        if let Some(stricter) = &agent.stricter {
            value["passes"] = json!(stricter.facts.passes);
            value["stricter"] = stricter.english.clone().into();
        }
        value
    };
    let notes: Vec<&String> = report.notes.iter().map(|note| &note.english).collect();
    if let Some(functions) = &report.tictactoe {
        return json!({"agents": [], "tictactoe": debug_tictactoe::as_json(functions), "notes": notes});
    }
    let functions: Vec<Value> = report.functions.iter().map(function_reports::as_json).collect();
    json!({"agents": report.agents.iter().map(agent).collect::<Vec<_>>(), "functions": functions, "notes": notes, "standard": report.standard})
}

pub fn has_only_functions(code: &str, report: &DebugReport) -> bool {
    let is_unwritten = |agent: &AgentReport| agent.verdict == AgentVerdict::Unwritten;
    !report.functions.is_empty() && !has_agents(code) && report.agents.iter().all(is_unwritten)
}

/// Why the last class or function was unjudged, so that one reason is not printed for each.
#[derive(Default)]
pub struct LastReason(String);

impl LastReason {
    pub fn text(&mut self, code: &str, reason: &str, line: Option<u32>) -> String {
        match std::mem::replace(&mut self.0, reason.into()) == reason {
            true => "  For the same reason.\n".into(),
            false => format!("  {reason}\n{}", quoted(code, line.as_slice())),
        }
    }
}

fn report_text(code: &str, report: &DebugReport) -> String {
    let mut text: String = report.notes.iter().map(|note| format!("{}\n\n", note.english)).collect();
    text.extend(report.tictactoe.as_ref().map(|functions| debug_tictactoe::report_text(code, functions)));
    let mut last_reason = LastReason::default();
    for agent in report.agents.iter().filter(|_| !has_only_functions(code, report)) {
        text += &format!("{}: {}\n", agent.class, summary(agent));
        if let Some(stricter) = &agent.stricter {
            let hint = format!(" It is right by --standard {}.", name_of(&stricter.facts.passes));
            text += &format!("  {}{}\n", stricter.english, if stricter.facts.is_right { "" } else { &hint });
        }
        if let Some(reason) = &agent.reason {
            text += &last_reason.text(code, &reason.english, reason.facts.line);
        }
        for finding in &agent.findings {
            text += &format!("\n  {}: {}\n", name_of(&finding.kind), sentences(finding).join("\n  "));
            text.extend(finding.example.as_ref().map(|example| format!("  {}\n", place(&example.place))));
            text += &quoted(code, &finding.lines);
        }
        text += if agent.findings.is_empty() { "" } else { "\n" };
    }
    for function in &report.functions {
        text += &function_reports::text(function, code, &mut last_reason);
    }
    text.trim_end().into()
}

fn summary(agent: &AgentReport) -> String {
    let AgentReport { trees, wrong_on, turns, failed_tests, .. } = agent;
    match agent.verdict {
        AgentVerdict::Unwritten => "not written yet".into(),
        AgentVerdict::Unjudged => "unjudged".into(),
        AgentVerdict::Right => format!("right on {trees} trees and {turns} turns of Pacman"),
        AgentVerdict::Wrong if *trees == 0 => "wrong, and stopped before it had been tried on every tree".into(),
        AgentVerdict::Wrong if *wrong_on == 0 => format!("right on {trees} trees, but wrong in Pacman"),
        AgentVerdict::Wrong => match failed_tests {
            Some(failed) => format!("wrong on {wrong_on} of {trees} trees, and fails {failed} of the course's"),
            None => format!("wrong on {wrong_on} of {trees} trees"),
        },
    }
}

pub fn place(place: &FaultPlace) -> String {
    match place {
        FaultPlace::Tree { tree, ghosts: 1, depth } => format!("On the tree {tree}, with 1 ghost at depth {depth}."),
        FaultPlace::Tree { tree, ghosts, depth } => {
            format!("On the tree {tree}, with {ghosts} ghosts at depth {depth}.")
        }
        FaultPlace::Maze { name, turn } => format!("In the maze {name}, at turn {turn}."),
    }
}

/// Quotes these lines of the code in file order, and marks `lines[0]`.
pub fn quoted(code: &str, lines: &[u32]) -> String {
    let shown = code.lines().zip(1..).filter(|(_, line)| lines.contains(line));
    let mark = |line: u32| if lines.first() == Some(&line) { '>' } else { ' ' };
    let text: String = shown.map(|(text, line)| format!("  {} {line:>4}  {}\n", mark(line), text.trim())).collect();
    text.replace(|symbol| escaped_byte(symbol).is_some(), "\u{FFFD}")
}
