//! Finding the nodes of a recorded search, by path or by step.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::outline::{Keep, Outline, Record};
use super::subject::Subject;
use crate::limits;
use crate::problem::{Cause, Result};
use crate::search::{Facts, Interval, Job, Progress, Rules, Standing, Tally, Turn};

const RECENT_REPLAYS: usize = 512;

/// Names a node by the indices, in the given order, of the moves that lead to it.
pub type Path = Vec<u32>;

pub struct Trace {
    subject: Rc<dyn Subject>,
    /// Where the search starts: empty, unless it peeks into a pruned branch.
    origin: Path,
    job: Job,
    outline: Outline,
    /// Replays by their first step. Drawing one step asks for the same few again and again.
    recent: RefCell<BTreeMap<u64, Vec<Record>>>,
    /// The root move that an agent drew from among equals.
    pub drawn: Option<u32>,
}

/// A node that the search visited.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub path: Path,
    pub record: Record,
    /// The totals on arrival, with this node counted.
    pub before: Tally,
    /// Plies below the start of the search.
    depth: u64,
}

impl Visit {
    pub fn first_step(&self) -> u64 {
        2 * self.before.nodes - self.depth
    }

    /// The step at which it returns its value.
    pub fn last_step(&self) -> u64 {
        self.first_step() + 2 * self.size() + 1
    }

    /// The nodes searched below it.
    pub fn size(&self) -> u64 {
        self.record.after.nodes - self.before.nodes
    }
}

/// A visited node's children in the order searched, the skipped ones last.
pub struct Children<'t> {
    parent: Visit,
    records: Cow<'t, [Record]>,
    pub searched: usize,
}

impl Children<'_> {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn index(&self, position: usize) -> u32 {
        self.records[position].index
    }

    pub fn position(&self, index: u32) -> Option<usize> {
        let in_place = self.records.get(index as usize).is_some_and(|record| record.index == index);
        if in_place { Some(index as usize) } else { self.records.iter().position(|record| record.index == index) }
    }

    pub fn path(&self, position: usize) -> Path {
        [&self.parent.path[..], &[self.index(position)]].concat()
    }

    /// None for a skipped child.
    pub fn visit(&self, position: usize) -> Option<Visit> {
        let record = *self.records[..self.searched].get(position)?;
        let earlier = position.checked_sub(1).map_or(self.parent.before, |previous| self.records[previous].after);
        let before = Tally { nodes: earlier.nodes + 1, ..earlier };
        Some(Visit { path: self.path(position), record, before, depth: self.parent.depth + 1 })
    }

    pub fn visits(&self) -> impl DoubleEndedIterator<Item = Visit> {
        (0..self.searched).filter_map(|position| self.visit(position))
    }

    /// How many have returned by `step`.
    pub fn returned(&self, step: u64) -> usize {
        self.records[..self.searched].partition_point(|record| 2 * record.after.nodes - self.parent.depth <= step)
    }

    /// Where the parent stands at `step`, once a child has returned.
    pub fn standing(&self, step: u64) -> Option<Standing<Interval>> {
        self.returned(step).checked_sub(1).map(|last| self.records[last].parent())
    }

    /// The step at which the rest were skipped, if any were.
    pub fn cut_step(&self) -> Option<u64> {
        (self.searched < self.len()).then(|| self.parent.last_step() - 1)
    }
}

impl Trace {
    pub fn record(subject: Rc<dyn Subject>, origin: Path, mut job: Job, progress: Progress) -> Result<Trace> {
        let mut keep = Keep::Large;
        if job.rules.is_mistaken() {
            keep = Keep::Everything;
            job.budget = job.budget.min(limits::MISTAKEN_NODES);
        }
        let outline = subject.record(&origin, &job, keep, progress)?;
        Ok(Trace::from_outline(subject, origin, job, outline))
    }

    pub fn from_outline(subject: Rc<dyn Subject>, origin: Path, job: Job, outline: Outline) -> Trace {
        Trace { subject, origin, job, outline, recent: RefCell::default(), drawn: None }
    }

    pub fn subject(&self) -> &Rc<dyn Subject> {
        &self.subject
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    pub fn rules(&self) -> &Rules {
        &self.job.rules
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn tally(&self) -> Tally {
        self.outline.root().after
    }

    pub fn root(&self) -> Visit {
        Visit { path: self.origin.clone(), record: *self.outline.root(), before: Tally::default(), depth: 0 }
    }

    pub fn last_step(&self) -> u64 {
        self.root().last_step()
    }

    pub fn plies_left(&self, path: &[u32]) -> u32 {
        (self.job.plies + self.origin.len() as u32).saturating_sub(path.len() as u32)
    }

    /// The position at `path` as this search sees it: who moves, and how many moves lie within its depth.
    pub fn facts(&self, path: &[u32]) -> Result<Facts> {
        let below = path.strip_prefix(&self.origin[..]).filter(|below| below.len() <= self.job.plies as usize);
        let depth = below.ok_or(Cause::NoSuchNode)?.len() as u32;
        let mut facts = self.subject.facts(path)?;
        facts.turn = self.rules().treats(facts.turn, depth);
        if self.rules().alternates {
            facts.agent = (depth % 2) as u8;
        }
        if depth == self.job.plies || (facts.over && self.rules().stops_when_over) {
            facts.moves = 0;
        }
        Ok(facts)
    }

    /// The evaluation of a position, whether or not the search reached it.
    pub fn evaluate(&self, path: &[u32]) -> Option<f64> {
        let job = Job::new(self.job.rules, 0, 0);
        self.subject.record(path, &job, Keep::RootsChildren, None).ok().map(|outline| outline.root().value)
    }

    pub fn children(&self, parent: &Visit) -> Children<'_> {
        let mut records = Cow::Borrowed(self.outline.children(&parent.record));
        if records.is_empty() && parent.size() > 0 {
            records = Cow::Owned(self.replay(parent));
        }
        let searched = records.partition_point(|record| !record.is_skipped());
        Children { parent: parent.clone(), searched, records }
    }

    /// Searches a small subtree again, for the records of its root's children.
    fn replay(&self, parent: &Visit) -> Vec<Record> {
        let mut recent = self.recent.borrow_mut();
        if recent.len() >= RECENT_REPLAYS {
            recent.clear();
        }
        let search = || {
            let (plies, window) = (self.plies_left(&parent.path), parent.record.entry);
            let job = Job { plies, window, tally: parent.before, budget: u64::MAX, ..self.job };
            let replay = self.subject.record(&parent.path, &job, Keep::RootsChildren, None);
            let replay = replay.expect("a subtree that was searched once can be searched again");
            replay.children(replay.root()).to_vec()
        };
        recent.entry(parent.first_step()).or_insert_with(search).clone()
    }

    /// The visited nodes from the root toward `path`. The list is short if the node was pruned.
    pub fn descend(&self, path: &[u32]) -> Vec<Visit> {
        self.line(self.root(), |parent, children| children.position(*path.get(parent.path.len())?))
    }

    pub fn visit(&self, path: &[u32]) -> Option<Visit> {
        self.descend(path).pop().filter(|visit| visit.path == path)
    }

    /// The nodes from the root to the one that `step` arrives at or returns from.
    pub fn line_at(&self, step: u64) -> Vec<Visit> {
        self.line(self.root(), |parent, children| {
            (parent.first_step() < step && step < parent.last_step()).then(|| children.returned(step - 1))
        })
    }

    /// Follows best children from a finished node, down to a leaf or a chance node.
    pub fn best_line(&self, from: Visit) -> Vec<Visit> {
        self.line(from, |parent, children| {
            if let Some(drawn) = self.drawn.filter(|_| parent.depth == 0) {
                return children.position(drawn);
            }
            let chooses = self.facts(&parent.path).is_ok_and(|facts| facts.turn != Turn::Chance);
            children.standing(u64::MAX).filter(|_| chooses).map(|standing| standing.best as usize)
        })
    }

    /// The index of the move that the search plays.
    pub fn choice(&self) -> Option<u32> {
        let children = self.children(&self.root());
        let chooses = self.facts(&self.origin).is_ok_and(|facts| facts.turn != Turn::Chance);
        let best =
            children.standing(u64::MAX).filter(|_| chooses).map(|standing| children.index(standing.best as usize));
        self.drawn.or(best)
    }

    /// The name of that move.
    pub fn action(&self) -> Option<String> {
        self.subject.move_name(&self.origin, self.choice()?).ok()
    }

    /// The step of the search's `number`th pruning, counted from 1.
    pub fn pruning_step(&self, number: u64) -> Option<u64> {
        if !(1..=self.tally().prunings).contains(&number) {
            return None;
        }
        let mut parent = self.root();
        loop {
            let children = self.children(&parent);
            let position =
                children.records[..children.searched].partition_point(|record| record.after.prunings < number);
            parent = children.visit(position)?;
            if children.cut_step() == Some(parent.last_step()) && parent.record.after.prunings == number {
                return children.cut_step();
            }
        }
    }

    /// Every visited node, parents first. Meant for small searches.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        let mut waiting = vec![self.root()];
        std::iter::from_fn(move || {
            let visit = waiting.pop()?;
            waiting.extend(self.children(&visit).visits().rev());
            Some(visit)
        })
    }

    fn line(&self, from: Visit, mut pick: impl FnMut(&Visit, &Children) -> Option<usize>) -> Vec<Visit> {
        let next = |parent: &Visit| {
            let children = self.children(parent);
            children.visit(pick(parent, &children)?)
        };
        std::iter::successors(Some(from), next).collect()
    }
}
