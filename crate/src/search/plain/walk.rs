//! What every plain search does to get about: it makes moves, counts its work and tells a sink.

use super::{Cursor, Event, NodeNumber, Sink};
use crate::problem::SearchError;
use crate::search::SearchSpec;

pub(super) struct Walk<'a, C: ?Sized> {
    pub game: &'a mut C,
    pub spec: SearchSpec,
    /// None while it only looks ahead, to order moves.
    sink: Option<&'a mut dyn Sink<C>>,
    generated: NodeNumber,
    /// The nodes generated, and those that ordering looked at.
    work: u64,
}

impl<'a, C: Cursor + ?Sized> Walk<'a, C> {
    pub fn begin(game: &'a mut C, spec: &SearchSpec, sink: &'a mut dyn Sink<C>) -> Self {
        let mut walk = Walk { game, spec: *spec, sink: Some(sink), generated: 0, work: 0 };
        walk.tell(Event::Pass { plies: spec.plies });
        walk
    }

    pub fn tell(&mut self, event: Event) {
        if let Some(sink) = &mut self.sink {
            sink.hear(event, self.game);
        }
    }

    pub fn generate(&mut self, parent: NodeNumber, index: u32) -> Result<NodeNumber, SearchError> {
        self.spend_a_node()?;
        self.tell(Event::Generate { parent, index });
        self.generated += 1;
        Ok(self.generated)
    }

    fn spend_a_node(&mut self) -> Result<(), SearchError> {
        self.work += 1;
        if self.work > self.spec.budget { Err(SearchError::over_budget(self.spec.budget)) } else { Ok(()) }
    }

    /// Rates a move of the node at `depth`, by a search from there that nobody hears.
    pub fn look_ahead<T>(
        &mut self,
        index: u32,
        depth: u32,
        search: impl FnOnce(&mut Walk<C>) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        self.spend_a_node()?;
        let (method, plies) = self.spec.method.look_ahead(self.spec.plies - depth);
        let spec = SearchSpec::new(method, plies, self.spec.budget);
        self.game.make(index);
        let mut scout = Walk { game: &mut *self.game, spec, sink: None, generated: 0, work: self.work };
        let worth = search(&mut scout);
        self.work = scout.work;
        self.game.unmake();
        worth
    }
}
