//! Keeps a search within its budget, and tells whoever watches how far it has come.

use std::ops::ControlFlow;

use crate::problem::SearchError;

/// Few enough that the page can go by the clock, even where an evaluation is slow.
const WORK_BETWEEN_REPORTS: u64 = 2_048;

/// Told the work done so far, now and then. It can stop the search.
pub type Progress<'a> = Option<&'a mut dyn FnMut(u64) -> ControlFlow<()>>;

pub struct Budget<'p> {
    limit: u64,
    /// The nodes that ordering or selection has looked at.
    pub other_work: u64,
    /// Why the search is unwinding, unless it is that an evaluation failed.
    pub halt: Option<SearchError>,
    progress: Progress<'p>,
    next_report: u64,
    /// The node count at which the budget is next checked.
    checkpoint: u64,
}

impl<'p> Budget<'p> {
    pub fn new(limit: u64, progress: Progress<'p>) -> Self {
        Budget { limit, other_work: 0, halt: None, progress, next_report: WORK_BETWEEN_REPORTS, checkpoint: 0 }
    }

    #[inline(always)]
    pub fn add_other_work(&mut self, work: u64) {
        self.other_work += work;
        self.checkpoint = self.checkpoint.saturating_sub(work);
    }

    #[inline(always)]
    pub fn may_go_on(&mut self, nodes: u64) -> bool {
        nodes < self.checkpoint || self.check_in(nodes)
    }

    /// Checks the budget and reports progress. False when the search must halt.
    #[cold]
    pub fn check_in(&mut self, nodes: u64) -> bool {
        let work = nodes + self.other_work;
        if work > self.limit {
            self.halt.get_or_insert(SearchError::over_budget(self.limit));
        } else if work >= self.next_report {
            self.next_report = work + WORK_BETWEEN_REPORTS;
            if self.progress.as_mut().is_some_and(|report| report(work).is_break()) {
                self.halt.get_or_insert(SearchError::Cancelled);
            }
        }
        self.checkpoint = nodes + self.limit.saturating_sub(work).min(WORK_BETWEEN_REPORTS);
        self.halt.is_none()
    }
}
