//! What was searched, and how.

use std::cell::RefCell;
use std::rc::Rc;

use super::Path;
use crate::games::{Board, Profile};
use crate::problem::{Result, SearchError};
use crate::search::plain::{Habits, Textbook};
use crate::search::{Job, Tally, Turn};

/// Looks at any position below a board's. It stays where it last looked, since the next look is usually near.
#[derive(Clone)]
pub struct Explorer(Rc<RefCell<(Box<dyn Board>, Path)>>);

impl Explorer {
    pub fn new(board: Box<dyn Board>) -> Explorer {
        Explorer(Rc::new(RefCell::new((board, Path::new()))))
    }

    /// `look` must leave the board as it found it.
    pub fn at<T>(&self, path: &[u32], look: impl FnOnce(&mut (dyn Board + 'static)) -> T) -> Result<T> {
        self.go_to(path)?;
        Ok(look(&mut *self.0.borrow_mut().0))
    }

    fn go_to(&self, path: &[u32]) -> Result<()> {
        let (board, here) = &mut *self.0.borrow_mut();
        let shared = here.iter().zip(path).take_while(|(made, wanted)| made == wanted).count();
        here.drain(shared..).for_each(|_| board.unmake());
        for &index in &path[shared..] {
            if index >= board.move_count() {
                return Err(SearchError::NoSuchNode.into());
            }
            board.make(index);
            here.push(index);
        }
        Ok(())
    }

    /// The nodes and leaves of the whole tree below `path`, or none if it has more than `limit` nodes.
    pub fn count(&self, path: &[u32], plies: u32, limit: u64) -> Option<Tally> {
        self.at(path, |board| board.count(plies, limit)).ok()?
    }

    /// The evaluation of a position, whether or not a search reached it.
    pub fn evaluate(&self, path: &[u32]) -> Option<f64> {
        self.at(path, |board| board.evaluate()).ok()?.ok()
    }

    /// The name of the move that leads to `path`, where moves have names.
    pub fn move_name(&self, path: &[u32]) -> Option<String> {
        let (&index, parent) = path.split_last()?;
        self.go_to(path).ok()?;
        self.at(parent, |board| board.game().move_name(index).map(String::from)).ok()?
    }

    pub fn profile(&self) -> &'static Profile {
        self.0.borrow().0.game().profile()
    }
}

#[derive(Clone)]
pub struct Scope {
    pub explorer: Explorer,
    /// Where the search starts: empty, unless it peeks into a pruned branch.
    pub origin: Path,
    pub job: Job,
    /// Where a mistaken search departs from the textbook.
    pub mistaken: Option<Rc<dyn Habits>>,
    /// The root move that an agent drew from among equals.
    pub drawn: Option<u32>,
}

/// What can be said about a node without searching it.
#[derive(Clone, Debug)]
pub struct Facts {
    pub turn: Turn,
    /// The mover's number within its round; MAX is 0.
    pub agent: u8,
    pub over: bool,
    /// The number of children within the depth.
    pub moves: usize,
    /// The label of the move that leads here.
    pub action: Option<String>,
    pub probability: Option<f64>,
    pub name: Option<String>,
    /// A value that the user wrote.
    pub written: Option<f64>,
}

impl Scope {
    /// A right search from the board's own position.
    pub fn new(explorer: Explorer, job: Job) -> Scope {
        Scope { explorer, origin: Path::new(), job, mistaken: None, drawn: None }
    }

    pub fn habits(&self) -> &dyn Habits {
        self.mistaken.as_deref().unwrap_or(&Textbook)
    }

    /// The node at `path` as a search to `plies` takes it.
    pub fn facts(&self, path: &[u32], plies: u32) -> Result<Facts> {
        let below = path.strip_prefix(&self.origin[..]).filter(|below| below.len() <= plies as usize);
        let depth = below.ok_or(SearchError::NoSuchNode)?.len() as u32;
        let mut facts = self.explorer.at(path, |board| {
            let mover = self.habits().mover(board.mover(), depth);
            let is_leaf = depth == plies || (board.is_over() && self.habits().stops_when_over());
            Facts {
                turn: self.job.method.treats(mover.turn),
                agent: mover.agent,
                over: board.is_over(),
                moves: if is_leaf { 0 } else { board.move_count() as usize },
                action: None,
                probability: None,
                name: board.game().name(),
                written: board.game().written_value(),
            }
        })?;
        if let Some((&index, parent)) = path.split_last() {
            (facts.action, facts.probability) =
                self.explorer.at(parent, |board| (board.game().move_label(index), board.probability(index)))?;
        }
        Ok(facts)
    }
}
