//! The search's pseudocode, with the lines that a step runs.
//!
//! A step passes from one call to another, so it lights lines in both: the recursive call with the start of the
//! function that is called, and a `return` with what the caller makes of the value.

use serde::Serialize;
use tsify::Tsify;

use crate::history::{History, NodeInfo, Step, StepKind};
use crate::label::number;
use crate::problem::Result;
use crate::search::{Cutoff, Method, Turn};

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Line {
    pub statement: Statement,
    pub indent: u8,
    /// Whether this step runs it.
    pub lit: bool,
    /// What it comes to, or nothing.
    pub live: String,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Statement {
    Header {
        signature: String,
    },
    ReturnAtLeaf {
        value: String,
    },
    /// To the function of whoever moves.
    HandOver,
    Assign {
        formula: String,
    },
    ForEachChild,
    ReturnIf {
        test: String,
        value: String,
    },
    Return {
        value: String,
    },
}

impl Line {
    fn new(indent: u8, statement: Statement) -> Line {
        Line { statement, indent, lit: false, live: String::new() }
    }

    fn assign(indent: u8, formula: impl Into<String>) -> Line {
        Line::new(indent, Statement::Assign { formula: formula.into() })
    }

    fn lit(self, lit: bool) -> Line {
        Line { lit, ..self }
    }

    fn live(self, value: Option<f64>) -> Line {
        Line { live: value.map(number).unwrap_or_default(), ..self }
    }
}

/// The calls that a step passes between, by their parts in it.
#[derive(Clone, Copy, Default)]
struct Parts<'s> {
    calls: Option<&'s NodeInfo>,
    starts: Option<&'s NodeInfo>,
    returns: Option<&'s NodeInfo>,
    takes: Option<&'s NodeInfo>,
}

impl<'s> Parts<'s> {
    fn of(step: &'s Step) -> Parts<'s> {
        let node = Some(step.node());
        let caller = step.stack.iter().nth_back(1);
        match step.kind {
            StepKind::Enter | StepKind::Leaf => Parts { calls: caller, starts: node, ..Parts::default() },
            StepKind::Return | StepKind::Cut => Parts { returns: step.child.as_ref(), takes: node, ..Parts::default() },
            StepKind::Done => Parts { returns: node, ..Parts::default() },
        }
    }

    /// Those that run the function of `turn`. A leaf runs none.
    fn in_function(self, turn: Turn) -> Parts<'s> {
        let runs = |node: Option<&'s NodeInfo>| node.filter(|node| node.turn == turn && node.moves > 0);
        Parts {
            calls: runs(self.calls),
            starts: runs(self.starts),
            returns: runs(self.returns),
            takes: runs(self.takes),
        }
    }
}

pub fn listing(history: &dyn History, index: u64) -> Result<Vec<Line>> {
    let step = history.seek(index)?;
    let method = history.scope().job.method;
    let parts = Parts::of(&step);
    let leaf = parts.starts.filter(|_| step.kind == StepKind::Leaf);
    let mut lines = vec![
        Line::new(0, header("value", method)),
        Line::new(1, Statement::ReturnAtLeaf { value: handed_back(method, "eval(s)") })
            .lit(leaf.is_some())
            .live(leaf.and_then(|leaf| Some(history.fate(&leaf.path, index).end()?.value.number()))),
        Line::new(1, Statement::HandOver),
    ];

    // The root's function and its opponent's always show, so that the lines keep their places.
    let opponent = history.facts(&[history.lineup(&[], index).index(0)], index).ok().filter(|facts| facts.moves > 0);
    let inner = step.stack.iter().chain(&step.child).filter(|node| node.moves > 0);
    let turns: Vec<Turn> = inner.map(|node| node.turn).chain(opponent.map(|facts| facts.turn)).collect();
    for turn in [Turn::Max, Turn::Min, Turn::Chance].into_iter().filter(|turn| turns.contains(turn)) {
        let parts = parts.in_function(turn);
        let returns_early =
            parts.returns.and_then(|node| history.standing(&node.path, index)).is_some_and(|end| end.cut);
        lines.extend(function(turn, method, &step, parts, returns_early));
    }
    Ok(lines)
}

fn header(name: &str, method: Method) -> Statement {
    Statement::Header { signature: format!("{name}(s{})", if method.prunes() { ", α, β" } else { "" }) }
}

fn handed_back(method: Method, value: &str) -> String {
    if method.cutoff == Cutoff::FailHard { format!("clamp({value})") } else { value.into() }
}

fn function(turn: Turn, method: Method, step: &Step, parts: Parts, returns_early: bool) -> Vec<Line> {
    let (name, start, update) = match turn {
        Turn::Max => ("max-value", "v ← −∞", "v ← max(v, x)"),
        Turn::Min => ("min-value", "v ← ∞", "v ← min(v, x)"),
        Turn::Chance => ("chance-value", "v ← 0", "v ← v + p(c) · x"),
    };
    let arguments = match turn {
        _ if !method.prunes() => "",
        Turn::Chance => ", −∞, ∞",
        _ => ", α, β",
    };
    let taken = parts.takes.and(step.child.as_ref()).and_then(|child| child.returned);
    let best = parts.takes.filter(|_| turn != Turn::Chance).and_then(|node| node.running);
    let mut lines = vec![
        Line::new(0, header(name, method)),
        Line::assign(1, start).lit(parts.starts.is_some()),
        Line::new(1, Statement::ForEachChild),
        Line::assign(2, format!("x ← value(c{arguments})")).lit(parts.calls.is_some()).live(taken),
        Line::assign(2, update).lit(parts.takes.is_some()).live(best),
    ];
    if method.prunes() && turn != Turn::Chance {
        lines.extend(pruning_lines(turn, method, step, parts, returns_early));
    }
    let at_the_end = parts.returns.filter(|_| !returns_early);
    let last = Line::new(1, Statement::Return { value: handed_back(method, "v") });
    lines.push(last.lit(at_the_end.is_some()).live(at_the_end.and_then(|node| node.returned)));
    lines
}

/// The cut test and the update of α or β, in the convention's order.
fn pruning_lines(turn: Turn, method: Method, step: &Step, parts: Parts, returns_early: bool) -> [Line; 2] {
    let (tighten, opposing) = if turn == Turn::Max { ("α ← max(α, v)", 'β') } else { ("β ← min(β, v)", 'α') };
    let tightened = parts.takes.filter(|_| step.tightened).and_then(|node| node.window);
    let update = Line::assign(2, tighten).lit(tightened.is_some()).live(tightened.map(|window| window.own(turn)));
    let test = match method.cutoff {
        Cutoff::UpdateFirst => "α ≥ β".into(),
        cutoff => format!("v {} {opposing}", cutoff.comparison(turn)),
    };
    let test = Line::new(2, Statement::ReturnIf { test, value: handed_back(method, "v") })
        .lit(returns_early || (parts.takes.is_some() && step.cut.is_some()))
        .live(parts.returns.filter(|_| returns_early).and_then(|node| node.returned));
    if method.cutoff == Cutoff::UpdateFirst { [update, test] } else { [test, update] }
}
