//! The principal variation: the line of best play, which each pass of iterative deepening hands to the next.

/// A line is the indices of its moves.
pub(super) struct PrincipalVariation {
    previous: Vec<u32>,
    /// For the call at each depth, the best line from there.
    lines: Vec<Vec<u32>>,
}

impl PrincipalVariation {
    pub fn new(plies: u32) -> PrincipalVariation {
        PrincipalVariation { previous: Vec::new(), lines: vec![Vec::new(); plies as usize + 1] }
    }

    /// The move that the previous pass's line makes at this depth.
    #[inline(always)]
    pub fn previous_move(&self, depth: u32) -> Option<u32> {
        self.previous.get(depth as usize).copied()
    }

    #[inline(always)]
    pub fn enter(&mut self, depth: u32) {
        self.lines[depth as usize].clear();
    }

    /// The best line from `depth` is now this move, followed by its child's line.
    pub fn update(&mut self, depth: u32, index: u32) {
        let [own, childs, ..] = &mut self.lines[depth as usize..] else { return };
        own.clear();
        own.push(index);
        own.extend_from_slice(childs);
    }

    pub fn end_pass(&mut self) {
        self.previous.clone_from(&self.lines[0]);
    }
}
