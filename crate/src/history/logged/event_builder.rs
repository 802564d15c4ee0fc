//! The diary of a search that remembers, told as events.

use itertools::Itertools;

use super::{Log, Logged};
use crate::history::recap::{Hit, Pass, Recap};
use crate::history::{Path, Scope};
use crate::problem::{Result, SearchError};
use crate::search::Cutoff;
use crate::search::deepening::{Bound, Call, CallLog};
use crate::search::plain::{EarlierVisit, Event, HitKind, NodeNumber, ROOT, TableHit, Value};

impl Logged {
    pub fn of_call_log(scope: Scope, log: &CallLog) -> Result<Logged> {
        let hits = log.passes.last().map_or(0, |pass| pass.hits);
        let mut builder = EventBuilder {
            scope: &scope,
            calls: log.calls.iter().sorted_by_key(|call| (call.pass, call.before.nodes)).collect(),
            parents: Vec::new(),
            root: 0,
            path: Path::new(),
            steps: 0,
            events: Vec::new(),
            recap: Recap { passes: Vec::new(), hits, logged_hits: Vec::new(), logged_plies: None },
        };
        for pass in &log.passes {
            builder.tell_pass(pass.plies)?;
        }
        let EventBuilder { events, recap, .. } = builder;
        let logged = Logged::new(scope, Log { cap: events.len(), events })?;
        Ok(Logged { recap: Some(recap), ..logged })
    }
}

struct EventBuilder<'a> {
    scope: &'a Scope,
    /// In the order of their arrivals.
    calls: Vec<&'a Call>,
    /// For each call told so far, its caller's place in `calls`. A root has its own.
    parents: Vec<usize>,
    /// The place of this pass's root.
    root: usize,
    /// Of the call in progress.
    path: Path,
    steps: u64,
    events: Vec<Event>,
    recap: Recap,
}

impl<'a> EventBuilder<'a> {
    fn tell_pass(&mut self, plies: u32) -> Result<()> {
        let first_step = self.steps;
        self.root = self.parents.len();
        self.events.push(Event::Pass { plies });
        let root = self.tell_call(self.root)?;
        let nodes = root.after.nodes - root.before.nodes;
        self.recap.passes.push(Pass { first_step, last_step: self.steps - 1, plies, nodes });
        Ok(())
    }

    /// Tells the next call, with all that are below it.
    fn tell_call(&mut self, parent: usize) -> Result<&'a Call> {
        let place = self.parents.len();
        let call = *self.calls.get(place).ok_or(SearchError::NoSuchNode)?;
        let node = ROOT + (place - self.root) as NodeNumber;
        self.parents.push(parent);
        self.events.push(Event::Enter { node, window: call.entry });
        self.tell_what_it_remembers(call);
        self.steps += 1;

        let mut searched = Vec::new();
        while let Some(&child) = self.calls.get(self.parents.len()).filter(|next| next.depth > call.depth) {
            self.events.push(Event::Generate { parent: node, index: child.index });
            self.path.push(child.index);
            self.tell_call(place)?;
            self.path.pop();
            searched.push(child.index);
            self.events.push(Event::Update(child.parent()));
            if child.parent_cuts {
                let count = self.scope.explorer.at(&self.path, |board| board.move_count())?;
                self.events.push(Event::Skip((0..count).filter(|index| !searched.contains(index)).collect()));
            }
        }
        if searched.is_empty() && !call.is_table_cutoff {
            self.tell_a_childless_call(call);
        }
        self.events.push(Event::Return(Value::Number(call.value)));
        self.steps += 1;
        Ok(call)
    }

    fn tell_a_childless_call(&mut self, call: &Call) {
        let method = self.scope.spec.method;
        let work = call.after.since(call.before);
        if work.nodes > 0 {
            let known = Bound::of(call.value, call.entry, method).known(call.value);
            self.recap.logged_plies = Some(call.depth.into());
            self.events.push(Event::Truncate { work: work.into(), known });
            return;
        }
        // What a leaf returns under fail-hard is clamped.
        let unclamped = (method.cutoff == Cutoff::FailHard).then(|| self.scope.explorer.evaluate(&self.path));
        self.events.push(Event::Evaluate(Value::Number(unclamped.flatten().unwrap_or(call.value))));
    }

    fn tell_what_it_remembers(&mut self, call: &Call) {
        if call.follows_line {
            self.events.push(Event::FollowPrincipalVariation(call.first));
        }
        let entry = call.recalled;
        let kind = match entry.bound {
            _ if call.follows_table => HitKind::Move,
            _ if !call.is_table_cutoff => return,
            Bound::Exact => HitKind::Value,
            Bound::AtLeast | Bound::AtMost => HitKind::Bound,
        };
        // Only the low bits of the writer's number are stored.
        let writer = call.before.nodes - u64::from((call.before.nodes as u32).wrapping_sub(entry.writer));
        let place = self.calls.partition_point(|other| other.before.nodes < writer);
        let earlier = self.calls.get(place).filter(|other| other.before.nodes == writer);
        let table_hit = TableHit {
            kind,
            known: entry.bound.known(entry.value),
            plies: entry.plies.into(),
            is_as_deep: entry.plies == call.plies_left,
            best: entry.best.into(),
            is_symmetric: entry.orientation != call.orientation,
            earlier: earlier.map(|earlier| EarlierVisit { path: self.path_of(place), pass: earlier.pass as usize }),
        };
        if call.is_table_cutoff {
            self.recap.logged_hits.push(Hit { step: self.steps, depth: call.depth.into(), kind });
        }
        self.events.push(Event::TableHit(table_hit.into()));
    }

    fn path_of(&self, place: usize) -> Path {
        let upward = std::iter::successors(Some(place), |&place| self.parents.get(place).copied());
        let mut path: Path = upward.take(self.calls[place].depth.into()).map(|place| self.calls[place].index).collect();
        path.reverse();
        path
    }
}
