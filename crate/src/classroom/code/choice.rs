//! Chooses what to judge among the files that one student sent.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::{Sentence, sentence};
use crate::classroom::{Delivery, SentFile};
use crate::formats::fields::folded;
use crate::formats::python::{self, encoding};
use crate::limits;
use crate::problem::{Cause, InputError, Problem, Result, excerpt};
use crate::teach::files::CourseFile;

/// The modules that our stand-ins replace. The first two show a folder to be the course's.
pub const FRAMEWORK: [&str; 3] = ["util.py", "game.py", "pacman.py"];
const NAMES_SHOWN: usize = 3;

/// It has at least one version or one problem.
#[derive(Default, Serialize, Deserialize, Tsify)]
pub struct CodeChoice {
    /// Each is judged, since only the student knows which was meant. Equal copies count once.
    pub versions: Vec<CodeVersion>,
    pub problems: Vec<FileProblem>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct CodeVersion {
    pub path: String,
    pub code: String,
    /// The Python files that the same student sent beside it.
    pub modules: Vec<CourseFile>,
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct FileProblem {
    pub path: String,
    #[tsify(type = "Worded<NoCode>")]
    pub why: Sentence,
}

#[derive(Debug, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum NoCode {
    #[error("nothing was handed in")]
    Nothing,
    #[error("the file is empty")]
    Empty,
    #[error("found no Python with one of the course's agents in {}{}", .names.join(", "),
        if *.more > 0 { format!(" and {} more", .more) } else { String::new() })]
    OtherFiles { names: Vec<String>, more: usize },
    #[error(
        "only {judged} of the files that may be the submission were judged; if this is a whole class, give it by itself"
    )]
    TooManyVersions { judged: usize },
    #[error("{problem}")]
    Refused {
        #[tsify(type = "Refusal")]
        problem: Problem,
    },
}

impl CodeChoice {
    pub fn of(delivery: &Delivery) -> CodeChoice {
        let contents = delivery.open();
        let files = contents.files.iter().sorted_by_key(|file| &file.path).collect_vec();
        let mut choice = CodeChoice::default();
        for unread in &contents.unread {
            choice.refuse(&unread.path, NoCode::Refused { problem: unread.problem.clone() });
        }
        let is_alone = files.iter().filter(|file| is_python(file)).count() == 1;
        for file in files.iter().filter(|file| is_python(file)).sorted_by_key(|file| !has_the_name(file)) {
            let text = text_of(file);
            match text.as_deref().map_err(Problem::clone).and_then(python::read) {
                code if !is_alone && !has_the_name(file) && is_a_helper(&code) => {}
                Ok(code) => choice.add(file, code, &files),
                Err(_) if text.is_ok_and(|text| text.trim().is_empty()) => choice.refuse(&file.path, NoCode::Empty),
                Err(problem) => choice.refuse(&file.path, NoCode::Refused { problem }),
            }
        }
        // Beside the code itself, a report only quotes it.
        if choice.versions.is_empty() {
            for file in files.iter().filter(|file| is_a_report(file) || files.len() == 1) {
                if let Some(code) =
                    text_of(file).and_then(|text| python::read(&text)).ok().filter(|code| python::has_agents(code))
                {
                    choice.add(file, code, &files);
                }
            }
        }
        if choice.versions.len() > limits::VERSIONS {
            choice.versions.truncate(limits::VERSIONS);
            choice.refuse(&delivery.path, NoCode::TooManyVersions { judged: limits::VERSIONS });
        }
        choice.versions.sort_by(|a, b| a.path.cmp(&b.path));
        if choice.versions.is_empty() && choice.problems.is_empty() {
            let names = files.iter().take(NAMES_SHOWN).map(|file| excerpt(split(file).1)).collect_vec();
            let more = files.len() - names.len();
            choice.refuse(
                &delivery.path,
                if names.is_empty() { NoCode::Nothing } else { NoCode::OtherFiles { names, more } },
            );
        }
        choice
    }

    fn add(&mut self, file: &SentFile, code: String, files: &[&SentFile]) {
        if self.versions.len() <= limits::VERSIONS && self.versions.iter().all(|other| other.code != code) {
            self.versions.push(CodeVersion { path: file.path.clone(), code, modules: beside(file, files) });
        }
    }

    fn refuse(&mut self, path: &str, why: NoCode) {
        self.problems.push(FileProblem { path: path.into(), why: sentence(&why) });
    }
}

/// Its folder and its own name.
fn split(file: &SentFile) -> (&str, &str) {
    file.name.rsplit_once('/').unwrap_or(("", &file.name))
}

fn ends_in(file: &SentFile, endings: [&str; 2]) -> bool {
    endings.iter().any(|ending| file.name.to_lowercase().ends_with(ending))
}

fn is_python(file: &SentFile) -> bool {
    ends_in(file, [".py", ".ipynb"])
}

fn is_a_report(file: &SentFile) -> bool {
    ends_in(file, [".md", ".txt"])
}

fn has_the_name(file: &SentFile) -> bool {
    folded(split(file).1).contains("multiagents")
}

fn text_of(file: &SentFile) -> Result<String> {
    encoding::decode(&file.read()?)
}

/// A file that cannot be read, or that misnames its classes, is none, so that its row can say so.
fn is_a_helper(code: &Result<String>) -> bool {
    match code {
        Ok(code) => {
            let names: Vec<&str> = python::evaluations(code).map(|(name, _)| name).collect();
            !python::has_a_search(code) && !names.is_empty() && !names.into_iter().any(python::is_asked_for)
        }
        Err(problem) => *problem.cause() == Cause::Input(InputError::NoAgentClass { nearest: None }),
    }
}

/// The modules in the file's folder, or the whole package if it stands in `pacai/student`.
fn beside(file: &SentFile, files: &[&SentFile]) -> Vec<CourseFile> {
    let folder = split(file).0;
    let above_pacai = folder.strip_suffix("pacai/student").filter(|above| above.is_empty() || above.ends_with('/'));
    let module = |other: &&SentFile| {
        let path = match above_pacai {
            Some(above) => other.name.strip_prefix(above).filter(|path| path.starts_with("pacai/"))?,
            None => (split(other).0 == folder).then(|| split(other).1)?,
        };
        (path.ends_with(".py") && other.path != file.path).then_some(())?;
        Some(CourseFile { path: path.into(), text: text_of(other).ok()? })
    };
    let mut modules = files.iter().filter_map(module).collect_vec();
    // A part of the framework may not fit the stand-ins for the rest.
    if !FRAMEWORK[..2].iter().all(|&name| modules.iter().any(|module| module.path == name)) {
        modules.retain(|module| !FRAMEWORK.contains(&&*module.path));
    }
    modules
}
