//! Tries one class on every trial, and makes a small example of each distinct way in which it goes wrong.

use std::collections::BTreeMap;

use super::conduct::Run;
use super::departure::{Departure, Reading};
use super::expected::Expected;
use super::faults::{CodeFault, CodeMessage, FaultKind};
use super::recording::{self, Event, Halt, LineNumber, Program, Python};
use super::report::{AgentReport, AgentVerdict, FaultExample, FaultPlace, Finding};
use super::stops::Stop;
use super::style::Style;
use super::trial::{Origin, ROOT, Trial};
use super::{lines, mazes, replay, shrinking};
use crate::options::Options;
use crate::search::Algorithm;
use crate::sorting::sorted_by_key;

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

    fn signature(self, run: &Run, style: &Style) -> Option<Signature> {
        self.find(&Reading::new(run, style)).map(|departure| (departure.fault.kind(), departure.line))
    }
}

fn is_wrong(run: &Run) -> bool {
    run.symptom().is_some() || run.has_wrong_index()
}

impl Examiner<'_> {
    pub fn examine(&mut self, trees: Vec<&Trial>) -> Result<AgentReport, Halt> {
        let trees = sorted_by_key(trees, |trial| trial.nodes.len());
        // An empty class may still inherit a search.
        let is_empty = self.program.empty.iter().any(|name| name == self.class);
        if is_empty && self.run(&trees[..1], 1)?.iter().all(Run::is_idle) {
            return Ok(AgentReport::bare(self.class, AgentVerdict::Unwritten));
        }
        let runs = self.run(&trees, trees.len())?;
        let wrong: Vec<&Run> = runs.iter().filter(|run| is_wrong(run)).collect();
        let mut report = AgentReport::bare(self.class, AgentVerdict::Right);
        // A count of the trees that came before a stop would pass for a count of them all.
        if !runs.iter().any(|run| run.recording.ends_the_trials()) {
            (report.trees, report.wrong_on, report.failed_tests) = (runs.len(), wrong.len(), failed_tests(&runs));
        }
        let suspects =
            if wrong.is_empty() { self.try_mazes(&mut report.turns)? } else { self.run(&varied(&wrong), 0)? };
        if let Some(first) = wrong.first().copied().or(suspects.first()) {
            report.verdict = AgentVerdict::Wrong;
            report.findings = self.findings(&suspects)?;
            if report.findings.is_empty() {
                report.findings.push(unfollowed(first, suspects.iter().any(is_wrong)));
            }
        }
        Ok(report)
    }

    /// A trial on which no search can be right is left out.
    fn run(&mut self, trials: &[&Trial], detailed_from: usize) -> Result<Vec<Run>, Halt> {
        let recordings = recording::run(self.python, self.class, trials, detailed_from)?;
        let judged =
            |(&trial, recording)| Some(Run::new(Trial::clone(trial), Expected::of(trial, self.algorithm)?, recording));
        Ok(trials.iter().zip(recordings).filter_map(judged).collect())
    }

    /// The first turn of each game at which it goes wrong, in detail.
    fn try_mazes(&mut self, turns: &mut usize) -> Result<Vec<Run>, Halt> {
        let mut games = mazes::games(self.algorithm, true);
        if let Some(opening) = games.first().and_then(|game| game.first())
            && self.run(&[opening], 1)?.iter().all(leaves_out_stop)
        {
            games = mazes::games(self.algorithm, false);
        }
        let mut suspects = Vec::new();
        for game in &games {
            let game: Vec<&Trial> = game.iter().collect();
            let runs = self.run(&game, game.len())?;
            *turns += runs.iter().filter(|run| run.is_judged()).count();
            // The turns before it are played again, since the agent may remember them.
            if let Some(turn) = runs.iter().position(is_wrong) {
                suspects.extend(self.run(&game[..=turn], turn)?.pop());
            }
        }
        Ok(suspects)
    }

    fn findings(&mut self, suspects: &[Run]) -> Result<Vec<Finding>, Halt> {
        let style = Style::of(suspects);
        let mut findings: Vec<Finding> = Vec::new();
        for (aim, most) in [(Aim::Search, MOST_FINDINGS), (Aim::Index, 1)] {
            let mut seen: Vec<Signature> = Vec::new();
            for run in suspects {
                let Some(signature) = aim.signature(run, &style).filter(|found| !seen.contains(found)) else {
                    continue;
                };
                seen.push(signature);
                let smaller = self.shrink(run, |other| aim.signature(other, &style) == Some(signature))?;
                findings.extend(self.finding(&Reading::new(smaller.as_ref().unwrap_or(run), &style), aim));
                if seen.len() == most {
                    break;
                }
            }
        }
        Ok(findings)
    }

    /// None if no simpler tree fails as this one does.
    fn shrink(&mut self, run: &Run, fails_alike: impl Fn(&Run) -> bool) -> Result<Option<Run>, Halt> {
        let mut smallest: Option<Run> = None;
        let mut waiting = Vec::new().into_iter();
        if !run.trial.is_maze() && !run.recording.ends_the_trials() {
            waiting = shrinking::simpler(&run.trial, &run.expected).into_iter();
        }
        for _ in 0..SHRINKING_RUNS {
            let Some(trial) = waiting.next() else { break };
            if let Some(simpler) = self.run(&[&trial], 0)?.pop().filter(&fails_alike) {
                waiting = shrinking::simpler(&simpler.trial, &simpler.expected).into_iter();
                smallest = Some(simpler);
            }
        }
        Ok(smallest)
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
                let place =
                    FaultPlace::Tree { tree: trial.in_brief(ROOT), ghosts: trial.agents - 1, depth: trial.depth };
                (place, trial.as_test(self.algorithm), Options::default(), String::new())
            }
        };
        let example =
            FaultExample { place, source, options, moves, replay: replay::replay(reading, &departure, self.program) };
        let lines = lines::leading_to(&departure, reading, self.program);
        let lacks_return = match reading.walk.calls.events.get(departure.time) {
            Some(Event::Return { line, value }) => value.text == "None" && !self.program.returns.contains(line),
            _ => false,
        };
        let node = Some(reading.name(departure.node));
        let message = CodeMessage { node, line: departure.line, fault: departure.fault, lacks_return };
        Some(Finding::new(message, lines, Some(example)))
    }
}

/// None where no tree is the course's.
fn failed_tests(runs: &[Run]) -> Option<usize> {
    let tests: Vec<&Run> = runs.iter().filter(|run| matches!(run.trial.origin, Origin::Test(_))).collect();
    (!tests.is_empty()).then(|| tests.iter().filter(|run| run.symptom().is_some()).count())
}

/// What can be said of a wrong run when no departure is found in running it again.
fn unfollowed(run: &Run, repeats: bool) -> Finding {
    if let Some(failure) = run.recording.failure() {
        return Finding::of_a_stop(Stop::from(failure), failure.lines.first().copied());
    }
    let fault = CodeFault::Unfollowed { kind: run.kind_of_fault(), repeats };
    Finding::new(CodeMessage { node: None, line: None, fault, lacks_return: false }, Vec::new(), None)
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
    let chosen = sorted_by_key(ranked, |&rank| rank).into_iter().take(MOST_TRACED).map(|(_, position)| position);
    sorted_by_key(chosen, |&position| position).into_iter().map(|position| &wrong[position].trial).collect()
}
