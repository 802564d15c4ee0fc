//! Which nodes show: all of a small tree; of a large one, the current path, its siblings, and what else fits.

use std::ops::Range;

use super::Request;
use crate::problem::Result;
use crate::search::Facts;
use crate::trace::{Children, NodeInfo, Path, Status, Trace, Visit, label};

/// A subtree that has not been searched is counted only this far.
const COUNTED: u64 = 999;
/// A node with too many children shows this many, and folds the rest into ranges.
const SIBLINGS: usize = 9;
/// However deep the path, this many columns are left for the subtree at its end.
const LEAST_COLUMNS: usize = 6;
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

#[derive(Clone, Copy, PartialEq)]
enum Spread {
    Folded,
    /// Everything searched, with a stub for each pruned move.
    Searched,
    Whole,
}

/// What to unfold of one search.
struct Plan<'t> {
    trace: &'t Trace,
    step: u64,
    /// The nodes above this one are open.
    spine: Path,
    /// Where the best line ends, once the search has finished.
    best: Path,
    /// The highest node on the spine whose subtree fits.
    spread: Option<(Path, Spread)>,
}

impl<'t> Plan<'t> {
    /// The view follows a search in progress however deep it goes, but of a finished one's best line only the first
    /// `levels` layers unfold, so that its result is seen at a glance.
    fn new(trace: &'t Trace, step: u64, columns: usize, levels: usize, blank: bool) -> Plan<'t> {
        let finished = step == trace.last_step() && !blank;
        let levels = if finished { levels } else { usize::MAX };
        let mut line = if finished { trace.best_line(trace.root()) } else { trace.line_at(step) };
        let best = line[line.len() - 1].path.clone();
        // Chance has no best child, so the first stands as an example.
        while let Some(first) = finished.then(|| trace.children(&line[line.len() - 1]).visit(0)).flatten() {
            line.extend(trace.best_line(first));
        }
        let too_tall = line.len() > levels.saturating_add(1);
        let mut left = columns;
        let spread = line.iter().take(if too_tall { 1 } else { line.len() }).find_map(|visit| {
            let room = left.max(LEAST_COLUMNS) as u64;
            let plies = trace.plies_left(&visit.path);
            let whole = trace.subject().count(&visit.path, plies, room * u64::from(plies).min(16));
            let (before, after) = (visit.before, visit.record.after);
            left =
                left.saturating_sub(trace.facts(&visit.path).map_or(1, |facts| facts.moves.clamp(1, SIBLINGS + 2)) - 1);
            if whole.is_some_and(|tally| tally.leaves <= room) {
                Some((visit.path.clone(), Spread::Whole))
            } else {
                let fits = (after.leaves - before.leaves) + (after.skipped - before.skipped) <= room;
                (fits && !blank).then(|| (visit.path.clone(), Spread::Searched))
            }
        });
        let end = if spread.is_some() { line.len() } else { line.len().min(levels) };
        Plan { trace, step, spine: line[end - 1].path.clone(), best, spread }
    }
}

/// A node on the way to becoming an item.
struct Candidate<'p, 't> {
    plan: &'p Plan<'t>,
    parent: Option<usize>,
    path: Path,
    visit: Option<Visit>,
    rival: Option<Visit>,
    /// Its status, if the search never visits it.
    status: Status,
    severed: bool,
    spread: Spread,
    range: Option<usize>,
}

struct Chooser<'r, 'p, 't> {
    request: &'r Request<'t>,
    peek: Option<&'p Plan<'t>>,
    columns: usize,
    /// The nodes above these are open.
    revealed: Vec<Path>,
    items: Vec<Item>,
}

/// Parents first, and left to right.
pub fn choose(request: &Request, columns: usize, levels: usize) -> Result<Vec<Item>> {
    let Request { trace, view, style, .. } = request;
    let blank = style.sheet.is_some();
    let step = if blank { 0 } else { view.step.unwrap_or(u64::MAX).min(trace.last_step()) };
    let plan = Plan::new(trace, step, columns, levels, blank);
    let peek =
        request.peek.filter(|_| !blank).map(|peek| Plan::new(peek, peek.last_step(), columns / 2, levels, false));
    let source = trace.seek(step)?.cut.and_then(|cut| cut.source);
    let revealed = [
        view.selected.clone(),
        peek.as_ref().map(|peek| peek.spine.clone()),
        source.as_ref().map(|s| s.leaf.path.clone()),
    ];
    let revealed = revealed.into_iter().flatten().chain([plan.spine.clone()]).collect();

    let mut chooser = Chooser { request, peek: peek.as_ref(), columns, revealed, items: Vec::new() };
    let mut waiting = vec![Candidate {
        plan: &plan,
        parent: None,
        path: trace.root().path,
        visit: Some(trace.root()),
        rival: request.rival.map(Trace::root),
        status: Status::Unvisited,
        severed: false,
        spread: Spread::Folded,
        range: None,
    }];
    while let Some(candidate) = waiting.pop() {
        waiting.extend(chooser.add(candidate)?.into_iter().rev());
    }

    let mut items = chooser.items;
    for item in items.iter_mut().filter(|item| item.range.is_none()) {
        let path = &item.node.path;
        item.best = match &style.sheet {
            Some(sheet) => sheet.choice.is_some_and(|choice| *path == [choice]),
            None => step == trace.last_step() && plan.best.starts_with(path),
        };
        let source =
            source.as_ref().filter(|source| source.leaf.path.starts_with(path) && path.starts_with(&source.owner.path));
        item.bound = source.map(|source| match path {
            _ if *path == source.owner.path => BoundRole::Owner,
            _ if *path == source.leaf.path => BoundRole::Source,
            _ => BoundRole::Between,
        });
    }
    Ok(items)
}

impl<'p, 't> Chooser<'_, 'p, 't> {
    /// Adds an item, and gives the candidates for its children.
    fn add(&mut self, mut here: Candidate<'p, 't>) -> Result<Vec<Candidate<'p, 't>>> {
        let Request { view, style, trace: main, .. } = self.request;
        if let Some(peek) =
            self.peek.filter(|peek| here.status == Status::Pruned && peek.trace.root().path == here.path)
        {
            (here.plan, here.visit, here.spread) = (peek, Some(peek.trace.root()), Spread::Folded);
        }
        let Plan { trace, step, .. } = *here.plan;
        let peeked = !std::ptr::eq(trace, *main);
        if let Some((_, spread)) = here.plan.spread.as_ref().filter(|(path, _)| *path == here.path) {
            here.spread = *spread;
        }
        let facts = trace.facts(&here.path)?;
        let active = here.visit.as_ref().is_some_and(|visit| (visit.first_step()..visit.last_step()).contains(&step));
        let wanted = active
            || here.spread == Spread::Whole
            || (here.spread == Spread::Searched && here.visit.is_some())
            || view.opened.contains(&here.path)
            || self.revealed.iter().any(|path| path.len() > here.path.len() && path.starts_with(&here.path));
        let open = wanted && here.range.is_none() && !view.closed.contains(&here.path) && self.items.len() < MOST_ITEMS;

        let children = here.visit.as_ref().filter(|_| open || active).map(|visit| trace.children(visit));
        let mut node = match (&style.sheet, &here.visit) {
            (Some(sheet), _) => {
                trace.unvisited(&here.path, if sheet.prunes(&here.path) { Status::Pruned } else { Status::Done })?
            }
            (None, Some(visit)) => trace.visited(visit, children.as_ref(), step)?,
            (None, None) => trace.unvisited(&here.path, here.status)?,
        };
        if children.is_none() {
            node.window = None;
        }
        let generated = |trace: &Trace, visited: bool, stub: bool| visited || (stub && trace.rules().eager);
        let only_here = self.request.rival.is_some_and(|rival| {
            let seen =
                generated(trace, !peeked && node.status != Status::Unvisited && here.visit.is_some(), here.severed);
            seen && !generated(
                rival,
                here.rival.is_some(),
                rival.rules().eager && rival.visit(parent_of(&here.path)).is_some(),
            )
        });
        if peeked {
            node.status = Status::Pruned;
        }

        let finals = here.visit.iter().filter(|_| style.sheet.is_none()).map(|visit| visit.record.known);
        let interim =
            children.iter().filter(|_| style.sheet.is_none()).flat_map(|children| children.visits().take(SIBLINGS));
        let given = if style.sheet.is_some() && facts.moves == 0 { trace.evaluate(&here.path) } else { facts.written };
        let id = self.items.len();
        if let Some(parent) = here.parent {
            self.items[parent].children.push(id);
        }
        self.items.push(Item {
            wedge: (!open && facts.moves > 0 && here.range.is_none()).then(|| self.wedge(&here)),
            labels: finals.chain(interim.map(|child| child.record.parent().known)).map(label).collect(),
            given: given.filter(|_| facts.moves == 0),
            severed: style.sheet.as_ref().map_or(here.severed, |sheet| sheet.cuts.contains(&here.path)),
            parent: here.parent,
            range: here.range,
            children: Vec::new(),
            best: false,
            bound: None,
            node,
            facts,
            peeked,
            only_here,
        });
        Ok(if open { self.children_of(id, &here, children.as_ref()) } else { Vec::new() })
    }

    /// What was searched below a finished node; all that lies below any other, since its cuts are yet to come.
    fn wedge(&self, here: &Candidate) -> Wedge {
        let trace = here.plan.trace;
        let settled = |visit: &&Visit| visit.last_step() <= here.plan.step || !trace.rules().cuts;
        match here.visit.as_ref().filter(settled) {
            Some(visit) => Wedge::Exactly(visit.size()),
            None => {
                let counted = trace.subject().count(&here.path, trace.plies_left(&here.path), COUNTED);
                counted.map_or(Wedge::MoreThan(COUNTED), |tally| Wedge::Exactly(tally.nodes))
            }
        }
    }

    fn children_of(&self, id: usize, here: &Candidate<'p, 't>, children: Option<&Children>) -> Vec<Candidate<'p, 't>> {
        let count = self.items[id].facts.moves;
        let cut = children.and_then(Children::cut_step).is_some_and(|cut| cut <= here.plan.step);
        let pruned = cut || self.items[id].node.status == Status::Pruned;
        let rivals = self.request.rival.zip(here.rival.as_ref()).map(|(rival, visit)| rival.children(visit));
        let toward = self.revealed.iter().filter_map(|path| path.strip_prefix(&here.path[..])?.first().copied());
        let mut watched: Vec<usize> =
            toward.filter_map(|index| children.map_or(Some(index as usize), |c| c.position(index))).collect();
        watched.retain(|&position| position < count);
        let searched = children.map_or(count, |children| children.searched);

        let candidate = |positions: Range<usize>| {
            let index = children.map_or(positions.start as u32, |children| children.index(positions.start));
            let visit = children.and_then(|children| children.visit(positions.start));
            Candidate {
                plan: here.plan,
                parent: Some(id),
                path: [&here.path[..], &[index]].concat(),
                rival: rivals.as_ref().and_then(|rivals| rivals.visit(rivals.position(index)?)),
                status: if pruned { Status::Pruned } else { Status::Unvisited },
                severed: cut && visit.is_none(),
                spread: here.spread,
                range: (positions.len() > 1).then_some(positions.len()),
                visit,
            }
        };
        let all_fit = here.spread != Spread::Folded || count <= (SIBLINGS + 2).max(self.columns / 2);
        if all_fit {
            return (0..count).map(|position| candidate(position..position + 1)).collect();
        }
        // A range never mixes visited moves with unvisited or skipped ones, so one status fits all of it.
        let centre = watched.first().copied().unwrap_or(0).saturating_sub(SIBLINGS / 2).min(count - SIBLINGS);
        let singles = (centre..centre + SIBLINGS).chain(watched).flat_map(|position| [position, position + 1]);
        let mut edges: Vec<usize> = singles.chain([0, searched, count]).collect();
        edges.sort_unstable();
        edges.dedup();
        edges.windows(2).map(|pair| candidate(pair[0]..pair[1])).collect()
    }
}

fn parent_of(path: &[u32]) -> &[u32] {
    &path[..path.len().saturating_sub(1)]
}
