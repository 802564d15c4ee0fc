//! Which nodes show, and what is known of each.

use std::ops::Range;

use super::Request;
use super::plan::{Plan, Room, SIBLINGS, Spread};
use crate::history::{BoundSource, END, Facts, Fate, Lineup, NodeInfo, Path, Status, child_path};
use crate::label::label;
use crate::problem::Result;

/// A subtree that has not been searched is counted only this far.
const COUNTED: u64 = 999;
/// Nothing more unfolds past this, whatever a scene asks for.
const MOST_ITEMS: usize = 30_000;

/// A node that shows.
pub struct Item {
    pub node: NodeInfo,
    pub facts: Facts,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub wedge: Option<Wedge>,
    /// It stands for this many siblings.
    pub range: Option<usize>,
    /// The labels that it takes over time, so that the layout can hold still.
    pub labels: Vec<String>,
    /// A leaf's value, where it can be shown without the search.
    pub given: Option<f64>,
    /// The cut falls on its own edge.
    pub severed: bool,
    /// It was generated, only to be cut.
    pub wasted: bool,
    pub note: Option<String>,
    pub peeked: bool,
    pub only_here: bool,
    /// Part of the finished search's best line.
    pub best: bool,
    pub bound: Option<BoundRole>,
}

#[derive(Clone, Copy)]
pub enum Wedge {
    Exactly(u64),
    MoreThan(u64),
}

/// A node's part in the story of the current cut.
#[derive(Clone, Copy, PartialEq)]
pub enum BoundRole {
    Owner,
    Between,
    Source,
}

/// A node on the way to becoming an item.
struct Candidate {
    parent: Option<usize>,
    path: Path,
    spread: Spread,
    range: Option<usize>,
    /// It belongs to the peek's search, and not to the main one.
    peeked: bool,
}

struct Chooser<'r> {
    request: &'r Request<'r>,
    main: Plan<'r>,
    peek: Option<Plan<'r>>,
    /// Of the cut at this step.
    source: Option<BoundSource>,
    columns: usize,
    /// The nodes above these are open.
    revealed: Vec<Path>,
    items: Vec<Item>,
}

/// Parents first, and left to right.
pub fn choose(request: &Request, room: Room) -> Result<Vec<Item>> {
    let Request { history, view, style, .. } = *request;
    let blank = style.sheet.is_some();
    let step = if blank { 0 } else { view.step.unwrap_or(END).min(history.last_step()) };
    let main = Plan::new(history, step, room, blank);
    let half = Room { columns: room.columns / 2, ..room };
    let peek = request.peek.filter(|_| !blank).map(|peek| Plan::new(peek, peek.last_step(), half, false));
    let source = history.seek(step)?.cut.and_then(|cut| cut.source);
    let revealed = [
        view.selected.as_ref(),
        peek.as_ref().map(|peek| &peek.spine),
        source.as_ref().map(|source| &source.leaf.path),
        Some(&main.spine),
    ];
    let revealed = revealed.into_iter().flatten().cloned().collect();

    let mut chooser = Chooser { request, main, peek, source, columns: room.columns, revealed, items: Vec::new() };
    let root = history.scope().origin.clone();
    let mut waiting = vec![Candidate { parent: None, path: root, spread: Spread::Folded, range: None, peeked: false }];
    while let Some(candidate) = waiting.pop() {
        waiting.extend(chooser.add(candidate)?.into_iter().rev());
    }
    Ok(chooser.items)
}

impl<'r> Chooser<'r> {
    /// Adds an item, and gives the candidates for its children.
    fn add(&mut self, mut here: Candidate) -> Result<Vec<Candidate>> {
        // The edge into a peek belongs to the search above it, so this comes before the switch.
        let from_above = self.fate(&here);
        let severed = from_above.skip.is_some_and(|skip| skip.severed && skip.step <= self.plan(&here).step);
        let starts_peek = self.starts_peek(&here, &from_above);
        if starts_peek {
            (here.peeked, here.spread) = (true, Spread::Folded);
        }
        if let Some((_, spread)) = self.plan(&here).spread.as_ref().filter(|(path, _)| *path == here.path) {
            here.spread = *spread;
        }
        let wasted = severed && from_above.generated.is_some();
        let fate = if starts_peek { self.fate(&here) } else { from_above };

        let open = self.is_open(&here, &fate);
        let Plan { history, step, .. } = *self.plan(&here);
        // Looking inside a node can take a replay, which a folded one is spared.
        let lineup = (open || fate.status(step) == Status::Active).then(|| history.lineup(&here.path, step));
        let mut item = self.item(&here, &fate, lineup.as_ref(), open)?;
        item.only_here = self.is_only_here(&here, &fate, wasted);
        item.severed = self.request.style.sheet.as_ref().map_or(severed, |sheet| sheet.cuts.contains(&here.path));
        item.wasted = wasted;

        let id = self.items.len();
        if let Some(parent) = here.parent {
            self.items[parent].children.push(id);
        }
        self.items.push(item);
        Ok(lineup.filter(|_| open).map_or_else(Vec::new, |lineup| self.children(id, &here, &lineup)))
    }

    fn plan(&self, here: &Candidate) -> &Plan<'r> {
        self.peek.as_ref().filter(|_| here.peeked).unwrap_or(&self.main)
    }

    fn fate(&self, here: &Candidate) -> Fate {
        let Plan { history, step, .. } = *self.plan(here);
        history.fate(&here.path, step)
    }

    fn starts_peek(&self, here: &Candidate, fate: &Fate) -> bool {
        let is_its_root = self.peek.as_ref().is_some_and(|peek| peek.history.scope().origin == here.path);
        is_its_root && fate.status(self.main.step) == Status::Pruned
    }

    fn is_open(&self, here: &Candidate, fate: &Fate) -> bool {
        let view = self.request.view;
        let is_spread = here.spread == Spread::Whole || (here.spread == Spread::Searched && fate.visit.is_some());
        let is_above = |path: &Path| path.len() > here.path.len() && path.starts_with(&here.path);
        let wanted = is_spread
            || fate.status(self.plan(here).step) == Status::Active
            || view.opened.contains(&here.path)
            || self.revealed.iter().any(is_above);
        wanted && here.range.is_none() && !view.closed.contains(&here.path) && self.items.len() < MOST_ITEMS
    }

    fn is_only_here(&self, here: &Candidate, fate: &Fate, wasted: bool) -> bool {
        let Some(rival) = self.request.rival.filter(|_| !here.peeked) else { return false };
        let step = self.main.step;
        let by_rival = || rival.fate(&here.path, END).generated;
        match fate.status(step) {
            Status::Active | Status::Done => by_rival().is_none(),
            Status::Pruned => wasted && by_rival().is_none(),
            // It may have been generated ahead of its turn.
            Status::Unvisited => {
                fate.generated.is_some_and(|made| made <= step) && by_rival().is_none_or(|made| made > step)
            }
        }
    }

    /// `lineup` is there if the node is looked inside.
    fn item(&self, here: &Candidate, fate: &Fate, lineup: Option<&Lineup>, open: bool) -> Result<Item> {
        let Plan { history, step, .. } = *self.plan(here);
        let facts = history.facts(&here.path, step)?;
        let is_blank = self.request.style.sheet.is_some();
        let given = match facts.moves {
            0 if is_blank => history.scope().explorer.evaluate(&here.path),
            0 => facts.written,
            _ => None,
        };
        let is_single = here.range.is_none();
        Ok(Item {
            node: self.node(here, &facts, fate, lineup.is_some()),
            parent: here.parent,
            children: Vec::new(),
            wedge: (!open && facts.moves > 0 && is_single).then(|| self.wedge(here, fate)),
            range: here.range,
            labels: if is_blank { Vec::new() } else { self.labels_over_time(here, fate, lineup) },
            given,
            severed: false,
            wasted: false,
            note: fate.note.clone().filter(|_| !is_blank),
            peeked: here.peeked,
            only_here: false,
            best: is_single && self.is_on_the_best_line(&here.path),
            bound: self.bound_role(&here.path).filter(|_| is_single),
            facts,
        })
    }

    fn node(&self, here: &Candidate, facts: &Facts, fate: &Fate, in_detail: bool) -> NodeInfo {
        if let Some(sheet) = &self.request.style.sheet {
            let status = if sheet.prunes(&here.path) { Status::Pruned } else { Status::Done };
            return NodeInfo::bare(&here.path, facts, status);
        }
        let Plan { history, step, .. } = *self.plan(here);
        let so_far = in_detail.then(|| history.so_far(&here.path, step)).flatten();
        let node = history.node_from(&here.path, step, facts, fate, so_far);
        NodeInfo {
            status: if here.peeked { Status::Pruned } else { node.status },
            window: node.window.filter(|_| in_detail),
            ..node
        }
    }

    fn labels_over_time(&self, here: &Candidate, fate: &Fate, lineup: Option<&Lineup>) -> Vec<String> {
        let Plan { history, step, .. } = *self.plan(here);
        let after_child = |index| {
            let returns_at = history.fate(&child_path(&here.path, index), step).end()?.step;
            Some(history.so_far(&here.path, returns_at)?.known)
        };
        let first_moves =
            lineup.iter().flat_map(|lineup| (0..lineup.searched.min(SIBLINGS)).map(|at| lineup.index(at)));
        fate.end().map(|end| end.known).into_iter().chain(first_moves.filter_map(after_child)).map(label).collect()
    }

    /// What was searched below a finished node; all that lies below any other, since its cuts are yet to come.
    fn wedge(&self, here: &Candidate, fate: &Fate) -> Wedge {
        let Plan { history, step, .. } = *self.plan(here);
        let scope = history.scope();
        match fate.end().filter(|end| end.step <= step || !scope.job.method.prunes()) {
            Some(end) => Wedge::Exactly(end.work.nodes),
            None => {
                let counted = scope.explorer.count(&here.path, history.plies_below(&here.path, step), COUNTED);
                counted.map_or(Wedge::MoreThan(COUNTED), |tally| Wedge::Exactly(tally.nodes))
            }
        }
    }

    fn is_on_the_best_line(&self, path: &[u32]) -> bool {
        match &self.request.style.sheet {
            Some(sheet) => sheet.choice.is_some_and(|choice| path == [choice]),
            None => self.main.best.as_ref().is_some_and(|best| best.starts_with(path)),
        }
    }

    fn bound_role(&self, path: &[u32]) -> Option<BoundRole> {
        let BoundSource { owner, leaf, .. } = self.source.as_ref()?;
        match path {
            _ if path == owner.path => Some(BoundRole::Owner),
            _ if path == leaf.path => Some(BoundRole::Source),
            _ => (path.starts_with(&owner.path) && leaf.path.starts_with(path)).then_some(BoundRole::Between),
        }
    }

    fn children(&self, id: usize, here: &Candidate, lineup: &Lineup) -> Vec<Candidate> {
        let count = self.items[id].facts.moves;
        let candidate = |positions: Range<usize>| Candidate {
            parent: Some(id),
            path: child_path(&here.path, lineup.index(positions.start)),
            spread: here.spread,
            range: (positions.len() > 1).then_some(positions.len()),
            peeked: here.peeked,
        };
        let all_fit = here.spread != Spread::Folded || count <= (SIBLINGS + 2).max(self.columns / 2);
        if all_fit {
            return (0..count).map(|position| candidate(position..position + 1)).collect();
        }
        let toward = self.revealed.iter().filter_map(|path| path.strip_prefix(&here.path[..])?.first());
        let watched: Vec<usize> = toward.map(|&index| lineup.position(index)).filter(|&at| at < count).collect();
        ranges(count, lineup.searched, &watched).map(candidate).collect()
    }
}

/// Splits `count` siblings so that the `watched` ones, and a few around the first of those, stand alone.
///
/// A range never mixes visited moves with unvisited or skipped ones, so one status fits all of it.
fn ranges(count: usize, searched: usize, watched: &[usize]) -> impl Iterator<Item = Range<usize>> {
    let first_single = watched.first().map_or(0, |centre| centre.saturating_sub(SIBLINGS / 2)).min(count - SIBLINGS);
    let singles = (first_single..first_single + SIBLINGS).chain(watched.iter().copied());
    let edges: Vec<usize> = singles.flat_map(|single| [single, single + 1]).chain([searched, count]).collect();
    let mut start = 0;
    std::iter::from_fn(move || {
        let end = edges.iter().copied().filter(|&edge| edge > start).min()?;
        Some(std::mem::replace(&mut start, end)..end)
    })
}
