//! The pseudocode of the call in progress, with the lines that a step runs.

use serde::Serialize;
use tsify::Tsify;

use crate::history::{History, Step, StepKind};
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
    /// `turn` is none at a leaf.
    Header {
        signature: String,
        turn: Option<Turn>,
    },
    ReturnAtLeaf {
        value: String,
    },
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

    fn live(self, live: Option<String>) -> Line {
        Line { live: live.unwrap_or_default(), ..self }
    }
}

pub fn listing(history: &dyn History, index: u64) -> Result<Vec<Line>> {
    let step = history.seek(index)?;
    let method = history.scope().job.method;
    let node = step.node();
    let at = |kind| step.kind == kind;
    let (parameters, arguments) = match node.turn {
        _ if !method.prunes() => ("", ""),
        Turn::Chance => (", α, β", ", −∞, ∞"),
        _ => (", α, β", ", α, β"),
    };
    let (start, update) = match node.turn {
        Turn::Max => ("v ← −∞", "v ← max(v, x)"),
        Turn::Min => ("v ← ∞", "v ← min(v, x)"),
        Turn::Chance => ("v ← 0", "v ← v + p(c) · x"),
    };
    let v = node.running.map(number);
    let x = step.child.as_ref().and_then(|child| child.returned).map(number);

    let header =
        Statement::Header { signature: format!("value(s{parameters})"), turn: (node.moves > 0).then_some(node.turn) };
    let at_leaf = Statement::ReturnAtLeaf { value: handed_back(method, "eval(s)") };
    let mut lines = vec![
        Line::new(0, header),
        Line::new(1, at_leaf).lit(at(StepKind::Leaf)).live(at(StepKind::Leaf).then(|| node.label.clone())),
        Line::assign(1, start).lit(at(StepKind::Enter)),
        Line::new(1, Statement::ForEachChild),
        Line::assign(2, format!("x ← value(c{arguments})")).live(x),
        Line::assign(2, update).lit(step.child.is_some()).live(v.clone().filter(|_| node.turn != Turn::Chance)),
    ];
    if method.prunes() && node.turn != Turn::Chance {
        lines.extend(pruning_lines(method, &step));
    }
    let last = Line::new(1, Statement::Return { value: handed_back(method, "v") });
    lines.push(last.lit(at(StepKind::Done)).live(v.filter(|_| at(StepKind::Done))));
    Ok(lines)
}

fn handed_back(method: Method, value: &str) -> String {
    if method.cutoff == Cutoff::FailHard { format!("clamp({value})") } else { value.into() }
}

/// The cut test and the update of α or β, in the convention's order.
fn pruning_lines(method: Method, step: &Step) -> [Line; 2] {
    let node = step.node();
    let (tighten, opposing) = match node.turn {
        Turn::Max => ("α ← max(α, v)", 'β'),
        _ => ("β ← min(β, v)", 'α'),
    };
    let own = node.window.map(|window| window.own(node.turn));
    let update = Line::assign(2, tighten).lit(step.tightened).live(own.map(number));
    let test =
        |test| Line::new(2, Statement::ReturnIf { test, value: handed_back(method, "v") }).lit(step.cut.is_some());
    match method.cutoff {
        Cutoff::UpdateFirst => [update, test("α ≥ β".into())],
        cutoff => [test(format!("v {} {opposing}", cutoff.comparison(node.turn))), update],
    }
}
