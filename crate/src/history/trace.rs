//! What a search leaves behind, from which its history is made. It can be made on another thread.

use std::rc::Rc;

use super::{History, Logged, MctsHistory, Replayed, Scope};
use crate::limits;
use crate::packing::{Packer, Unpacker};
use crate::problem::Result;
use crate::search::deepening::CallLog;
use crate::search::fast::{Keep, SparseTrace};
use crate::search::mcts::{MctsResult, Tree};
use crate::search::{Progress, SearchKind};

pub enum Trace {
    SparseTrace(SparseTrace),
    CallLog(CallLog),
    MctsResult(MctsResult),
}

impl Trace {
    /// Runs the search.
    pub fn of(scope: &Scope, progress: Progress) -> Result<Trace> {
        let spec = &scope.spec;
        let trace = scope.explorer.at(&scope.origin, |board| match spec.kind {
            SearchKind::OnePass => board.record(spec, Keep::Large, progress).map(Trace::SparseTrace),
            SearchKind::Iterative(_) => {
                let mut log = CallLog::new(limits::LOGGED_CALLS);
                board.remember(spec, &mut log, progress).map(|()| Trace::CallLog(log))
            }
            SearchKind::Mcts(_) => board.sample(spec, limits::LOGGED_PLAYOUTS, progress).map(Trace::MctsResult),
        });
        Ok(trace??)
    }

    pub fn into_history(self, scope: Scope) -> Result<Rc<dyn History>> {
        Ok(match self {
            Trace::SparseTrace(sparse_trace) => Rc::new(Replayed::new(scope, sparse_trace)),
            Trace::CallLog(log) => Rc::new(Logged::of_call_log(scope, &log)?),
            Trace::MctsResult(result) => Rc::new(MctsHistory::new(scope, result)),
        })
    }

    pub fn pack(&self, packer: &mut Packer) {
        match self {
            Trace::SparseTrace(sparse_trace) => packer.add(sparse_trace.records()),
            Trace::CallLog(log) => {
                packer.add(&log.passes);
                packer.add(&log.calls);
            }
            Trace::MctsResult(result) => {
                packer.add(&result.tree.0);
                packer.add(&[result.value]);
                packer.add(&[result.tally]);
                packer.add(&result.playouts);
                packer.add(&result.moves);
            }
        }
    }

    pub fn unpack(kind: SearchKind, packed: &mut Unpacker) -> Option<Trace> {
        Some(match kind {
            SearchKind::OnePass => Trace::SparseTrace(SparseTrace::of_records(packed.take()?)?),
            SearchKind::Iterative(_) => {
                let mut log = CallLog::new(0);
                log.passes = packed.take()?;
                log.calls = packed.take()?;
                Trace::CallLog(log)
            }
            SearchKind::Mcts(_) => Trace::MctsResult(MctsResult {
                tree: Tree(packed.take()?),
                value: packed.take()?.pop()?,
                tally: packed.take()?.pop()?,
                playouts: packed.take()?,
                moves: packed.take()?,
            }),
        })
    }
}
