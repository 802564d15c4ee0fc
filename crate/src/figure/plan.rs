//! The ways to show a subject, from the fullest to the barest. A figure takes the first that fits its frame.

use super::Request;
use super::spacing::{FILLING, FLATTENED, GENEROUS, LARGE, ROOMY, SNUG, Spacing, TIGHTER_AND_TIGHTER};
use super::subject::Subject;
use crate::history::{BoundSource, Path};
use crate::limits;

/// The leaves side by side in a figure without a frame, and in one that is unfolded in full.
const EXPORT_COLUMNS: usize = 256;
const UNFOLDED_COLUMNS: usize = 2_000;
/// A frame narrower than this is set snugly from the start, so that its type does not change size from step to step.
const ROOMY_WIDTH: f64 = 560.0;
/// From this size on, a folded tree is set large.
const LARGE_FRAME: (f64, f64) = (700.0, 420.0);
/// How many of a node's children stand alone, before the rest are gathered into ranges.
const MOST_SIBLINGS: [usize; 3] = [32, 9, 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Folded,
    /// Everything searched, with a stub for each pruned move.
    Searched,
    Whole,
}

#[derive(Clone)]
pub struct Plan {
    /// Above `unsqueezed_from`, only these depths have a row.
    depths: Vec<usize>,
    unsqueezed_from: usize,
    /// The subtrees that unfold.
    pub spreads: Vec<(Path, Spread)>,
    /// Whether the nodes on the way to a target show their other children.
    pub siblings: bool,
    pub most_siblings: usize,
    /// To be tried in turn.
    pub spacings: Vec<Spacing>,
}

impl Plan {
    pub fn has_row(&self, depth: usize) -> bool {
        depth >= self.unsqueezed_from || self.depths.contains(&depth)
    }

    fn spreading(mut self, spread: Option<(Path, Spread)>) -> Plan {
        if let Some((path, spread)) = spread {
            self.unsqueezed_from = self.unsqueezed_from.min(path.len());
            self.spreads.push((path, spread));
        }
        self
    }
}

/// Its counts of rows and columns are generous guesses, which only spare it plans that cannot fit.
pub struct Planner<'r> {
    request: &'r Request<'r>,
    subject: &'r Subject,
    columns: usize,
    rows: usize,
    spacing: Spacing,
}

impl<'r> Planner<'r> {
    pub fn new(request: &'r Request<'r>, subject: &'r Subject) -> Planner<'r> {
        let profile = request.profile();
        let Some((width, height)) = request.limit() else {
            let columns = match request.style.frame {
                _ if request.view.unfold_all => UNFOLDED_COLUMNS,
                Some(_) => limits::EXERCISE_LEAVES,
                None => EXPORT_COLUMNS,
            };
            return Planner { request, subject, columns, rows: usize::MAX, spacing: GENEROUS };
        };
        let spacing = match width {
            ..ROOMY_WIDTH => SNUG,
            _ if width >= LARGE_FRAME.0 && height >= LARGE_FRAME.1 => LARGE,
            _ => ROOMY,
        };
        let (pitch, row) = if profile.written_out { (26.0, 56.0) } else { (38.0, 78.0) };
        let columns = ((width / pitch) as usize).min(UNFOLDED_COLUMNS);
        Planner { request, subject, columns, rows: 1 + ((height - 56.0) / row) as usize, spacing }
    }

    /// This plan is for a figure that takes the room that it needs, and is panned if it has a frame.
    pub fn unfitted(&self) -> Plan {
        if self.request.limit().is_some() {
            return Plan { most_siblings: MOST_SIBLINGS[1], ..self.plan(0) };
        }
        let highest = self.spine().find_map(|path| self.spreads(path, self.columns).next());
        // A question cannot leave a leaf out, so its leaves move closer before its type shrinks.
        let tighter = if self.request.style.hides_search { &TIGHTER_AND_TIGHTER[1..3] } else { &[] };
        let spacings = [&[GENEROUS], tighter].concat();
        let plan = Plan { unsqueezed_from: 0, most_siblings: self.columns / 2, spacings, ..self.plan(0) };
        plan.spreading(highest).spreading(self.peek_spread())
    }

    pub fn plans(&'r self) -> impl Iterator<Item = Plan> + 'r {
        let fuller = move || self.whole().chain(self.around_the_spine()).chain(self.spine_alone());
        let with_peek = move |peek: (Path, Spread)| fuller().map(move |plan| plan.spreading(Some(peek.clone())));
        self.peek_spread().into_iter().flat_map(with_peek).chain(fuller()).chain(self.bare())
    }

    /// The plans for two figures that fold alike. Rather than leave out any more, each then goes its own way.
    pub fn shared_plans(&'r self) -> impl Iterator<Item = Plan> + 'r {
        self.plans().take_while(|plan| plan.siblings)
    }

    fn spine(&self) -> impl Iterator<Item = &'r [u32]> + use<'r> {
        let spine = &self.subject.spine;
        (0..=spine.len()).map(|length| &spine[..length])
    }

    /// The whole tree. One that was typed is set as tightly as it takes.
    fn whole(&self) -> impl Iterator<Item = Plan> {
        let is_typed = self.request.profile().written_out;
        let tighter = if is_typed { &TIGHTER_AND_TIGHTER[1..] } else { &TIGHTER_AND_TIGHTER[1..3] };
        let columns = if is_typed { 2 * self.columns } else { self.columns };
        self.spreads(&[], columns).map(move |spread| {
            let tighter = if spread.1 == Spread::Whole { tighter } else { &tighter[..1] };
            Plan { spacings: [&[GENEROUS, FILLING], tighter].concat(), ..self.plan(0) }.spreading(Some(spread))
        })
    }

    /// A subtree on the spine, the highest first. The picture holds still for as long as the search stays inside it.
    fn around_the_spine(&self) -> impl Iterator<Item = Plan> {
        let branches = |path: &&[u32]| self.moves_at(path) > 1;
        self.spine().skip(1).filter(branches).flat_map(move |path| {
            let own_rows = 1 + self.request.history.plies_below(path, self.subject.step) as usize;
            // A line that is told shows from its start. Otherwise the root has a row, and so has a bound's owner.
            let rows_above = if self.subject.tells_a_line { path.len() } else { path.len().min(2) };
            let most_rows_above = self.rows.saturating_sub(own_rows).min(path.len());
            let mut spreads: Vec<_> = (rows_above <= most_rows_above)
                .then(|| self.spreads(path, self.columns))
                .into_iter()
                .flatten()
                .collect();
            // A game's pruned leaves have no values to show, so a count says more.
            if !self.request.profile().written_out {
                spreads.reverse();
            }
            spreads.into_iter().flat_map(move |spread| {
                (rows_above..=most_rows_above).rev().map(move |rows| {
                    Plan { depths: self.depths(rows, path.len()), ..self.plan(0) }.spreading(Some(spread.clone()))
                })
            })
        })
    }

    fn spine_alone(&self) -> impl Iterator<Item = Plan> {
        let essential = self.subject.essential_depths();
        let least = essential.len();
        // A cut is read best with one row more at most, for the move that secured its bound.
        let lacks_a_row = |source: &BoundSource| !essential.contains(&source.via.path.len());
        let wished = self.subject.source.as_ref().map_or(self.subject.spine.len(), |source| lacks_a_row(source).into());
        let most = self.rows.min(least + wished);
        (least..=most).rev().map(|rows| self.plan(rows))
    }

    fn bare(&self) -> impl Iterator<Item = Plan> {
        MOST_SIBLINGS.into_iter().flat_map(move |most_siblings| {
            let spacings = [&TIGHTER_AND_TIGHTER[..], &FLATTENED].concat();
            let with_siblings = Plan { most_siblings, spacings: spacings[..3].to_vec(), ..self.plan(0) };
            [with_siblings, Plan { siblings: false, most_siblings, spacings, ..self.plan(0) }]
        })
    }

    /// Makes a plan with this many rows, or with the essential ones if they are more.
    fn plan(&self, rows: usize) -> Plan {
        Plan {
            depths: self.depths(rows, usize::MAX),
            unsqueezed_from: usize::MAX,
            spreads: Vec::new(),
            siblings: true,
            most_siblings: MOST_SIBLINGS[0],
            spacings: vec![self.spacing],
        }
    }

    /// The depths above `end` that are the most worth `rows` rows.
    fn depths(&self, rows: usize, end: usize) -> Vec<usize> {
        let Subject { spine, source, tells_a_line, .. } = self.subject;
        let mut depths = self.subject.essential_depths();
        depths.retain(|&depth| depth < end);
        let on_the_spine = 1..end.min(spine.len() + 1);
        let wished: Vec<usize> = if *tells_a_line {
            on_the_spine.collect()
        } else {
            let bounding_move = source.iter().map(|source| source.via.path.len());
            bounding_move.chain([1]).chain(on_the_spine.rev()).collect()
        };
        for depth in wished.into_iter().filter(|&depth| depth < end && depth <= spine.len()) {
            let is_squeezable = end > rows && self.is_inside_a_forced_chain(depth);
            if depths.len() < rows && !depths.contains(&depth) && !is_squeezable {
                depths.push(depth);
            }
        }
        depths
    }

    fn is_inside_a_forced_chain(&self, depth: usize) -> bool {
        [depth - 1, depth].iter().all(|&depth| self.moves_at(&self.subject.spine[..depth]) == 1)
    }

    fn moves_at(&self, path: &[u32]) -> usize {
        self.request.history.facts(path, self.subject.step).map_or(0, |facts| facts.moves)
    }

    /// The ways for a subtree to unfold in so many columns.
    fn spreads(&self, path: &[u32], columns: usize) -> impl Iterator<Item = (Path, Spread)> + use<> {
        let history = self.request.history;
        let has_table = history.context().spec.has_table();
        let columns = columns as u64;
        let work = history.lifetime(path, self.subject.step).end().map(|end| end.work);
        // Two searches have not searched the same nodes.
        let work = work.filter(|_| self.subject.company.is_none());
        let searched_fits =
            work.is_some_and(|work| (work.skipped > 0 || has_table) && work.leaves + work.skipped <= columns);
        let whole = self.fits_whole(path, columns).then(|| (path.to_vec(), Spread::Whole));
        whole.into_iter().chain(searched_fits.then(|| (path.to_vec(), Spread::Searched)))
    }

    fn fits_whole(&self, path: &[u32], columns: u64) -> bool {
        let history = self.request.history;
        let plies = history.plies_below(path, self.subject.step);
        let whole = history.context().explorer.count(path, plies, columns * u64::from(plies).min(16));
        whole.is_some_and(|stats| stats.leaves <= columns)
    }

    fn peek_spread(&self) -> Option<(Path, Spread)> {
        let origin = &self.request.peek?.context().origin;
        self.fits_whole(origin, self.columns as u64 / 2).then(|| (origin.clone(), Spread::Whole))
    }
}
