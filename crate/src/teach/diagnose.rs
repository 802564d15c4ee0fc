//! Diagnoses an autograder's log one question at a time, since each question has its own agent.

use serde::Serialize;
use tsify::Tsify;

use super::files::Files;
use super::matching::{self, FailedTest, LoggedTest, MistakeMatch};
use super::notes::{DiagnosisNote, PlacedNote};
use crate::formats::log::{self, Crash, CrashKind, QuestionRun};
use crate::formats::test_file::{self, Test};
use crate::games::pacman::MoveOrder;
use crate::problem::{CourseError, Result};
use crate::search::Algorithm;

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// For each question, single mistakes and then pairs of which neither is enough alone.
    pub matches: Vec<MistakeMatch>,
    /// How the student's search differed on each tree test that failed.
    pub failures: Vec<FailedTest>,
    pub passed: usize,
    pub failed: usize,
    pub notes: Vec<PlacedNote>,
    /// Whether to offer to run the student's code: it crashed, or it fails in a way that no mistake explains.
    pub suggests_debugger: bool,
}

pub fn diagnose(text: &str, files: Files) -> Result<Diagnosis> {
    let log = log::read(text)?;
    let mut found = DiagnosisBuilder::default();
    for question in &log.questions {
        found.judge(question, question.name().filter(|_| log.questions.len() > 1), files)?;
    }
    let DiagnosisBuilder { mut diagnosis, missing, other_edition, first_missing_failure } = found;

    let reports = || log.questions.iter().flat_map(|question| &question.reports);
    let failed = reports().filter(|report| !report.passed).count();
    let has_nothing_to_say = diagnosis.failures.is_empty() && diagnosis.notes.is_empty();
    let needed =
        first_missing_failure.or_else(|| missing.first().filter(|_| missing.len() == reports().count()).cloned());
    if let Some(name) = needed.filter(|_| has_nothing_to_say) {
        return Err(CourseError::TestsNeeded { name }.into());
    }

    let about_the_whole = [
        log.runs.map(|runs| DiagnosisNote::SeveralRuns { runs }),
        log.questions.iter().any(QuestionRun::is_cut_short).then_some(DiagnosisNote::CutShort),
        (!missing.is_empty()).then_some(DiagnosisNote::Missing { tests: missing }),
        (!other_edition.is_empty()).then_some(DiagnosisNote::OtherEdition { tests: other_edition }),
    ];
    diagnosis.notes.extend(about_the_whole.into_iter().flatten().map(|note| note.placed(None, None)));
    Ok(Diagnosis { passed: reports().count() - failed, failed, ..diagnosis })
}

#[derive(Default)]
struct DiagnosisBuilder {
    diagnosis: Diagnosis,
    missing: Vec<String>,
    other_edition: Vec<String>,
    /// The first failed test whose file is missing.
    first_missing_failure: Option<String>,
}

impl DiagnosisBuilder {
    /// `label` names the question in its findings, if the log has several.
    fn judge(&mut self, question: &QuestionRun, label: Option<&str>, files: Files) -> Result<()> {
        let mut cases = Vec::new();
        let mut is_whole = true;
        // The depth of each alpha-beta game test that failed on its count of states.
        let mut miscounted = Vec::new();
        for report in &question.reports {
            let Some(file) = files.logged(&report.test) else {
                self.missing.push(report.test.clone());
                if !report.passed && report.crash.is_none() {
                    is_whole = false;
                    self.first_missing_failure.get_or_insert_with(|| report.test.clone());
                }
                continue;
            };
            match test_file::read(&file.text) {
                Ok(Test::Tree(test)) => match LoggedTest::new(file, test, report)? {
                    Some(case) => cases.push(case),
                    None => self.other_edition.push(report.test.clone()),
                },
                Ok(Test::Game(game)) if report.wrong_count && game.algorithm == Algorithm::AlphaBeta => {
                    miscounted.push(game.depth);
                }
                _ => {}
            }
        }
        cases.extend(crash_in_get_score(question, files));

        let failures: Vec<FailedTest> = cases.iter().filter_map(LoggedTest::failure).collect();
        let matches = if is_whole { matching::matches(label, &cases) } else { Vec::new() };
        // A crash gets a note of its own, so it is not counted here.
        let wrong = question.reports.iter().filter(|report| !report.passed && report.crash.is_none()).count();
        if is_whole && wrong > 0 && matches.is_empty() {
            let notes = if miscounted.len() == wrong && crashes(question).next().is_none() {
                may_be_right(&miscounted, &cases)
            } else if failures.is_empty() {
                vec![DiagnosisNote::NoTreeFailed]
            } else {
                vec![DiagnosisNote::NoMatch]
            };
            self.diagnosis.notes.extend(notes.into_iter().map(|note| note.placed(label, None)));
            self.diagnosis.suggests_debugger = true;
        }
        for (test, Crash { kind, line }) in crashes(question) {
            // Without a heading, the crash may have been in the question after these tests.
            let label = label.filter(|_| test.is_some() || question.heading.is_some());
            self.diagnosis.notes.push(crash_note(kind.clone(), test, question).placed(label, line.clone()));
            self.diagnosis.suggests_debugger |= !matches!(kind, CrashKind::Unwritten { .. });
        }
        self.diagnosis.matches.extend(matches);
        self.diagnosis.failures.extend(failures);
        Ok(())
    }
}

/// A question's crashes, each with the test whose game it ended, or with none if it ended the question.
fn crashes(question: &QuestionRun) -> impl Iterator<Item = (Option<&str>, &Crash)> {
    let in_games = question.reports.iter().filter_map(|report| Some((Some(&*report.test), report.crash.as_ref()?)));
    in_games.chain(question.crash.iter().map(|crash| (None, crash)))
}

fn crash_note(kind: CrashKind, test: Option<&str>, question: &QuestionRun) -> DiagnosisNote {
    match (kind, test.map(String::from)) {
        (CrashKind::Unwritten { method }, _) => DiagnosisNote::Unwritten { method },
        (CrashKind::TimedOut, test) => DiagnosisNote::TimedOut { test },
        (CrashKind::Raised { message }, Some(test)) => DiagnosisNote::Crashed { test, message },
        (CrashKind::Raised { message }, None) if question.heading.is_some() => {
            DiagnosisNote::QuestionRaised { message }
        }
        (CrashKind::Raised { message }, None) => DiagnosisNote::Raised { message },
    }
}

/// A mistake that explains the wrong answers must explain this crash too.
fn crash_in_get_score<'f>(question: &QuestionRun, files: Files<'f>) -> Option<LoggedTest<'f>> {
    let CrashKind::Raised { message: Some(message) } = &question.crash.as_ref()?.kind else { return None };
    let previous = question.reports.last().filter(|_| message.contains("getScore() called on"))?;
    LoggedTest::evaluated_too_early(files.logged(&previous.test)?, files)
}

fn may_be_right(game_depths: &[u32], passed: &[LoggedTest]) -> Vec<DiagnosisNote> {
    // In one round the only MAX node is the root, whose β is ∞.
    let ties_fit = game_depths.iter().all(|&depth| depth > 1) && passed.iter().all(LoggedTest::hides_ties_at_max);
    let port = DiagnosisNote::MoveOrderPort { order: MoveOrder::EDITIONS[2].to_string() };
    [port].into_iter().chain(ties_fit.then_some(DiagnosisNote::TiesAtMax)).collect()
}
