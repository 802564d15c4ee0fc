//! How far one click goes through a search: to the tour's next stop, the next cut or hit, or the next step.

use std::cell::OnceCell;

use super::saved::Pace;
use crate::history::History;
use crate::problem::Result;
use crate::{figure, story};

/// One search, or two that share a step count.
#[derive(Clone, Copy)]
pub struct Searches<'h> {
    pub main: &'h dyn History,
    pub rival: Option<&'h dyn History>,
    /// The main search's, which is slow to find.
    pub tour: &'h OnceCell<Vec<u64>>,
}

impl<'h> Searches<'h> {
    fn each(self) -> impl Iterator<Item = &'h dyn History> {
        [self.main].into_iter().chain(self.rival)
    }

    /// The shorter search waits at its end.
    pub fn last_step(self) -> u64 {
        self.each().map(|search| search.last_step()).max().unwrap_or(0)
    }

    /// The steps at which the main search's table settles a position.
    pub fn hits(self) -> Vec<u64> {
        self.main.table_hits().into_iter().flat_map(|hits| &hits.logged).map(|hit| hit.step).collect()
    }

    /// A rival that takes longer adds its end.
    pub fn tour(self) -> Result<Vec<u64>> {
        let own = self.tour.get().cloned().map_or_else(|| story::of(self.main).tour(), Ok)?;
        let later_end = Some(self.last_step()).filter(|&last| last > self.main.last_step());
        Ok(self.tour.get_or_init(|| own).iter().copied().chain(later_end).collect())
    }

    /// Those that have a stop of their own here.
    pub fn paces(self) -> Vec<Pace> {
        let has_cuts = self.each().any(|search| search.stats().prunings > 0);
        let has_hits = self.main.table_hits().is_some_and(|hits| !hits.logged.is_empty());
        let all = [(Pace::Tour, true), (Pace::Cuts, has_cuts), (Pace::Hits, has_hits), (Pace::Steps, true)];
        all.into_iter().filter_map(|(pace, is_of_use)| is_of_use.then_some(pace)).collect()
    }

    pub fn pace(self, chosen: Option<Pace>) -> Pace {
        // A small tree that someone typed is there to be worked through.
        let is_worked = || self.main.context().explorer.profile().written_out && !figure::of(self.main).needs_map();
        let usual = || if is_worked() { Pace::Steps } else { Pace::Tour };
        chosen.filter(|pace| self.paces().contains(pace)).unwrap_or_else(usual)
    }

    /// The nearest pruning in either search.
    pub fn nearest_cut(self, here: u64, is_later: bool) -> Option<u64> {
        // Beside a longer search, the step may be past this one's end.
        let within = |search: &dyn History| here.min(search.last_step() + u64::from(!is_later));
        let cuts = self.each().filter_map(|search| search.nearest_cut(within(search), is_later));
        cuts.min_by_key(|cut| cut.abs_diff(here))
    }

    /// Where a click leads, unless the search ends that way.
    pub fn next_stop(self, pace: Pace, here: u64, is_later: bool) -> Result<Option<u64>> {
        let end = if is_later { self.last_step() } else { 0 };
        let is_that_way = |stop: &u64| if is_later { *stop > here } else { *stop < here };
        if !is_that_way(&end) {
            return Ok(None);
        }
        let stops = match pace {
            Pace::Steps => vec![if is_later { here + 1 } else { here - 1 }],
            Pace::Cuts => Vec::from_iter(self.nearest_cut(here, is_later)),
            Pace::Hits => self.hits(),
            Pace::Tour => self.tour()?,
        };
        Ok(stops.into_iter().filter(is_that_way).min_by_key(|stop| stop.abs_diff(here)).or(Some(end)))
    }

    /// Whether the main search, and the rival, has something to tell at a step. One that is finished has nothing, and
    /// a stop of the tour or at a cutoff is made for one search, while the other just happens to be somewhere.
    pub fn told(self, pace: Pace, step: u64) -> Result<[bool; 2]> {
        let running = [Some(self.main), self.rival].map(|search| search.filter(|search| step <= search.last_step()));
        let is_running = running.map(|search| search.is_some());
        if pace == Pace::Steps || step == 0 {
            return Ok(is_running);
        }
        let prunes = |search: Option<&dyn History>| -> Result<bool> {
            let Some(search) = search.filter(|_| pace == Pace::Cuts) else { return Ok(false) };
            Ok(search.seek(step)?.cut.is_some_and(|cut| cut.skipped > 0))
        };
        let is_pruning = [prunes(running[0])?, prunes(running[1])?];
        Ok(if is_pruning.contains(&true) { is_pruning } else { [is_running[0], !is_running[0] && is_running[1]] })
    }
}
