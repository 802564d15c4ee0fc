//! Tries one class on every trial, and makes a small example of each distinct way in which it goes wrong.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::conduct::Run;
use super::departure::{Departure, Reading};
use super::expected::Expected;
use super::faults::{CodeFault, CodeMessage, FaultKind};
use super::obstacles::{Obstacle, Unjudged};
use super::recording::{self, Event, Halt, LineNumber, Program, Python};
use super::report::{AgentReport, AgentVerdict, FaultExample, FaultPlace, Finding};
use super::stops::Stop;
use super::style::Style;
use super::trial::{Origin, ROOT, Trial};
use super::{lines, mazes, replay, shrinking};
use crate::options::Options;
use crate::search::Algorithm;
use crate::worded::Worded;

/// Of the trials that are alike and fail alike, this many are run again in detail.
const TRACED_OF_A_GROUP: usize = 2;
const MOST_TRACED: usize = 24;
const MOST_FINDINGS: usize = 4;
/// The most runs that are spent on shrinking one example.
const SHRINKING_RUNS: usize = 120;

pub struct Examiner<'a> {
    pub python: &'a mut dyn Python,
    pub program: &'a Program,
    pub class: &'static str,
    pub algorithm: Algorithm,
    /// Once Python has halted, nothing more is run.
    pub halt: Option<Halt>,
}

/// Two departures with the same signature are taken for one.
type Signature = (FaultKind, Option<LineNumber>);

/// The two things that are looked for in a run.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Search,
    Index,
}

impl Aim {
    fn find(self, reading: &Reading) -> Option<Departure> {
        if self == Aim::Search { reading.first_departure() } else { reading.wrong_index() }
    }

    fn signature(self, run: &Run, style: &Style, program: &Program) -> Option<Signature> {
        self.find(&Reading::new(run, style, program)).map(|departure| (departure.fault.kind(), departure.line))
    }
}

fn is_wrong(run: &Run) -> bool {
    run.symptom().is_some() || run.has_wrong_index()
}

impl Examiner<'_> {
    pub fn examine(&mut self, mut trees: Vec<&Trial>) -> AgentReport {
        trees.sort_by_key(|trial| trial.nodes.len());
        // An empty class may still inherit a search.
        let is_empty = self.program.empty.iter().any(|name| name == self.class);
        if is_empty && self.run(&trees[..1], 1).first().is_some_and(Run::is_idle) {
            return AgentReport::bare(self.class, AgentVerdict::Unwritten);
        }
        let runs = self.run(&trees, trees.len());
        let wrong: Vec<&Run> = runs.iter().filter(|run| is_wrong(run)).collect();
        let mut report = AgentReport::bare(self.class, AgentVerdict::Right);
        // A count of the trees that came before a stop would pass for a count of them all.
        if !runs.iter().any(|run| run.recording.ends_the_trials()) {
            (report.trees, report.wrong_on, report.failed_tests) = (runs.len(), wrong.len(), failed_tests(&runs));
        }
        let mut obstacle = obstacle_in(&runs);
        let suspects = match (&wrong[..], &obstacle) {
            ([], None) => self.try_mazes(&mut report.turns, &mut obstacle),
            _ => self.run(&varied(&wrong), 0),
        };
        let Some(first) = wrong.first().copied().or(suspects.first()) else {
            let obstacle = obstacle.or_else(|| Some(Obstacle::from(self.halt?).into()));
            return obstacle.map_or(report, |obstacle| AgentReport::unjudged(self.class, obstacle));
        };
        report.verdict = AgentVerdict::Wrong;
        report.findings = self.findings(&suspects);
        if report.findings.is_empty() {
            report.findings.push(unfollowed(first, self.halt.is_some() || suspects.iter().any(is_wrong)));
        }
        report
    }

    /// A trial on which no search can be right is left out. After a halt there are no runs, and what was seen stands.
    fn run(&mut self, trials: &[&Trial], detailed_from: usize) -> Vec<Run> {
        let answer = self.halt.map_or_else(|| recording::run(self.python, self.class, trials, detailed_from), Err);
        let recordings = answer.inspect_err(|&halt| self.halt = Some(halt)).unwrap_or_default();
        let judged =
            |(&trial, recording)| Some(Run::new(Trial::clone(trial), Expected::of(trial, self.algorithm)?, recording));
        trials.iter().zip(recordings).filter_map(judged).collect()
    }

    /// The first turn of each game at which it goes wrong, in detail.
    fn try_mazes(&mut self, turns: &mut usize, obstacle: &mut Option<Unjudged>) -> Vec<Run> {
        let mut games = mazes::games(self.algorithm, true);
        if let Some(opening) = games.first().and_then(|game| game.first())
            && self.run(&[opening], 1).first().is_some_and(leaves_out_stop)
        {
            games = mazes::games(self.algorithm, false);
        }
        let mut suspects = Vec::new();
        for game in &games {
            let game: Vec<&Trial> = game.iter().collect();
            let mut runs = self.run(&game, game.len());
            *turns += runs.iter().filter(|run| run.is_judged()).count();
            *obstacle = obstacle.take().or_else(|| obstacle_in(&runs));
            // The turns before it are played again, since the agent may remember them.
            if let Some(turn) = runs.iter().position(is_wrong) {
                suspects.push(self.run(&game[..=turn], turn).pop().unwrap_or_else(|| runs.swap_remove(turn)));
            }
        }
        suspects
    }

    /// A wrong index comes first, since the code that has lost track of who moves goes wrong in other ways too.
    fn findings(&mut self, suspects: &[Run]) -> Vec<Finding> {
        let (style, program) = (Style::of(suspects), self.program);
        let mut findings: Vec<Finding> = Vec::new();
        for (aim, most) in [(Aim::Index, 1), (Aim::Search, MOST_FINDINGS)] {
            let mut seen: Vec<Signature> = Vec::new();
            for run in suspects.iter().filter(|run| !run.recording.events.is_empty()) {
                let Some(signature) = aim.signature(run, &style, program).filter(|found| !seen.contains(found)) else {
                    continue;
                };
                seen.push(signature);
                let smaller = self.shrink(run, |other| aim.signature(other, &style, program) == Some(signature));
                findings.extend(self.finding(&Reading::new(smaller.as_ref().unwrap_or(run), &style, program), aim));
                if seen.len() == most {
                    break;
                }
            }
        }
        findings
    }

    /// None if no simpler tree fails as this one does.
    fn shrink(&mut self, run: &Run, fails_alike: impl Fn(&Run) -> bool) -> Option<Run> {
        let mut smallest: Option<Run> = None;
        let mut waiting = Vec::new().into_iter();
        if !run.trial.is_maze() && !run.recording.ends_the_trials() {
            waiting = shrinking::simpler(&run.trial, &run.expected).into_iter();
        }
        for _ in 0..SHRINKING_RUNS {
            let Some(trial) = waiting.next() else { break };
            if let Some(simpler) = self.run(&[&trial], 0).pop().filter(&fails_alike) {
                waiting = shrinking::simpler(&simpler.trial, &simpler.expected).into_iter();
                smallest = Some(simpler);
            }
        }
        smallest
    }

    fn finding(&self, reading: &Reading, aim: Aim) -> Option<Finding> {
        let departure = aim.find(reading)?;
        let trial = reading.trial;
        let (place, source, options, moves) = match &trial.origin {
            Origin::Maze(maze) => {
                let place = FaultPlace::Maze { name: maze.name.clone(), turn: maze.turn };
                (place, maze.source.clone(), maze.options.clone(), maze.moves.clone())
            }
            _ => {
                let tree = trial.in_brief(ROOT, &|node| reading.run.was_generated(node));
                let place = FaultPlace::Tree { tree, ghosts: trial.agents - 1, depth: trial.depth };
                (place, trial.as_test(self.algorithm), Options::default(), String::new())
            }
        };
        let example = FaultExample { place, source, options, moves, replay: replay::replay(reading, &departure) };
        let lines = lines::leading_to(&departure, reading);
        let evidence = reading.evidence(&departure).into_iter().map(Worded::from).collect();
        let calls = &reading.walk.calls;
        let lacks_return = match calls.events.get(departure.time) {
            Some(Event::Return { line, value }) if value.text == "None" && !self.program.returns.contains(line) => {
                calls.frame_at[departure.time].map(|frame| calls.frames[frame].function.into())
            }
            _ => None,
        };
        let (kind, node) = (departure.fault.kind(), Some(reading.name(departure.node)));
        let message = CodeMessage { node, line: departure.line, fault: departure.fault, lacks_return };
        Some(Finding { kind, lines, message: message.into(), evidence, example: Some(example) })
    }
}

fn obstacle_in(runs: &[Run]) -> Option<Unjudged> {
    runs.iter().find_map(|run| Unjudged::of_a_run(run.recording.failure()?))
}

/// None where no tree is the course's.
fn failed_tests(runs: &[Run]) -> Option<usize> {
    let tests: Vec<&Run> = runs.iter().filter(|run| matches!(run.trial.origin, Origin::Test(_))).collect();
    (!tests.is_empty()).then(|| tests.iter().filter(|run| run.symptom().is_some()).count())
}

/// What can be said of a wrong run when no departure is found in running it again.
fn unfollowed(run: &Run, repeats: bool) -> Finding {
    match run.recording.failure().filter(|_| run.is_judged()) {
        Some(failure) => {
            let fault = CodeFault::Stops { why: Stop::from(failure), is_over: false };
            Finding::without_example(fault, failure.lines.first().copied())
        }
        None => Finding::without_example(CodeFault::Unfollowed { kind: run.kind_of_fault(), repeats }, None),
    }
}

/// The course allows a search with Stop or without it.
fn leaves_out_stop(run: &Run) -> bool {
    !run.is_idle() && run.recording.uses.generated.iter().all(|&(child, _)| run.trial[child].action != "Stop")
}

/// A few of each kind of failure, the smallest first.
fn varied<'r>(wrong: &[&'r Run]) -> Vec<&'r Trial> {
    let mut counts = BTreeMap::new();
    let mut ranked = Vec::new();
    for (position, run) in wrong.iter().enumerate() {
        // One fault may hide another on every tree with a finished game, a second ghost or a second round.
        let Trial { nodes, agents, depth, .. } = &run.trial;
        let has_an_ending = nodes.iter().any(|node| node.result.is_some() && node.path.len() <= agents * depth);
        let count = counts.entry((run.symptom(), has_an_ending, *agents > 2, *depth > 1)).or_insert(0);
        if *count < TRACED_OF_A_GROUP {
            ranked.push((*count, position));
        }
        *count += 1;
    }
    let chosen = ranked.into_iter().sorted().take(MOST_TRACED).map(|(_, position)| position);
    chosen.sorted().map(|position| &wrong[position].trial).collect()
}
