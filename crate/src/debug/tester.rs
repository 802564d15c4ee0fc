//! Runs one class on every test case, and makes a small example of each distinct way in which it goes wrong.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::analysis::{Divergence, RunAnalysis};
use super::calls::Run;
use super::coding_style::CodingStyle;
use super::expected::Expected;
use super::faults::{CodeFault, CodeMessage, FaultKind};
use super::program::{LineNumber, Program};
use super::protocol::{self, PythonEvent};
use super::report::{AgentReport, AgentVerdict, CodeFinding, FaultExample, FaultPlace};
use super::standard::{Standard, StricterRule};
use super::test_case::{Origin, ROOT, TestCase};
use super::unjudged::{Unjudged, UnjudgedReason};
use super::{mazes, replay, shrinking};
use crate::display::worded::Worded;
use crate::options::Options;
use crate::problem::{CrashReason, InterpreterError, RunErrorKind};
use crate::search::{Algorithm, Cutoff};
use crate::student::Python;

/// Among similar cases that fail in the same way, this many are run again with a trace.
const TRACED_OF_A_GROUP: usize = 2;
const MOST_TRACED: usize = 24;
const MOST_FINDINGS: usize = 4;
/// The most runs that are spent on shrinking one example.
const SHRINKING_RUNS: usize = 120;
/// Another standard is tried on this many trees at a time, since most classes that fail it do so early.
const TREES_OF_A_BATCH: usize = 30;

pub struct AgentTester<'a> {
    pub python: &'a mut dyn Python,
    pub program: &'a Program,
    pub class: &'static str,
    pub algorithm: Algorithm,
    pub standard: Standard,
    /// How many findings of each category, from the first, get a shrunken example.
    pub shrunk: usize,
    /// What the class did on each tree by its own standard, the smallest first.
    pub runs_on_trees: Vec<Run>,
    /// Once the interpreter has failed, nothing more is run.
    pub interpreter_error: Option<InterpreterError>,
}

/// Two divergences with the same signature count as one finding.
type Signature = (FaultKind, Option<LineNumber>);

/// A run is checked separately for a wrong search and for a wrong agent index.
#[derive(Clone, Copy, PartialEq)]
enum FaultCategory {
    Search,
    Index,
}

impl FaultCategory {
    fn find(self, analysis: &RunAnalysis) -> Option<Divergence> {
        if self == FaultCategory::Search { analysis.first_divergence() } else { analysis.wrong_index() }
    }

    fn signature(self, run: &Run, style: &CodingStyle, program: &Program) -> Option<Signature> {
        self.find(&RunAnalysis::new(run, style, program)).map(|divergence| (divergence.fault.kind(), divergence.line))
    }
}

fn is_wrong(run: &Run) -> bool {
    run.symptom().is_some() || run.has_wrong_index()
}

impl AgentTester<'_> {
    pub fn test(&mut self, mut trees: Vec<&TestCase>) -> AgentReport {
        trees.sort_by_key(|case| case.nodes.len());
        let report = self.test_by_its_standard(&trees);
        let is_right = report.verdict == AgentVerdict::Right;
        // A class that was stopped early is slow to try again, and one that went wrong only once might pass by luck.
        let is_wrong = report.verdict == AgentVerdict::Wrong && report.trees > 0 && !report.went_wrong_only_once();
        let strictest = (is_right || is_wrong).then(|| self.strictest_passed(&trees, is_right)).flatten();
        let stricter = strictest.filter(|&passes| passes != Standard::Cs188 && self.interpreter_error.is_none());
        AgentReport { stricter: stricter.map(|passes| StricterRule { passes, is_right }.into()), ..report }
    }

    fn strictest_passed(&mut self, trees: &[&TestCase], is_right: bool) -> Option<Standard> {
        let (own, prunes) = (self.standard, self.algorithm == Algorithm::AlphaBeta);
        let standards = [Standard::Cs188, Standard::Ties, Standard::Move].into_iter();
        let mut others = standards.filter(|&other| if is_right { other < own } else { other > own });
        let strictest = others.find(|&other| {
            self.standard = other;
            (prunes || other != Standard::Ties) && self.passes(trees)
        });
        self.standard = own;
        strictest.or(is_right.then_some(own))
    }

    fn passes(&mut self, trees: &[&TestCase]) -> bool {
        let is_right = |run: &Run| run.is_judged() && !is_wrong(run);
        let mut unjudged = None;
        trees.chunks(TREES_OF_A_BATCH).all(|batch| self.run(batch, batch.len()).iter().all(is_right))
            && self.try_mazes(&mut 0, &mut unjudged).is_empty()
            && unjudged.is_none()
    }

    fn test_by_its_standard(&mut self, trees: &[&TestCase]) -> AgentReport {
        // An empty class may still inherit a search.
        let is_empty = self.program.empty.iter().any(|name| name == self.class);
        if is_empty && self.run(&trees[..1], 1).first().is_some_and(Run::is_idle) {
            return AgentReport::new(self.class, AgentVerdict::Unwritten);
        }
        let runs = self.run(trees, trees.len());
        let report = self.report_on(&runs);
        self.runs_on_trees = runs;
        report
    }

    fn report_on(&mut self, runs: &[Run]) -> AgentReport {
        let wrong: Vec<&Run> = runs.iter().filter(|run| is_wrong(run)).collect();
        let mut report = AgentReport::new(self.class, AgentVerdict::Right);
        // If testing stopped early, a partial count would be mistaken for the total.
        if !runs.iter().any(|run| run.record.ends_testing()) {
            (report.trees, report.wrong_on, report.failed_tests) = (runs.len(), wrong.len(), failed_tests(runs));
        }
        let mut unjudged = first_unjudged(runs);
        let suspects = match (&wrong[..], &unjudged) {
            ([], None) => self.try_mazes(&mut report.turns, &mut unjudged),
            _ => self.run(&diverse_sample(&wrong), 0),
        };
        let Some(first) = wrong.first().copied().or(suspects.first()) else {
            let unjudged = unjudged.or_else(|| Some(UnjudgedReason::from(self.interpreter_error?).into()));
            return unjudged.map_or(report, |unjudged| AgentReport::unjudged(self.class, unjudged));
        };
        report.verdict = AgentVerdict::Wrong;
        report.findings = self.findings(&suspects);
        if report.findings.is_empty() {
            report
                .findings
                .push(untraced_finding(first, self.interpreter_error.is_some() || suspects.iter().any(is_wrong)));
        }
        report
    }

    /// Leaves out any case on which no search can be right. Once the interpreter has failed it returns no runs, and the
    /// earlier results stand.
    pub fn run(&mut self, cases: &[&TestCase], traced_from: usize) -> Vec<Run> {
        let answer = self
            .interpreter_error
            .map_or_else(|| protocol::run(self.python, self.class, cases, self.standard, traced_from), Err);
        let records = answer
            .inspect_err(|&interpreter_error| self.interpreter_error = Some(interpreter_error))
            .unwrap_or_default();
        let judged = |(&case, record)| {
            Some(Run::new(TestCase::clone(case), self.standard, Expected::of(case, self.algorithm)?, record))
        };
        cases.iter().zip(records).filter_map(judged).collect()
    }

    /// Returns a traced run of the first turn in each game at which the agent goes wrong.
    fn try_mazes(&mut self, turns: &mut usize, unjudged: &mut Option<Unjudged>) -> Vec<Run> {
        // Where only the move counts, a search may leave Stop out at some nodes and not at others.
        let stop = self.standard != Standard::Move && !self.program.contents.no_stop;
        let mut games = mazes::games(self.algorithm, stop);
        if let Some(opening) = games.first().and_then(|game| game.first()).filter(|_| stop)
            && self.run(&[opening], 1).first().is_some_and(leaves_out_stop)
        {
            games = mazes::games(self.algorithm, false);
        }
        let mut suspects = Vec::new();
        for game in games {
            let game: Vec<&TestCase> = game.iter().collect();
            let mut runs = self.run(&game, game.len());
            *turns += runs.iter().filter(|run| run.is_judged()).count();
            *unjudged = unjudged.take().or_else(|| first_unjudged(&runs));
            // The earlier turns are played again, since the agent may remember them.
            if let Some(turn) = runs.iter().position(is_wrong) {
                suspects.push(self.run(&game[..=turn], turn).pop().unwrap_or_else(|| runs.swap_remove(turn)));
            }
        }
        suspects
    }

    /// A wrong index comes first, since code that has lost track of who moves goes wrong in other ways too.
    fn findings(&mut self, suspects: &[Run]) -> Vec<CodeFinding> {
        let (style, program) = (CodingStyle::of(suspects), self.program);
        let mut findings: Vec<CodeFinding> = Vec::new();
        for (category, most) in [(FaultCategory::Index, 1), (FaultCategory::Search, MOST_FINDINGS)] {
            let mut seen: Vec<Signature> = Vec::new();
            for run in suspects.iter().filter(|run| !run.record.events.is_empty()) {
                let Some(signature) = category.signature(run, &style, program).filter(|found| !seen.contains(found))
                else {
                    continue;
                };
                seen.push(signature);
                let fails_alike = |other: &Run| category.signature(other, &style, program) == Some(signature);
                let smaller = (seen.len() <= self.shrunk).then(|| self.shrink(run, fails_alike)).flatten();
                findings.extend(
                    self.finding(&RunAnalysis::new(smaller.as_ref().unwrap_or(run), &style, program), category),
                );
                if seen.len() == most {
                    break;
                }
            }
        }
        findings
    }

    /// Returns none if no simpler tree fails in the same way.
    fn shrink(&mut self, run: &Run, fails_alike: impl Fn(&Run) -> bool) -> Option<Run> {
        let mut smallest: Option<Run> = None;
        let mut waiting = Vec::new().into_iter();
        if !run.case.is_maze() && !run.record.ends_testing() {
            waiting = shrinking::simpler(&run.case, &run.expected).into_iter();
        }
        for _ in 0..SHRINKING_RUNS {
            let Some(case) = waiting.next() else { break };
            if let Some(simpler) = self.run(&[&case], 0).pop().filter(&fails_alike) {
                waiting = shrinking::simpler(&simpler.case, &simpler.expected).into_iter();
                smallest = Some(simpler);
            }
        }
        smallest
    }

    fn finding(&self, analysis: &RunAnalysis, category: FaultCategory) -> Option<CodeFinding> {
        let divergence = category.find(analysis)?;
        let case = analysis.case;
        let (place, source, options, moves) = match &case.origin {
            Origin::Maze(maze) => {
                let place = FaultPlace::Maze { name: maze.name.clone(), turn: maze.turn };
                (place, maze.source.clone(), maze.options.clone(), maze.moves.clone())
            }
            _ => {
                let tree = case.to_one_line(ROOT, &|node| analysis.run.was_generated(node));
                let place = FaultPlace::Tree { tree, ghosts: case.agents - 1, depth: case.depth };
                (place, case.as_test(self.algorithm), Options::default(), String::new())
            }
        };
        let cutoff = if analysis.run.expected.cuts_on_a_tie { Cutoff::Inclusive } else { options.cutoff };
        let options = Options { cutoff, ..options };
        let example = FaultExample { place, source, options, moves, replay: replay::replay(analysis, &divergence) };
        let lines = analysis.related_lines(&divergence);
        let evidence = analysis.evidence(&divergence).into_iter().map(Worded::from).collect();
        let call_tree = &analysis.traversal.call_tree;
        let lacks_return = match call_tree.events.get(divergence.time) {
            Some(PythonEvent::Return { line, value })
                if value.text == "None" && !self.program.returns.contains(line) =>
            {
                call_tree.frame_at[divergence.time].map(|frame| call_tree.frames[frame].function.into())
            }
            _ => None,
        };
        let (kind, node) = (divergence.fault.kind(), Some(analysis.name(divergence.node)));
        let message = CodeMessage { node, line: divergence.line, fault: divergence.fault, lacks_return };
        Some(CodeFinding { kind, lines, message: message.into(), evidence, example: Some(example) })
    }
}

fn first_unjudged(runs: &[Run]) -> Option<Unjudged> {
    runs.iter().find_map(|run| {
        let failure = run.record.failure()?;
        let needs_a_maze = failure.reason == RunErrorKind::NeedsRealMaze && !run.case.is_maze();
        let reason = Unjudged { line: failure.lines.first().copied(), reason: UnjudgedReason::NeedsMaze };
        needs_a_maze.then_some(reason).or_else(|| Unjudged::from_run_error(failure))
    })
}

/// Returns none if none of the trees is from the course.
fn failed_tests(runs: &[Run]) -> Option<usize> {
    let tests: Vec<&Run> = runs.iter().filter(|run| matches!(run.case.origin, Origin::Test)).collect();
    (!tests.is_empty()).then(|| tests.iter().filter(|run| run.symptom().is_some()).count())
}

/// The finding for a wrong run in whose trace no divergence was found.
fn untraced_finding(run: &Run, repeats: bool) -> CodeFinding {
    match run.record.failure().filter(|_| run.is_judged()) {
        Some(failure) => {
            let fault = CodeFault::Crashes { why: CrashReason::from(failure), is_over: false };
            CodeFinding::without_example(fault, failure.lines.first().copied())
        }
        None => CodeFinding::without_example(CodeFault::Untraced { kind: run.kind_of_fault(), repeats }, None),
    }
}

/// The course allows a search with Stop or without it.
fn leaves_out_stop(run: &Run) -> bool {
    !run.is_idle() && run.record.calls.generated.iter().all(|&(child, _)| run.case[child].action != "Stop")
}

/// Picks a few cases of each kind of failure to trace, the smallest first.
fn diverse_sample<'r>(wrong: &[&'r Run]) -> Vec<&'r TestCase> {
    let mut counts = BTreeMap::new();
    let mut ranked = Vec::new();
    for (position, run) in wrong.iter().enumerate() {
        // One fault may hide another on every tree with a finished game, a second ghost or a second round.
        let TestCase { nodes, agents, depth, .. } = &run.case;
        let has_an_ending = nodes.iter().any(|node| node.result.is_some() && node.path.len() <= agents * depth);
        let count = counts.entry((run.symptom(), has_an_ending, *agents > 2, *depth > 1)).or_insert(0);
        if *count < TRACED_OF_A_GROUP {
            ranked.push((*count, position));
        }
        *count += 1;
    }
    let chosen = ranked.into_iter().sorted().take(MOST_TRACED).map(|(_, position)| position);
    chosen.sorted().map(|position| &wrong[position].case).collect()
}
