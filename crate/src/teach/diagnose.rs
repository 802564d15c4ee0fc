//! Judges an autograder's log, one question at a time: each has its own agent, and so its own mistakes.

use serde::Serialize;
use tsify::Tsify;

use super::evidence::{self, Case};
pub use super::evidence::{Failure, Match};
use super::files::Files;
use super::remarks::{PlacedRemark, Remark, Reproduction};
use crate::formats::log::{self, Crash, Question, Stop};
use crate::formats::test_file::{self, Test};
use crate::games::pacman::MoveOrder;
use crate::problem::{CourseError, Result};
use crate::search::Algorithm;
use crate::worded::Worded;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// For each question, single mistakes and then pairs of which neither is enough alone.
    pub matches: Vec<Match>,
    /// How the student's search differed on each tree test that failed.
    pub failures: Vec<Failure>,
    pub passed: usize,
    pub failed: usize,
    /// What the first match rests on.
    pub reproduction: Worded<Reproduction>,
    pub remarks: Vec<PlacedRemark>,
    /// Whether to offer to run the student's code: it crashed, or it fails in a way that no mistake explains.
    pub offer_due: bool,
}

pub fn diagnose(text: &str, files: Files) -> Result<Diagnosis> {
    let log = log::read(text)?;
    let mut found = Findings::default();
    for question in &log.questions {
        found.judge(question, question.name().filter(|_| log.questions.len() > 1), files)?;
    }
    let Findings { matches, failures, mut remarks, missing, other_edition, offer_due, lacks_evidence } = found;

    let reports = || log.questions.iter().flat_map(|question| &question.reports);
    let failed = reports().filter(|report| !report.passed).count();
    let has_nothing_to_say = failures.is_empty() && remarks.is_empty();
    let needed = lacks_evidence.or_else(|| missing.first().filter(|_| missing.len() == reports().count()).cloned());
    if let Some(name) = needed.filter(|_| has_nothing_to_say) {
        return Err(CourseError::TestsNeeded { name }.into());
    }

    let about_the_whole = [
        log.runs.map(|runs| Remark::SeveralRuns { runs }),
        log.questions.iter().any(Question::is_cut_short).then_some(Remark::CutShort),
        (!missing.is_empty()).then_some(Remark::Missing { tests: missing }),
        (!other_edition.is_empty()).then_some(Remark::OtherEdition { tests: other_edition }),
    ];
    remarks.extend(about_the_whole.into_iter().flatten().map(|remark| remark.placed(None, None)));
    let reproduction = matches.first().map_or(Reproduction { tests: 0 }, |first| first.reproduction.facts).into();
    Ok(Diagnosis { matches, failures, passed: reports().count() - failed, failed, reproduction, remarks, offer_due })
}

#[derive(Default)]
struct Findings {
    matches: Vec<Match>,
    failures: Vec<Failure>,
    remarks: Vec<PlacedRemark>,
    missing: Vec<String>,
    other_edition: Vec<String>,
    offer_due: bool,
    /// The first failed test whose file is missing.
    lacks_evidence: Option<String>,
}

impl Findings {
    /// `label` tells this question's findings from the others'.
    fn judge(&mut self, question: &Question, label: Option<&str>, files: Files) -> Result<()> {
        let mut cases = Vec::new();
        let mut is_whole = true;
        // The depth of each alpha-beta game that failed on its count.
        let mut miscounted = Vec::new();
        for report in &question.reports {
            let Some(file) = files.logged(&report.test) else {
                self.missing.push(report.test.clone());
                if !report.passed && report.crash.is_none() {
                    is_whole = false;
                    self.lacks_evidence.get_or_insert_with(|| report.test.clone());
                }
                continue;
            };
            match test_file::read(&file.text) {
                Ok(Test::Tree(test)) => match Case::new(file, test, report)? {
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

        let failures: Vec<Failure> = cases.iter().filter_map(Case::failure).collect();
        let matches = if is_whole { evidence::matches(label, &cases) } else { Vec::new() };
        // A crash has a remark of its own.
        let wrong = question.reports.iter().filter(|report| !report.passed && report.crash.is_none()).count();
        if is_whole && wrong > 0 && matches.is_empty() {
            let remarks = if miscounted.len() == wrong && crashes(question).next().is_none() {
                may_be_right(&miscounted, &cases)
            } else if failures.is_empty() {
                vec![Remark::NoTreeFailed]
            } else {
                vec![Remark::NoMatch]
            };
            self.remarks.extend(remarks.into_iter().map(|remark| remark.placed(label, None)));
            self.offer_due = true;
        }
        for (test, Crash { stop, line }) in crashes(question) {
            // Without a heading, the crash may have been in the question after these tests.
            let label = label.filter(|_| test.is_some() || question.heading.is_some());
            self.remarks.push(stopped(stop.clone(), test, question).placed(label, line.clone()));
            self.offer_due |= !matches!(stop, Stop::Unwritten { .. });
        }
        self.matches.extend(matches);
        self.failures.extend(failures);
        Ok(())
    }
}

/// Each with the test whose game it ended; none for the one that ended the question.
fn crashes(question: &Question) -> impl Iterator<Item = (Option<&str>, &Crash)> {
    let in_games = question.reports.iter().filter_map(|report| Some((Some(&*report.test), report.crash.as_ref()?)));
    in_games.chain(question.crash.iter().map(|crash| (None, crash)))
}

fn stopped(stop: Stop, test: Option<&str>, question: &Question) -> Remark {
    match (stop, test.map(String::from)) {
        (Stop::Unwritten { method }, _) => Remark::Unwritten { method },
        (Stop::TimedOut, test) => Remark::TimedOut { test },
        (Stop::Raised { message }, Some(test)) => Remark::Crashed { test, message },
        (Stop::Raised { message }, None) if question.heading.is_some() => Remark::QuestionRaised { message },
        (Stop::Raised { message }, None) => Remark::Raised { message },
    }
}

/// A mistake that explains the wrong answers must explain this crash too.
fn crash_in_get_score<'f>(question: &Question, files: Files<'f>) -> Option<Case<'f>> {
    let Stop::Raised { message: Some(message) } = &question.crash.as_ref()?.stop else { return None };
    let previous = question.reports.last().filter(|_| message.contains("getScore() called on"))?;
    Case::evaluated_too_early(files.logged(&previous.test)?, files)
}

fn may_be_right(game_depths: &[u32], passed: &[Case]) -> Vec<Remark> {
    // In one round the only MAX node is the root, whose β is ∞.
    let ties_fit = game_depths.iter().all(|&depth| depth > 1) && passed.iter().all(Case::hides_ties_at_max);
    let port = Remark::Port { order: MoveOrder::EDITIONS[2].to_string() };
    [port].into_iter().chain(ties_fit.then_some(Remark::TiesAtMax)).collect()
}
