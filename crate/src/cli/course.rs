//! The `check` and `diagnose` commands.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
use walkdir::WalkDir;

use super::arguments::{CheckArgs, DiagnoseArgs};
use super::input;
use super::output::{self, CommandOutput, Fallible};
use crate::problem::{Cause, CourseError};
use crate::teach::check::{self, CheckResult, Verdict};
use crate::teach::diagnose::{self, Diagnosis};
use crate::teach::files::{CourseFile, Files};
use crate::teach::matching::{FailedTest, MistakeMatch};
use crate::teach::notes::{DiagnosisNote, PlacedNote};

const OFFER: &str = "To see what your own code does, run: prunelab debug multiAgents.py";

pub fn with_forward_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

pub fn read(path: &Path) -> Fallible<CourseFile> {
    Ok(CourseFile { path: with_forward_slashes(path), text: input::read_text(path)? })
}

/// The files with this extension at or below `root`, in the autograder's order.
fn find(root: &Path, extension: &str) -> Fallible<Vec<PathBuf>> {
    let paths = WalkDir::new(root).follow_links(true).into_iter().map(|entry| entry.map(|entry| entry.into_path()));
    let mut paths = paths.collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| {
        path.is_file() && path.extension().is_some_and(|own| own == extension) && !is_editor_or_os_file(path)
    });
    paths.sort_by_key(|path| with_forward_slashes(path));
    Ok(paths)
}

/// macOS leaves `._` copies beside the real files, and Emacs leaves `.#` locks.
fn is_editor_or_os_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| ["._", ".#"].iter().any(|start| name.to_string_lossy().starts_with(start)))
}

/// Reads the tests below a folder. Paths are made absolute, since a test's folder names its question.
pub fn tests_in(folder: &Path) -> Fallible<Vec<CourseFile>> {
    let folder = folder.canonicalize().map_err(|error| format!("{}: {error}", folder.display()))?;
    find(&folder, "test")?.iter().map(|path| read(path)).collect()
}

/// A test, its solution if there is one, and the mazes that it names.
fn gather(test: &Path, layouts: Option<&Path>) -> Fallible<Vec<CourseFile>> {
    let mut files = vec![read(test)?];
    let solution = test.with_extension("solution");
    files.extend(solution.is_file().then(|| read(&solution)).transpose()?);
    if let Some(name) = check::layout_wanted(&files[0]) {
        let above: Vec<PathBuf> = test.canonicalize()?.ancestors().map(|folder| folder.join("layouts")).collect();
        let mut places = layouts.into_iter().chain(above.iter().map(PathBuf::as_path)).map(|folder| folder.join(&name));
        files.extend(places.find(|path| path.is_file()).map(|path| read(&path)).transpose()?);
    }
    Ok(files)
}

#[derive(Serialize)]
struct CheckRow {
    path: String,
    verdict: Verdict,
    detail: Option<String>,
    notes: Vec<String>,
}

pub fn check(arguments: CheckArgs) -> Fallible {
    let mut tests = arguments.paths.iter().map(|path| find(path, "test")).collect::<Fallible<Vec<_>>>()?.concat();
    let mut seen = BTreeSet::new();
    tests.retain(|test| seen.insert(test.clone()));
    if tests.is_empty() {
        return Err("found no .test file".into());
    }
    if let Some(folder) = arguments.layouts.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(format!("{}: no such folder", folder.display()).into());
    }
    let began = Instant::now();
    let run = |test: &PathBuf| match gather(test, arguments.layouts.as_deref()) {
        Ok(files) => {
            let CheckResult { path, verdict, detail, false_failures, .. } =
                check::check(&files[0], Files(&files), &|| began.elapsed().as_secs_f64());
            let notes = false_failures.into_iter().map(|false_failure| false_failure.english).collect();
            CheckRow { path, verdict, detail: detail.map(|detail| detail.english), notes }
        }
        Err(error) => CheckRow {
            path: with_forward_slashes(test),
            verdict: Verdict::Failed,
            detail: Some(error.to_string()),
            notes: Vec::new(),
        },
    };
    let rows: Vec<CheckRow> = tests.par_iter().map(run).collect();
    for CheckRow { path, notes, .. } in &rows {
        notes.iter().for_each(|note| output::note(format!("{path}: {note}")));
    }
    let [passed, failed, skipped] = [Verdict::Passed, Verdict::Failed, Verdict::Skipped]
        .map(|wanted| rows.iter().filter(|row| row.verdict == wanted).count());

    let text = if arguments.json {
        json!({"tests": rows, "passed": passed, "failed": failed, "skipped": skipped}).to_string()
    } else {
        let line = |CheckRow { verdict, path, detail, .. }: &CheckRow| {
            let word = ["PASS", "FAIL", "SKIP"][*verdict as usize];
            format!("{word} {path}{}\n", detail.as_ref().map(|detail| format!(": {detail}")).unwrap_or_default())
        };
        let skips = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
        format!("{}{passed} passed, {failed} failed{skips}", rows.iter().map(line).collect::<String>())
    };
    Ok(CommandOutput { text, passed: failed == 0 })
}

pub fn diagnose(arguments: DiagnoseArgs) -> Fallible {
    let log = input::read_text(Path::new(&arguments.log))?;
    let files = arguments.tests.as_deref().map_or(Ok(Vec::new()), tests_in)?;
    let found = diagnose::diagnose(&log, Files(&files)).map_err(|problem| match problem.cause() {
        Cause::Course(CourseError::TestsNeeded { .. }) => format!("{problem} with --tests DIR"),
        _ => problem.to_string(),
    })?;
    if !arguments.json {
        return Ok(diagnosis_text(&found).into());
    }
    // Several questions may share a mistake.
    let mut listed = BTreeSet::new();
    let matches: Vec<Vec<&str>> =
        found.matches.iter().map(names).filter(|names| listed.insert(names.clone())).collect();
    let failure = |failure: &FailedTest| json!({"test": failure.path, "difference": failure.difference.facts});
    let failures: Vec<_> = found.failures.iter().map(failure).collect();
    // In JSON an empty list of matches already says that nothing matched.
    let notes = found.notes.iter().filter(|note| note.facts != DiagnosisNote::NoMatch || !matches.is_empty());
    let notes: Vec<String> = notes.map(note_text).collect();
    let finding = |matched: &MistakeMatch| json!({"question": matched.question, "mistakes": matched.mistakes});
    let findings: Vec<_> = found.matches.iter().map(finding).collect();
    let lines: Vec<_> = found.notes.iter().flat_map(|note| &note.line).collect();
    let offer = found.suggests_debugger.then_some(OFFER);
    let json = json!({
        "matches": matches, "failures": failures, "notes": notes, "findings": findings, "lines": lines, "offer": offer,
    });
    Ok(json.to_string().into())
}

fn names(found: &MistakeMatch) -> Vec<&'static str> {
    found.mistakes.iter().map(|mistake| mistake.name()).collect()
}

fn prefix(question: &Option<String>) -> String {
    question.as_ref().map(|question| format!("{question}: ")).unwrap_or_default()
}

fn note_text(note: &PlacedNote) -> String {
    let line = note.line.as_ref().map(|line| format!("\n  {line}")).unwrap_or_default();
    format!("{}{}{line}", prefix(&note.question), note.english)
}

fn diagnosis_text(found: &Diagnosis) -> String {
    let mut text = format!("The log has {} passed and {} failed.\n", found.passed, found.failed);
    for matched in &found.matches {
        text += &format!("\n{}{}\n", prefix(&matched.question), names(matched).join(" + "));
        text.extend(matched.mistakes.iter().map(|mistake| format!("  {mistake}\n")));
        text += &format!("  {}\n", matched.reproduction.english);
    }
    text.extend(found.notes.iter().map(|note| format!("\n{}\n", note_text(note))));
    text += if found.failures.is_empty() { "" } else { "\nWhere your search differs:\n" };
    text.extend(found.failures.iter().map(|failure| format!("  {}: {}\n", failure.path, failure.difference.english)));
    text.extend(found.suggests_debugger.then(|| format!("\n{OFFER}\n")));
    text
}
