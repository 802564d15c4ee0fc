//! What is true of one node at one step.

use serde::Serialize;
use tsify::Tsify;

use super::{Children, Cut, Path, Trace, Visit, label, number};
use crate::problem::Result;
use crate::search::{Algorithm, Interval, Turn, Window};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Unvisited,
    /// On the call stack.
    Active,
    Done,
    /// Skipped by a cut, or below a move that was.
    Pruned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NodeInfo {
    /// The indices, in the given order, of the moves that lead here.
    #[tsify(type = "number[]")]
    pub path: Path,
    pub status: Status,
    pub turn: Turn,
    /// 0 for Pacman or MAX, then the ghosts or MINs from 1.
    pub agent: u8,
    /// The move that leads here, where moves have names.
    pub action: Option<String>,
    pub name: Option<String>,
    /// Whether the game has ended.
    pub over: bool,
    /// The number of children within the depth; 0 at a leaf.
    pub moves: usize,
    /// The window on entry, under alpha-beta.
    pub entry: Option<Window>,
    /// The window now.
    pub window: Option<Window>,
    /// v: the best value so far, or a chance node's running sum.
    pub running: Option<f64>,
    /// Where the true value must lie, given the leaves seen.
    pub known: Interval,
    /// `known` as text. A mistaken search shows what it computed instead.
    pub label: String,
    pub returned: Option<f64>,
    /// The steps of its arrival and its return, if the search ever visits it.
    pub steps: Option<(u64, u64)>,
}

impl Trace {
    /// A node that the search visits at some step; `children` are its own.
    pub fn visited(&self, visit: &Visit, children: Option<&Children>, step: u64) -> Result<NodeInfo> {
        let mut node = self.unvisited(&visit.path, Status::Unvisited)?;
        node.steps = Some((visit.first_step(), visit.last_step()));
        if step < visit.first_step() {
            return Ok(node);
        }
        let (record, done) = (&visit.record, step >= visit.last_step());
        let standing = children.and_then(|children| children.standing(step));
        node.status = if done { Status::Done } else { Status::Active };
        node.running = standing.map(|standing| standing.value);
        node.returned = done.then_some(record.value);
        if self.rules().algorithm == Algorithm::AlphaBeta {
            node.entry = Some(record.entry);
            node.window = Some(standing.map_or(record.entry, |standing| standing.window));
        }
        let settled = done || node.moves == 0;
        node.known = if settled { record.known } else { standing.map_or(Interval::UNKNOWN, |standing| standing.known) };
        node.label = match self.rules().is_mistaken() {
            true if settled => number(record.value),
            true => node.running.filter(|_| node.turn != Turn::Chance).map(number).unwrap_or_default(),
            false => label(node.known),
        };
        Ok(node)
    }

    pub fn unvisited(&self, path: &[u32], status: Status) -> Result<NodeInfo> {
        let facts = self.facts(path)?;
        Ok(NodeInfo {
            path: path.to_vec(),
            status,
            turn: facts.turn,
            agent: facts.agent,
            action: facts.action,
            name: facts.name,
            over: facts.over,
            moves: facts.moves,
            entry: None,
            window: None,
            running: None,
            known: Interval::UNKNOWN,
            label: String::new(),
            returned: None,
            steps: None,
        })
    }

    pub fn inspect(&self, visit: &Visit, step: u64) -> Result<NodeInfo> {
        self.visited(visit, Some(&self.children(visit)), step)
    }

    pub fn node(&self, path: &[u32], step: u64) -> Result<NodeInfo> {
        match self.visit(path) {
            Some(visit) => self.inspect(&visit, step),
            None if self.step_that_prunes(path).is_some_and(|cut| cut <= step) => self.unvisited(path, Status::Pruned),
            None => self.unvisited(path, Status::Unvisited),
        }
    }

    /// A node's children in the order searched.
    pub fn child_nodes(&self, path: &[u32], step: u64) -> Result<Vec<NodeInfo>> {
        let Some(visit) = self.visit(path) else {
            let parent = self.node(path, step)?;
            return (0..parent.moves as u32)
                .map(|index| self.unvisited(&[path, &[index]].concat(), parent.status))
                .collect();
        };
        let children = self.children(&visit);
        let skipped =
            if children.cut_step().is_some_and(|cut| cut <= step) { Status::Pruned } else { Status::Unvisited };
        let child = |position| match children.visit(position) {
            Some(child) => self.inspect(&child, step),
            None => self.unvisited(&children.path(position), skipped),
        };
        (0..children.len()).map(child).collect()
    }

    /// None for a node that the search visits.
    pub fn step_that_prunes(&self, path: &[u32]) -> Option<u64> {
        let nearest = self.descend(path).pop().filter(|nearest| nearest.path != path)?;
        self.children(&nearest).cut_step()
    }

    /// The cut that skips a node.
    pub fn why_pruned(&self, path: &[u32]) -> Result<Option<Cut>> {
        self.facts(path)?;
        self.step_that_prunes(path).map_or(Ok(None), |step| Ok(self.seek(step)?.cut))
    }
}
