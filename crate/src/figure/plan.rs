//! How much of one search unfolds: all of a small tree; of a large one, the current path, its siblings, and what fits.

use crate::history::{History, Path, child_path};

/// A node with too many children shows this many, and folds the rest into ranges.
pub const SIBLINGS: usize = 9;
/// However deep the path, this many columns are left for the subtree at its end.
const LEAST_COLUMNS: usize = 6;

/// The room that a figure has, in leaves side by side and in layers.
#[derive(Clone, Copy)]
pub struct Room {
    pub columns: usize,
    pub levels: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Folded,
    /// Everything searched, with a stub for each pruned move.
    Searched,
    Whole,
}

pub struct Plan<'h> {
    pub history: &'h dyn History,
    pub step: u64,
    /// The nodes above this one are open.
    pub spine: Path,
    /// Where the best line ends, once the search has finished.
    pub best: Option<Path>,
    /// The highest node on the spine whose subtree fits.
    pub spread: Option<(Path, Spread)>,
}

impl<'h> Plan<'h> {
    /// The view follows a search in progress however deep it goes, but of a finished one's best line only the first
    /// layers unfold, so that its result is seen at a glance. A `blank` tree must not give its cuts away.
    pub fn new(history: &'h dyn History, step: u64, room: Room, blank: bool) -> Plan<'h> {
        let origin = &history.scope().origin;
        let mut moment = history.moment(step);
        let finished = step == history.last_step() && moment.returns && moment.calls.len() == 1 && !blank;
        let best = finished.then(|| history.end_of_best_line(origin, step));
        let end = match &best {
            Some(best) => down_to_a_leaf(history, best.clone(), step),
            None => moment.calls.pop().unwrap_or_default(),
        };
        let line: Vec<&[u32]> = (origin.len()..=end.len()).map(|length| &end[..length]).collect();

        let levels = if finished { room.levels } else { usize::MAX };
        let too_tall = line.len() > levels.saturating_add(1);
        let mut plan = Plan { history, step, spine: Path::new(), best, spread: None };
        plan.spread = plan.highest_that_fits(if too_tall { &line[..1] } else { &line }, room.columns, blank);
        let shown = if plan.spread.is_some() { line.len() } else { line.len().min(levels) };
        plan.spine = line[shown - 1].to_vec();
        plan
    }

    fn highest_that_fits(&self, line: &[&[u32]], mut columns: usize, blank: bool) -> Option<(Path, Spread)> {
        for path in line {
            let room = columns.max(LEAST_COLUMNS) as u64;
            if self.fits_whole(path, room) {
                return Some((path.to_vec(), Spread::Whole));
            }
            let fate = self.history.fate(path, self.step);
            if !blank && fate.end().is_some_and(|end| end.work.leaves + end.work.skipped <= room) {
                return Some((path.to_vec(), Spread::Searched));
            }
            let moves = self.history.facts(path, self.step).map_or(1, |facts| facts.moves);
            columns = columns.saturating_sub(moves.clamp(1, SIBLINGS + 2) - 1);
        }
        None
    }

    fn fits_whole(&self, path: &[u32], columns: u64) -> bool {
        let plies = self.history.plies_below(path, self.step);
        let whole = self.history.scope().explorer.count(path, plies, columns * u64::from(plies).min(16));
        whole.is_some_and(|tally| tally.leaves <= columns)
    }
}

/// Chance has no best child, so the first stands as an example.
fn down_to_a_leaf(history: &dyn History, mut path: Path, step: u64) -> Path {
    loop {
        let lineup = history.lineup(&path, step);
        if lineup.searched == 0 {
            return path;
        }
        path = history.end_of_best_line(&child_path(&path, lineup.index(0)), step);
    }
}
