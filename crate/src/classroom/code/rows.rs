//! Judges one version of a student's code, and keeps what the table needs of it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::choice::{CodeVersion, FRAMEWORK, FileProblem};
use super::{Sentence, sentence};
use crate::debug::Submission;
use crate::debug::bugs::{Bug, BugExample};
use crate::debug::faults::FaultKind;
use crate::debug::functions::report::{FunctionReport, FunctionVerdict};
use crate::debug::in_a_class::{self, ComparedReport};
use crate::debug::report::{AgentReport, AgentVerdict, DebugReport};
use crate::debug::score::{CourseScore, Questions};
use crate::debug::standard::Standard;
use crate::debug::tictactoe::report::{BoardFunctionReport, BoardObstacle};
use crate::debug::unjudged::UnjudgedReason;
use crate::formats::python::{AGENT_CLASSES, has_agents};
use crate::problem::InterpreterError;
use crate::student::Python;
use crate::teach::files::{CourseFile, Files};

/// What the teacher gives for the whole class.
pub struct Coursework {
    /// The Python files of the course's folder, by their bare names.
    pub modules: Vec<CourseFile>,
    pub tests: Vec<CourseFile>,
    pub questions: Questions,
    pub python2: bool,
    pub standard: Option<Standard>,
}

/// One student's results. It holds no code and no trace.
#[derive(Serialize, Deserialize, Tsify)]
pub struct CodeRow {
    pub versions: Vec<JudgedVersion>,
    pub problems: Vec<FileProblem>,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JudgedVersion {
    pub path: String,
    /// The three classes and then the evaluation functions, or else the functions of CS50's tic-tac-toe.
    pub cells: Vec<CodeCell>,
    /// The worst of the searches' verdicts, or of the functions' in a file that has none of the classes.
    pub verdict: CellVerdict,
    pub score: Option<CourseScore>,
    /// Whether a class is wrong though it has full marks.
    pub has_hidden_bug: bool,
    #[tsify(type = "Worded<FileNote>[]")]
    pub notes: Vec<Sentence>,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CellVerdict {
    Right,
    Runs,
    Doubtful,
    #[default]
    Unwritten,
    Unjudged,
    Wrong,
}

#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeCell {
    pub name: String,
    pub is_search: bool,
    pub verdict: CellVerdict,
    /// Trees, or for tic-tac-toe positions. Both are 0 if testing stopped early.
    pub trees: usize,
    pub wrong_on: usize,
    /// Those of a wrong search's first finding.
    pub kind: Option<FaultKind>,
    pub line: Option<u32>,
    #[tsify(type = "Worded<Unjudged> | null")]
    pub reason: Option<Sentence>,
    pub bug: Option<CellBug>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct CellBug {
    /// Cells with the same key are in one group.
    pub key: String,
    pub name: String,
    #[tsify(type = "Worded<BugCause>")]
    pub cause: Sentence,
    pub example: Option<BugExample>,
}

impl Coursework {
    /// `python` must be new, and serves no other version.
    pub fn judge(&self, python: &mut dyn Python, version: &CodeVersion) -> (JudgedVersion, DebugReport) {
        // A score must not rest on a student's own copy of the framework.
        let is_replaced = |own: &CourseFile| {
            (!self.questions.scored.is_empty() && FRAMEWORK.contains(&&*own.path))
                || self.modules.iter().any(|module| module.path == own.path)
        };
        let modules =
            version.modules.iter().filter(|own| !is_replaced(own)).chain(&self.modules).cloned().collect_vec();
        let submission =
            Submission { code: &version.code, modules: &modules, tests: Files(&self.tests), python2: self.python2 };
        let ComparedReport { report, bugs, score } =
            in_a_class::debug(python, submission, self.standard, &self.questions.scored);
        (JudgedVersion::new(version, &report, &bugs, score), report)
    }
}

impl JudgedVersion {
    /// The version's Python had to be ended from outside.
    pub fn stopped(version: &CodeVersion, why: InterpreterError) -> JudgedVersion {
        let agents = AGENT_CLASSES.map(|(class, _)| AgentReport::unjudged(class, UnjudgedReason::from(why).into()));
        JudgedVersion::new(version, &DebugReport { agents: agents.into(), ..DebugReport::default() }, &[], None)
    }

    fn new(
        version: &CodeVersion,
        report: &DebugReport,
        bugs: &[(&str, Bug)],
        score: Option<CourseScore>,
    ) -> JudgedVersion {
        let bug = |agent: &AgentReport| bugs.iter().find(|(class, _)| *class == agent.class).map(|(_, bug)| bug);
        let searches = report.agents.iter().map(|agent| CodeCell::of_a_search(agent, bug(agent)));
        let cells = searches
            .chain(report.functions.iter().map(CodeCell::of_a_function))
            .chain(report.tictactoe.iter().flatten().map(CodeCell::of_tictactoe))
            .collect_vec();
        let is_tried = |cell: &CodeCell| cell.is_search && cell.verdict != CellVerdict::Unwritten;
        let has_searches = has_agents(&version.code) || cells.iter().any(is_tried);
        let verdict = cells.iter().filter(|cell| cell.is_search == has_searches).map(|cell| cell.verdict).max();
        let has_full_marks = |cell: &CodeCell| {
            let own = score.iter().flat_map(|score| &score.questions).filter(|question| question.class == cell.name);
            own.map(|question| question.points == Some(question.most)).all_equal_value() == Ok(true)
        };
        JudgedVersion {
            path: version.path.clone(),
            verdict: verdict.unwrap_or_default(),
            has_hidden_bug: cells.iter().any(|cell| cell.verdict == CellVerdict::Wrong && has_full_marks(cell)),
            notes: report.notes.iter().map(|note| sentence(&note.facts)).collect(),
            cells,
            score,
        }
    }
}

impl From<AgentVerdict> for CellVerdict {
    fn from(verdict: AgentVerdict) -> CellVerdict {
        match verdict {
            AgentVerdict::Right => CellVerdict::Right,
            AgentVerdict::Wrong => CellVerdict::Wrong,
            AgentVerdict::Unwritten => CellVerdict::Unwritten,
            AgentVerdict::Unjudged => CellVerdict::Unjudged,
        }
    }
}

impl CodeCell {
    fn of_a_search(agent: &AgentReport, bug: Option<&Bug>) -> CodeCell {
        let first = agent.findings.first().filter(|_| agent.verdict == AgentVerdict::Wrong);
        CodeCell {
            name: agent.class.into(),
            is_search: true,
            verdict: agent.verdict.into(),
            trees: agent.trees,
            wrong_on: agent.wrong_on,
            kind: first.map(|finding| finding.kind),
            line: first.and_then(|finding| finding.lines.first().copied()),
            reason: agent.reason.as_ref().map(|reason| sentence(&reason.facts)),
            bug: bug.map(|Bug { key, cause, example }| CellBug {
                key: key.clone(),
                name: cause.name(),
                cause: sentence(cause),
                example: example.clone(),
            }),
        }
    }

    fn of_a_function(function: &FunctionReport) -> CodeCell {
        let verdict = match function.verdict {
            FunctionVerdict::Runs => CellVerdict::Runs,
            FunctionVerdict::Doubtful => CellVerdict::Doubtful,
            FunctionVerdict::Wrong => CellVerdict::Wrong,
            FunctionVerdict::Unjudged => CellVerdict::Unjudged,
        };
        let reason = function.reason.as_ref().map(|reason| sentence(&reason.facts));
        CodeCell { name: function.name.clone(), verdict, reason, ..CodeCell::default() }
    }

    fn of_tictactoe(function: &BoardFunctionReport) -> CodeCell {
        let reason = match function.reason.as_ref().map(|reason| &reason.facts) {
            Some(BoardObstacle::CannotRun { why }) => Some(sentence(&why.facts)),
            _ => None,
        };
        let (trees, wrong_on) =
            if function.tried == function.positions { (function.tried, function.failed) } else { (0, 0) };
        let (name, verdict) = (function.function.into(), function.verdict.into());
        CodeCell { name, verdict, trees, wrong_on, reason, ..CodeCell::default() }
    }
}
