//! How a search is watched.

use super::{Evaluation, Game, Halt, Job, Knowledge, Progress, Tally, Window, run};

/// Where a node stands after taking in a child's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing<K> {
    /// v: the best value so far, or the running sum at a chance node.
    pub value: f64,
    pub window: Window,
    pub known: K,
    /// The best child so far, counted in the order searched.
    pub best: u32,
    /// Whether the cut test passed, even with nothing left to skip.
    pub cut: bool,
}

/// A child handing its value to its parent.
pub struct Return<K> {
    /// The move's index in the given order.
    pub index: u32,
    pub entry: Window,
    pub value: f64,
    pub known: K,
    pub parent: Standing<K>,
    pub tally: Tally,
}

/// Hears about the root, and about each other node that it asks to look inside.
pub trait Observer<G> {
    type Known: Knowledge;
    /// Whether the tally should count cuts too.
    const TALLIES_CUTS: bool = false;

    fn looks_inside(&self, plies: u32) -> bool;
    fn opened(&mut self, _work: u64) {}
    fn generated(&mut self, _game: &G) {}
    fn returned(&mut self, _child: Return<Self::Known>) {}
    fn skipped(&mut self, _index: u32) {}
    fn closed(&mut self, _work: u64) {}
}

/// The result of a search that was watched at the root only.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// The index of the move to play; none when the root is a leaf.
    pub index: Option<u32>,
    pub value: f64,
    pub tally: Tally,
    /// What each searched move returned, by index.
    pub returns: Vec<(u32, f64)>,
}

impl<G> Observer<G> for Choice {
    type Known = ();

    #[inline(always)]
    fn looks_inside(&self, _: u32) -> bool {
        false
    }

    fn returned(&mut self, child: Return<()>) {
        self.returns.push((child.index, child.value));
        self.index = Some(self.returns[child.parent.best as usize].0);
    }
}

/// The plain search.
pub fn decide<G: Game>(
    game: &mut G,
    evaluation: &mut impl Evaluation<G>,
    job: &Job,
    progress: Progress,
) -> Result<Choice, Halt> {
    let mut choice = Choice::default();
    (choice.value, (), choice.tally) = run(game, evaluation, job, &mut choice, progress)?;
    Ok(choice)
}
