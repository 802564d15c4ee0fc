//! A game and its evaluation behind one interface, so that everything above the search is compiled once.

use std::cell::RefCell;

use super::outline::{Keep, Outline, Recorder};
use crate::problem::{Cause, Problem, Result};
use crate::search::{self, Choice, Describe, Evaluation, Facts, Halt, Job, Progress, Tally};

/// A position to search. A path leads down from it by move indices in the given order.
pub trait Subject {
    fn facts(&self, path: &[u32]) -> Result<Facts>;
    fn move_name(&self, path: &[u32], index: u32) -> Result<String>;
    fn count(&self, path: &[u32], plies: u32, limit: u64) -> Option<Tally>;
    fn decide(&self, job: &Job, progress: Progress) -> Result<Choice>;
    fn record(&self, path: &[u32], job: &Job, keep: Keep, progress: Progress) -> Result<Outline>;
}

pub struct Searchable<G, E>(RefCell<(G, E)>);

impl<G: Describe, E: Evaluation<G>> Searchable<G, E> {
    pub fn new(game: G, evaluation: E) -> Self {
        Searchable(RefCell::new((game, evaluation)))
    }

    fn at<T>(&self, path: &[u32], look: impl FnOnce(&mut G, &mut E) -> Result<T>) -> Result<T> {
        let (game, evaluation) = &mut *self.0.borrow_mut();
        let made = path.iter().map_while(|&index| game.moves().nth(index as usize).map(|choice| game.make(choice)));
        let undos: Vec<G::Undo> = made.collect();
        let seen = if undos.len() == path.len() { look(game, evaluation) } else { Err(Cause::NoSuchNode.into()) };
        for undo in undos.into_iter().rev() {
            game.unmake(undo);
        }
        seen
    }
}

fn facts_of(game: &impl Describe) -> Facts {
    let mut facts = Facts { turn: game.turn(), over: game.is_over(), moves: game.moves().len(), ..Facts::default() };
    game.describe(&mut facts);
    facts
}

impl Halt {
    pub(crate) fn explained<G>(self, job: &Job, evaluation: &impl Evaluation<G>) -> Problem {
        match self {
            Halt::Budget => Cause::BudgetSpent { budget: job.budget },
            Halt::Stopped => Cause::Cancelled,
            Halt::AverageNan => Cause::AverageNan,
            Halt::EvaluationNan => evaluation.unvalued().map_or(Cause::EvaluationNan, |name| Cause::NoValue { name }),
        }
        .into()
    }
}

impl<G: Describe, E: Evaluation<G>> Subject for Searchable<G, E> {
    fn facts(&self, path: &[u32]) -> Result<Facts> {
        let Some((&last, above)) = path.split_last() else { return self.at(path, |game, _| Ok(facts_of(game))) };
        self.at(above, |game, _| {
            let choice = game.moves().nth(last as usize).ok_or(Cause::NoSuchNode)?;
            let (action, probability) = (game.move_label(choice), game.probability(choice));
            let undo = game.make(choice);
            let facts = facts_of(game);
            game.unmake(undo);
            Ok(Facts { action, probability, ..facts })
        })
    }

    fn move_name(&self, path: &[u32], index: u32) -> Result<String> {
        self.at(path, |game, _| Ok(game.move_name(game.moves().nth(index as usize).ok_or(Cause::NoSuchNode)?)))
    }

    fn count(&self, path: &[u32], plies: u32, limit: u64) -> Option<Tally> {
        self.at(path, |game, _| Ok(search::count(game, plies, limit))).ok()?
    }

    fn decide(&self, job: &Job, progress: Progress) -> Result<Choice> {
        self.at(&[], |game, evaluation| {
            search::decide(game, evaluation, job, progress).map_err(|halt| halt.explained(job, evaluation))
        })
    }

    fn record(&self, path: &[u32], job: &Job, keep: Keep, progress: Progress) -> Result<Outline> {
        self.at(path, |game, evaluation| {
            let mut recorder = Recorder::new(game, keep);
            let found = search::run(game, evaluation, job, &mut recorder, progress);
            Ok(recorder.finish(job.window, found.map_err(|halt| halt.explained(job, evaluation))?))
        })
    }
}
