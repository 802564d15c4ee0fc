//! `debug`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::{Value, json};
use serde_variant::to_variant_name;

use super::arguments::Debug;
use super::python::{Installed, LocalPython};
use super::{Fallible, Report, course, input};
use crate::debug::report::{self, AgentReport, AgentVerdict, FaultPlace, Finding};
use crate::debug::{self, Submission};
use crate::formats::kind::is_agent_code;
use crate::teach::files::Files;

/// A file with its code, and what came of running it.
struct Debugged {
    code: String,
    report: report::Report,
}

pub fn debug(arguments: Debug) -> Fallible {
    let paths = arguments.files.iter().map(|path| submissions(path)).collect::<Fallible<Vec<_>>>()?.concat();
    let tests = arguments.tests.as_deref().map_or(Ok(Vec::new()), course::tests_in)?;
    if let Some(folder) = arguments.tests.as_ref().filter(|_| tests.is_empty()) {
        return Err(format!("{}: found no .test file", folder.display()).into());
    }
    let installed = Installed::new(&arguments.python)?;
    let run = |path: &PathBuf| -> Fallible<Debugged> {
        let code = input::read_text(path)?;
        if !is_agent_code(&code) {
            return Err(format!("{}: it has no MinimaxAgent, AlphaBetaAgent or ExpectimaxAgent", path.display()).into());
        }
        let folder = course_folder(path, arguments.tests.as_deref());
        let submission = Submission { code: &code, folder: folder.as_deref(), tests: Files(&tests) };
        let report = debug::debug(&mut LocalPython::new(&installed, arguments.seconds), submission);
        Ok(Debugged { code, report })
    };

    if let [path] = &arguments.files[..]
        && !path.is_dir()
    {
        let debugged = run(path)?;
        let text = if arguments.json { as_json(&debugged).to_string() } else { in_full(&debugged) };
        return Ok(Report { text, passed: has_passed(&debugged) });
    }
    let rows: Vec<(&PathBuf, Fallible<Debugged>)> = paths.par_iter().map(|path| (path, run(path))).collect();
    let passed = rows.iter().all(|(_, row)| row.as_ref().is_ok_and(has_passed));
    let text = if arguments.json {
        json!({"files": rows.iter().map(|(path, row)| row_as_json(path, row)).collect::<Vec<_>>()}).to_string()
    } else {
        rows.iter().map(|(path, row)| row_in_words(path, row)).collect()
    };
    Ok(Report { text, passed })
}

/// A file, or in a folder each Python file that has one of the course's agents.
fn submissions(path: &Path) -> Fallible<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut found = course::find(path, "py")?;
    // One that cannot be read keeps its row, which says so.
    found.retain(|path| input::read_text(path).map_or(true, |code| is_agent_code(&code)));
    if found.is_empty() {
        return Err(format!("{}: found no Python file with one of the course's agents", path.display()).into());
    }
    Ok(found)
}

/// The folder of the course's modules: at or above the tests, or else beside the file.
fn course_folder(file: &Path, tests: Option<&Path>) -> Option<String> {
    let tests = tests.and_then(|tests| tests.canonicalize().ok());
    let file = file.canonicalize().ok();
    let near_tests = tests.iter().flat_map(|tests| tests.ancestors().take(3));
    let mut places = near_tests.chain(file.as_deref().and_then(Path::parent));
    let is_the_courses = |folder: &&Path| ["util.py", "game.py"].iter().all(|name| folder.join(name).is_file());
    places.find(is_the_courses)?.to_str().map(String::from)
}

fn has_passed(debugged: &Debugged) -> bool {
    debugged.report.agents.iter().all(|agent| agent.verdict != AgentVerdict::Wrong)
}

fn name_of(word: &impl serde::Serialize) -> &'static str {
    to_variant_name(word).unwrap_or_default()
}

fn as_json(debugged: &Debugged) -> Value {
    let finding = |finding: &Finding| json!({"kind": finding.kind.facts, "lines": finding.lines, "message": finding.message.english});
    let agent = |agent: &AgentReport| {
        let findings: Vec<Value> = agent.findings.iter().map(finding).collect();
        json!({"class": agent.class, "verdict": agent.verdict, "findings": findings})
    };
    json!({"agents": debugged.report.agents.iter().map(agent).collect::<Vec<_>>()})
}

fn row_as_json(path: &Path, row: &Fallible<Debugged>) -> Value {
    let mut value = row.as_ref().map_or_else(|error| json!({"error": error.to_string()}), as_json);
    value["file"] = course::slashed(path).into();
    value
}

fn row_in_words(path: &Path, row: &Fallible<Debugged>) -> String {
    let cell = |agent: &AgentReport| {
        let first = agent.findings.first().map(|finding| {
            let line = finding.lines.first().map(|line| format!(", line {line}")).unwrap_or_default();
            format!(" ({}{line})", name_of(&finding.kind.facts))
        });
        format!("{} {}{}", agent.class, name_of(&agent.verdict), first.unwrap_or_default())
    };
    let path = course::slashed(path);
    match row.as_ref().map(|debugged| &debugged.report) {
        Err(error) => format!("{error}\n"),
        Ok(report::Report { problem: Some(problem), .. }) => format!("{path}: {}\n", problem.message.english),
        Ok(report) => format!("{path}: {}\n", report.agents.iter().map(cell).collect::<Vec<_>>().join("; ")),
    }
}

fn in_full(Debugged { code, report }: &Debugged) -> String {
    if let Some(problem) = &report.problem {
        return format!("{}\n{}", problem.message.english, quoted(code, problem));
    }
    let mut text = String::new();
    for agent in &report.agents {
        text += &format!("{}: {}\n", agent.class, summary(agent));
        for finding in &agent.findings {
            text += &format!("\n  {}: {}\n", name_of(&finding.kind.facts), finding.message.english);
            text.extend(finding.example.as_ref().map(|example| format!("  {}\n", place(&example.place))));
            text += &format!("{}  {}\n", quoted(code, finding), finding.kind.english);
        }
        text += if agent.findings.is_empty() { "" } else { "\n" };
    }
    text.trim_end().into()
}

fn summary(agent: &AgentReport) -> String {
    let AgentReport { trees, wrong_on, turns, failed_tests, .. } = agent;
    match agent.verdict {
        AgentVerdict::Unwritten => "not written yet".into(),
        AgentVerdict::Right => format!("right on {trees} trees and {turns} turns of Pacman"),
        AgentVerdict::Wrong if *trees == 0 => "wrong".into(),
        AgentVerdict::Wrong if *wrong_on == 0 => format!("right on {trees} trees, but wrong in Pacman"),
        AgentVerdict::Wrong => match failed_tests {
            Some(failed) => format!("wrong on {wrong_on} of {trees} trees, and fails {failed} of the course's"),
            None => format!("wrong on {wrong_on} of {trees} trees"),
        },
    }
}

fn place(place: &FaultPlace) -> String {
    match place {
        FaultPlace::Tree { tree, ghosts: 1, depth } => format!("On the tree {tree}, with 1 ghost at depth {depth}."),
        FaultPlace::Tree { tree, ghosts, depth } => {
            format!("On the tree {tree}, with {ghosts} ghosts at depth {depth}.")
        }
        FaultPlace::Maze { name, turn } => format!("In the maze {name}, at turn {turn}."),
    }
}

/// Its lines in the order of the file, with the first of them marked.
fn quoted(code: &str, finding: &Finding) -> String {
    let lit = code.lines().zip(1..).filter(|(_, line)| finding.lines.contains(line));
    let mark = |line: u32| if finding.lines.first() == Some(&line) { '>' } else { ' ' };
    lit.map(|(text, line)| format!("  {} {line:>4}  {}\n", mark(line), text.trim())).collect()
}
