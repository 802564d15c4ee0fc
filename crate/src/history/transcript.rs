//! What a search leaves behind, from which its history is made. It can be made on another thread.

use std::rc::Rc;

use super::{History, Logged, Replayed, Sampled, Scope};
use crate::limits;
use crate::packing::{Packer, Unpacker};
use crate::problem::Result;
use crate::search::fast::{Keep, Outline};
use crate::search::monte_carlo::{Grown, Tree};
use crate::search::remembering::Diary;
use crate::search::{Approach, Progress};

pub enum Transcript {
    Outline(Outline),
    Diary(Diary),
    Grown(Grown),
}

impl Transcript {
    /// Runs the search.
    pub fn of(scope: &Scope, progress: Progress) -> Result<Transcript> {
        let job = &scope.job;
        let transcript = scope.explorer.at(&scope.origin, |board| match job.approach {
            Approach::OnePass => board.record(job, Keep::Large, progress).map(Transcript::Outline),
            Approach::Remembering(_) => {
                let mut diary = Diary::new(limits::LOGGED_CALLS);
                board.remember(job, &mut diary, progress).map(|()| Transcript::Diary(diary))
            }
            Approach::Sampling(_) => board.sample(job, limits::LOGGED_PLAYOUTS, progress).map(Transcript::Grown),
        });
        Ok(transcript??)
    }

    pub fn into_history(self, scope: Scope) -> Result<Rc<dyn History>> {
        Ok(match self {
            Transcript::Outline(outline) => Rc::new(Replayed::new(scope, outline)),
            Transcript::Diary(diary) => Rc::new(Logged::of_diary(scope, &diary)?),
            Transcript::Grown(grown) => Rc::new(Sampled::new(scope, grown)),
        })
    }

    pub fn pack(&self, packer: &mut Packer) {
        match self {
            Transcript::Outline(outline) => packer.add(outline.records()),
            Transcript::Diary(diary) => {
                packer.add(&diary.passes);
                packer.add(&diary.calls);
            }
            Transcript::Grown(grown) => {
                packer.add(&grown.tree.0);
                packer.add(&[grown.value]);
                packer.add(&[grown.tally]);
                packer.add(&grown.playouts);
                packer.add(&grown.moves);
            }
        }
    }

    pub fn unpack(approach: Approach, packed: &mut Unpacker) -> Option<Transcript> {
        Some(match approach {
            Approach::OnePass => Transcript::Outline(Outline::of_records(packed.take()?)?),
            Approach::Remembering(_) => {
                let mut diary = Diary::new(0);
                diary.passes = packed.take()?;
                diary.calls = packed.take()?;
                Transcript::Diary(diary)
            }
            Approach::Sampling(_) => Transcript::Grown(Grown {
                tree: Tree(packed.take()?),
                value: packed.take()?.pop()?,
                tally: packed.take()?.pop()?,
                playouts: packed.take()?,
                moves: packed.take()?,
            }),
        })
    }
}
