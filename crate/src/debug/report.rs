//! What debugging a file comes to.

use serde::Serialize;
use tsify::Tsify;

use super::faults::{CodeFault, CodeMessage, FaultKind};
use super::recording::LineNumber;
use super::replay::Replay;
use super::stops::Stop;
use crate::options::Options;
use crate::worded::Worded;

#[derive(Debug, Serialize, Tsify)]
pub struct Report {
    /// Why none of the file could be run. Each class that it seems to have is then wrong, with this one finding.
    pub problem: Option<Finding>,
    pub agents: Vec<AgentReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AgentVerdict {
    Right,
    Wrong,
    Unwritten,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AgentReport {
    pub class: &'static str,
    pub verdict: AgentVerdict,
    /// How many it was tried on, and on how many of them it is wrong. Both are 0 if it was stopped on the way.
    pub trees: usize,
    pub wrong_on: usize,
    /// Turns in mazes are tried only when every tree is right.
    pub turns: usize,
    /// How many of the course's trees it fails, if it was tried on them.
    pub failed_tests: Option<usize>,
    /// The course's question about this class, where its tests are known.
    pub question: Option<String>,
    pub findings: Vec<Finding>,
}

impl AgentReport {
    pub fn bare(class: &'static str, verdict: AgentVerdict) -> AgentReport {
        AgentReport {
            class,
            verdict,
            trees: 0,
            wrong_on: 0,
            turns: 0,
            failed_tests: None,
            question: None,
            findings: Vec::new(),
        }
    }

    pub fn stopped(class: &'static str, finding: Finding) -> AgentReport {
        AgentReport { findings: vec![finding], ..AgentReport::bare(class, AgentVerdict::Wrong) }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Finding {
    /// Its English is the idea behind it.
    pub kind: Worded<FaultKind>,
    /// The line that the message names is the first.
    pub lines: Vec<LineNumber>,
    pub message: Worded<CodeMessage>,
    pub example: Option<FaultExample>,
}

impl Finding {
    pub fn new(message: CodeMessage, lines: Vec<LineNumber>, example: Option<FaultExample>) -> Finding {
        Finding { kind: message.fault.kind().into(), lines, message: message.into(), example }
    }

    /// Of a run that stopped outside any search.
    pub fn of_a_stop(why: Stop, line: Option<LineNumber>) -> Finding {
        Finding::new(
            CodeMessage { node: None, line, fault: CodeFault::Stops { why, is_over: false }, lacks_return: false },
            line.into_iter().collect(),
            None,
        )
    }
}

/// The game on which a fault shows, and the student's run on it.
#[derive(Debug, Serialize, Tsify)]
pub struct FaultExample {
    pub place: FaultPlace,
    pub source: String,
    pub options: Options,
    pub moves: String,
    pub replay: Replay,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum FaultPlace {
    Tree { tree: String, ghosts: usize, depth: usize },
    Maze { name: String, turn: u32 },
}
