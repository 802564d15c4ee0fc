//! Minimax, alpha-beta and expectimax, as one recursion.
//!
//! A NaN value unwinds the recursion, unmaking moves on the way, and `Meter::halt` says why. That keeps the result of
//! each call in one register.

use std::ops::ControlFlow;

use bytemuck::{Pod, Zeroable};

use super::interval::{larger, smaller};
use super::ordering::Ranked;
use super::rules::{Expectimax, Inclusive, Minimax, Rulebook, Strict};
use super::{Average, Cutoff, Evaluation, Game, Knowledge, Observer, Order, Return, Rules, Standing, Turn, Window};

const WORK_BETWEEN_REPORTS: u64 = 1 << 16;

/// Running totals since the search began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Tally {
    pub nodes: u64,
    pub leaves: u64,
    /// Cuts that skipped something.
    pub prunings: u64,
    /// The moves that they skipped.
    pub skipped: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub rules: Rules,
    pub plies: u32,
    pub window: Window,
    /// The most work allowed: nodes, plus the nodes that ordering looks at.
    pub budget: u64,
    /// Where the totals start, so that a replayed subtree counts as it did in the whole.
    pub tally: Tally,
}

impl Job {
    pub fn new(rules: Rules, plies: u32, budget: u64) -> Job {
        Job { rules, plies, window: Window::OPEN, budget, tally: Tally::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Budget,
    Stopped,
    EvaluationNan,
    AverageNan,
}

/// Told the work done so far, now and then. It can stop the search.
pub type Progress<'a> = Option<&'a mut dyn FnMut(u64) -> ControlFlow<()>>;

/// Searches from `game`, and leaves it as it was.
pub fn run<G: Game, E: Evaluation<G>, O: Observer<G>>(
    game: &mut G,
    evaluation: &mut E,
    job: &Job,
    observer: &mut O,
    progress: Progress,
) -> Result<(f64, O::Known, Tally), Halt> {
    let mut meter = Meter { budget: job.budget, next_report: WORK_BETWEEN_REPORTS, progress, halt: None };
    macro_rules! search_under {
        ($rules:expr) => {{
            let mut searcher = Searcher::new($rules, evaluation, observer, &mut meter, job);
            let (value, known) = searcher.root(game, job.window);
            (value, known, searcher.tally)
        }};
    }
    let found = match &job.rules {
        rules if E::QUICK && rules == Minimax.get() => search_under!(Minimax),
        rules if E::QUICK && rules == Strict.get() => search_under!(Strict),
        rules if E::QUICK && rules == Inclusive.get() => search_under!(Inclusive),
        rules if E::QUICK && rules == Expectimax.get() => search_under!(Expectimax),
        rules => search_under!(*rules),
    };
    match meter.halt {
        Some(halt) => Err(halt),
        None if found.0.is_nan() => Err(Halt::EvaluationNan),
        None => Ok(found),
    }
}

/// The nodes and leaves of the whole tree to `plies`, or none if it has more than `limit` nodes.
pub fn count<G: Game>(game: &mut G, plies: u32, limit: u64) -> Option<Tally> {
    fn add<G: Game>(game: &mut G, plies: u32, limit: u64, tally: &mut Tally) {
        if plies == 0 || game.is_over() {
            tally.leaves += 1;
            return;
        }
        let moves = game.moves();
        tally.nodes += moves.len() as u64;
        if plies == 1 {
            tally.leaves += moves.len() as u64;
            return;
        }
        for choice in moves {
            if tally.nodes > limit {
                return;
            }
            let undo = game.make(choice);
            add(game, plies - 1, limit, tally);
            game.unmake(undo);
        }
    }
    let mut tally = Tally::default();
    add(game, plies, limit, &mut tally);
    (tally.nodes <= limit).then_some(tally)
}

pub(super) struct Meter<'p> {
    budget: u64,
    next_report: u64,
    progress: Progress<'p>,
    pub halt: Option<Halt>,
}

pub(super) struct Searcher<'a, 'p, G: Game, E, O, R> {
    pub rules: R,
    pub evaluation: &'a mut E,
    observer: &'a mut O,
    pub meter: &'a mut Meter<'p>,
    pub tally: Tally,
    /// Work that is not in `tally.nodes`.
    pub other_work: u64,
    /// The node count at which the meter is next read.
    checkpoint: u64,
    root_plies: u32,
    shared: Window,
    /// The moves still to be tried at every ordered node on the path, next one last.
    pub ranked: Vec<Ranked<G::Move>>,
}

impl<'a, 'p, G: Game, E: Evaluation<G>, O: Observer<G>, R: Rulebook> Searcher<'a, 'p, G, E, O, R> {
    pub fn new(rules: R, evaluation: &'a mut E, observer: &'a mut O, meter: &'a mut Meter<'p>, job: &Job) -> Self {
        Searcher {
            rules,
            evaluation,
            observer,
            meter,
            tally: job.tally,
            other_work: 0,
            checkpoint: 0,
            root_plies: job.plies,
            shared: job.window,
            ranked: Vec::new(),
        }
    }

    pub fn work(&self) -> u64 {
        self.tally.nodes + self.other_work
    }

    fn root(&mut self, game: &mut G, window: Window) -> (f64, O::Known) {
        let found = if self.is_leaf(game, self.root_plies) {
            self.leaf(game, window)
        } else {
            self.branch::<true>(game, self.root_plies, window.alpha, window.beta)
        };
        self.read_meter();
        found
    }

    /// Whether the search may go on.
    #[cold]
    pub fn read_meter(&mut self) -> bool {
        let work = self.work();
        let meter = &mut *self.meter;
        if work > meter.budget {
            meter.halt.get_or_insert(Halt::Budget);
        } else if work >= meter.next_report {
            meter.next_report = work + WORK_BETWEEN_REPORTS;
            if meter.progress.as_mut().is_some_and(|report| report(work).is_break()) {
                meter.halt.get_or_insert(Halt::Stopped);
            }
        }
        self.checkpoint = self.tally.nodes + meter.budget.saturating_sub(work).min(WORK_BETWEEN_REPORTS);
        meter.halt.is_none()
    }

    #[inline(always)]
    fn is_leaf(&self, game: &G, plies: u32) -> bool {
        plies == 0 || (self.rules.get().stops_when_over && game.is_over())
    }

    #[inline(always)]
    fn leaf(&mut self, game: &G, window: Window) -> (f64, O::Known) {
        self.tally.leaves += 1;
        let value = self.evaluation.evaluate(game);
        (self.leaving(value, window), Knowledge::exactly(value))
    }

    #[inline(always)]
    fn leaving(&self, value: f64, entry: Window) -> f64 {
        if self.rules.get().cutoff == Cutoff::FailHard { entry.clamp(value) } else { value }
    }

    /// Makes a move, searches what follows, and takes it back. `LAST` promises that `plies` is 0.
    #[inline(always)]
    pub fn child<const WATCHED: bool, const LAST: bool>(
        &mut self,
        game: &mut G,
        choice: G::Move,
        plies: u32,
        window: Window,
    ) -> (f64, O::Known) {
        self.tally.nodes += 1;
        let undo = game.make(choice);
        if WATCHED {
            self.observer.generated(game);
        }
        let found = if LAST || self.is_leaf(game, plies) {
            self.leaf(game, window)
        } else if WATCHED && self.observer.looks_inside(plies) {
            self.branch::<true>(game, plies, window.alpha, window.beta)
        } else if E::QUICK && R::FIXED && !WATCHED && plies == 1 {
            // Most nodes are in the last two plies, so the common searches inline them.
            self.expand::<false, true>(game, plies, window)
        } else {
            self.branch::<false>(game, plies, window.alpha, window.beta)
        };
        game.unmake(undo);
        found
    }

    #[inline(never)]
    fn branch<const WATCHED: bool>(&mut self, game: &mut G, plies: u32, alpha: f64, beta: f64) -> (f64, O::Known) {
        if self.tally.nodes >= self.checkpoint && !self.read_meter() {
            return (f64::NAN, Knowledge::unknown());
        }
        if WATCHED {
            self.observer.opened(self.work());
        }
        let found = self.expand::<WATCHED, false>(game, plies, Window { alpha, beta });
        if WATCHED {
            self.observer.closed(self.work());
        }
        found
    }

    #[inline(always)]
    fn expand<const WATCHED: bool, const LAST: bool>(
        &mut self,
        game: &mut G,
        plies: u32,
        entry: Window,
    ) -> (f64, O::Known) {
        let (value, known) = match self.rules.get().treats(game.turn(), self.root_plies - plies) {
            Turn::Max => self.choose::<WATCHED, LAST, true>(game, plies, entry),
            Turn::Min => self.choose::<WATCHED, LAST, false>(game, plies, entry),
            Turn::Chance => self.average::<WATCHED, LAST>(game, plies, entry),
        };
        (self.leaving(value, entry), known)
    }

    #[inline(always)]
    fn choose<const WATCHED: bool, const LAST: bool, const MAX: bool>(
        &mut self,
        game: &mut G,
        plies: u32,
        entry: Window,
    ) -> (f64, O::Known) {
        let rules = *self.rules.get();
        let turn = if MAX { Turn::Max } else { Turn::Min };
        let is_root = plies == self.root_plies;
        let below_root = if MAX { rules.max_tightens } else { rules.min_tightens };
        let tightens = if MAX && is_root { rules.root_tightens } else { below_root };
        let cuts = rules.cuts && (rules.round_end_cuts || !game.ends_round());
        let ordered = rules.order != Order::Given;
        let floor = self.ranked.len();
        if ordered && !self.rank::<MAX>(game, plies) {
            return (f64::NAN, Knowledge::unknown());
        }

        let mut value = if MAX { f64::NEG_INFINITY } else { f64::INFINITY };
        let mut known = O::Known::exactly(value);
        let mut window = entry;
        let (mut tried, mut best) = (0, 0);
        let mut moves = game.moves();
        loop {
            let next = if ordered { self.next_ranked(floor) } else { moves.next().map(|choice| (tried, choice)) };
            let Some((index, choice)) = next else { return (value, known) };
            let passed = if rules.inherits_window { window } else { Window::OPEN.tightened(turn, value) };
            let (returned, child_known) = self.child::<WATCHED, LAST>(game, choice, plies - 1, passed);
            if returned.is_nan() {
                return (returned, known);
            }
            if WATCHED {
                let better = if MAX { returned > value } else { returned < value };
                if better || (rules.root_keeps_last_tie && is_root && returned == value) {
                    best = tried;
                }
            }
            tried += 1;
            value = if MAX { larger(value, returned) } else { smaller(value, returned) };
            known = known.best::<MAX>(child_known);

            if rules.shares_window {
                window = self.shared;
            }
            let cut = cuts && passes_bound::<MAX>(rules.cutoff, value, window);
            if tightens && (!cut || rules.cutoff == Cutoff::UpdateFirst) {
                window = window.tightened(turn, value);
            }
            if rules.shares_window {
                self.shared = window;
            }

            if cut || WATCHED {
                let left = if ordered { self.ranked.len() - floor } else { moves.len() };
                let so_far = if left > 0 { known.unfinished::<MAX>() } else { known };
                if cut && O::TALLIES_CUTS {
                    self.tally.prunings += u64::from(left > 0);
                    self.tally.skipped += left as u64;
                }
                if WATCHED {
                    let parent = Standing { value, window, known: so_far, best, cut };
                    self.report(index, passed, (returned, child_known), parent);
                }
                if cut {
                    for offset in 0..if WATCHED || ordered { left as u32 } else { 0 } {
                        let index = self.next_ranked(floor).map_or(tried + offset, |(index, _)| index);
                        if WATCHED {
                            self.observer.skipped(index);
                        }
                    }
                    return (value, so_far);
                }
            }
        }
    }

    #[inline(always)]
    fn average<const WATCHED: bool, const LAST: bool>(
        &mut self,
        game: &mut G,
        plies: u32,
        entry: Window,
    ) -> (f64, O::Known) {
        let average = self.rules.get().average;
        let moves = game.moves();
        let count = moves.len();
        let (mut value, mut known) = (0.0, O::Known::exactly(0.0));
        for (index, choice) in moves.enumerate() {
            let probability = game.probability(choice);
            let child = self.child::<WATCHED, LAST>(game, choice, plies - 1, Window::OPEN);
            if child.0.is_nan() {
                return child;
            }
            let weight = probability.unwrap_or(1.0);
            value = match average {
                Average::Mean => value + weight * child.0,
                Average::LastShare => weight * child.0,
                Average::LastChild => child.0,
            };
            if value.is_nan() {
                self.meter.halt.get_or_insert(Halt::AverageNan);
                return (value, known);
            }
            known = known.plus(weight, child.1);
            let finished = index + 1 == count;
            if finished {
                let divisor = if probability.is_some() { 1.0 } else { count as f64 };
                value /= if average == Average::LastChild { 1.0 } else { divisor };
                known = known.divided(divisor);
            }
            if WATCHED {
                let known = if finished { known } else { Knowledge::unknown() };
                self.report(
                    index as u32,
                    Window::OPEN,
                    child,
                    Standing { value, window: entry, known, best: 0, cut: false },
                );
            }
        }
        (value, known)
    }

    fn report(&mut self, index: u32, entry: Window, (value, known): (f64, O::Known), parent: Standing<O::Known>) {
        self.observer.returned(Return { index, entry, value, known, parent, tally: self.tally });
    }
}

/// The cut test. "α ≥ β after the update" passes exactly when the inclusive test does.
#[inline(always)]
fn passes_bound<const MAX: bool>(cutoff: Cutoff, value: f64, window: Window) -> bool {
    match (MAX, cutoff) {
        (true, Cutoff::Strict) => value > window.beta,
        (true, _) => value >= window.beta,
        (false, Cutoff::Strict) => value < window.alpha,
        (false, _) => value <= window.alpha,
    }
}
