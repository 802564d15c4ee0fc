//! What a search with deepening or a table comes to, pass by pass.

use super::{END, History, Limit, Path};
use crate::search::plain::{HitKind, TableHit};

pub struct Recap {
    pub passes: Vec<Pass>,
    /// The positions that the table settled, logged or not.
    pub hits: u64,
    /// Those that are logged, in order.
    pub logged_hits: Vec<Hit>,
    /// If it is too large to log whole, how many of its top plies are.
    pub logged_plies: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub first_step: u64,
    pub last_step: u64,
    pub plies: u32,
    /// Of this pass alone.
    pub nodes: u64,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub step: u64,
    pub depth: usize,
    pub kind: HitKind,
}

impl Recap {
    /// The place in `passes` of the one that has this step.
    pub fn pass_at(&self, step: u64) -> usize {
        self.passes.partition_point(|pass| pass.last_step < step).min(self.passes.len() - 1)
    }
}

impl dyn History + '_ {
    /// The last step of the pass that `step` is in.
    pub fn end_of_pass(&self, step: u64) -> u64 {
        self.recap().map_or_else(|| self.last_step(), |recap| recap.passes[recap.pass_at(step)].last_step)
    }

    /// What the table gave for this node, whenever that comes.
    pub fn table_hit(&self, path: &[u32], step: u64) -> Option<TableHit> {
        self.lifetime(path, step).visit?.notes.table_hit.map(|table_hit| *table_hit)
    }

    /// Where a line that ends on a table's hit goes on, as it did from the position when that was searched.
    pub fn extend_past_table_hit(&self, end: Path, limit: Limit, step: u64) -> Path {
        let table_hit =
            self.table_hit(&end, step).filter(|table_hit| table_hit.kind != HitKind::Move && !table_hit.is_symmetric);
        let (Some(earlier), Some(recap)) = (table_hit.and_then(|table_hit| table_hit.earlier), self.recap()) else {
            return end;
        };
        let then = recap.passes[earlier.pass].last_step;
        let its_end = self.extend_past_table_hit(self.end_of_line(&earlier.path, limit, then), limit, then);
        [&end[..], &its_end[earlier.path.len()..]].concat()
    }

    /// Whether some pass makes this position. One below what is logged may have been.
    pub fn may_generate(&self, path: &[u32]) -> bool {
        let in_pass = |step| {
            let lifetime = self.lifetime(path, step);
            lifetime.generated.is_some() || lifetime.is_unlogged
        };
        self.recap().map_or_else(|| in_pass(END), |recap| recap.passes.iter().any(|pass| in_pass(pass.last_step)))
    }
}
