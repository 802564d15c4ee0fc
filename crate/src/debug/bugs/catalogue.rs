//! Finds the mistakes of the catalogue that do just what a class did.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::VariantArray;

use super::{NO_SCORE, has_fixed_states};
use crate::debug::calls::Run;
use crate::debug::expected::{CaseCursor, is_same_value};
use crate::debug::protocol::RunEnd;
use crate::debug::standard::Standard;
use crate::debug::test_case::{NodeIndex, Origin, ROOT, TestCase};
use crate::limits;
use crate::problem::SearchError;
use crate::search::plain::{self, AlphaBetaHooks, Cursor, Event, Sink, Walk};
use crate::search::{Algorithm, Method, SearchSpec, Turn};
use crate::teach::{Mistake, Student};

/// What a search with mistakes does on a tree.
#[derive(Default)]
pub struct Simulation {
    /// Each node, with the index of the agent who was taken to move to it.
    pub generated: BTreeSet<(NodeIndex, i64)>,
    pub played: Option<NodeIndex>,
    /// What each of the root's children returned.
    returned: Vec<(NodeIndex, f64)>,
    value: f64,
    pub error: Option<SearchError>,
}

struct Watcher<'s>(&'s Student, Simulation);

impl Sink<CaseCursor<'_>> for Watcher<'_> {
    fn on_event(&mut self, event: Event, cursor: &CaseCursor) {
        let (Watcher(student, seen), node) = (self, &cursor.case[cursor.at]);
        match event {
            Event::Generate { index, .. } => {
                let seat = student.mover(cursor.mover(), node.path.len() as u32).seat;
                seen.generated.insert((node.children[index as usize], seat.into()));
            }
            Event::Update(state) if cursor.at == ROOT => seen.played = node.children.get(state.best as usize).copied(),
            Event::Return(value) if cursor.at == ROOT => seen.value = value.number(),
            Event::Return(value) if node.parent == Some(ROOT) => seen.returned.push((cursor.at, value.number())),
            _ => {}
        }
    }
}

/// Mistakes, with the one kind of node to which any cut on a tie is confined.
#[derive(Clone, Copy)]
pub struct Candidate<'m> {
    pub mistakes: &'m [Mistake],
    pub ties_only_at: Option<Turn>,
}

impl Candidate<'_> {
    pub fn on(self, case: &TestCase, algorithm: Algorithm, standard: Standard) -> Simulation {
        let mut spec = SearchSpec::new(Method::of_the_course(algorithm), case.plies() as u32, limits::DEFAULT_NODES);
        let student = Student::new(self.mistakes, self.ties_only_at, &mut spec, case.agents as u32);
        let mut cursor = CaseCursor { case, at: ROOT, scores_everywhere: standard == Standard::Move };
        let mut watcher = Watcher(&student, Simulation::default());
        let error = plain::search(Walk::new(&mut cursor, &spec, &mut watcher, None), &student).err();
        Simulation { error, ..watcher.1 }
    }

    /// Unless `breaks_ties_alike`, the class may choose any move that these mistakes make one of the best.
    fn reproduces(self, run: &Run, is_chain: bool, breaks_ties_alike: bool) -> bool {
        let ours = self.on(&run.case, run.expected.algorithm, run.standard);
        let index = |agent: Option<i64>| agent.map_or(-1, |own| own + if own < 0 { run.case.agents as i64 } else { 0 });
        let generated = run.record.calls.generated.iter().map(|&(node, agent)| (node, index(agent)));
        if (is_chain || has_fixed_states(run)) && generated.collect::<BTreeSet<_>>() != ours.generated {
            return false;
        }
        match (&run.record.ending, &ours.error) {
            (RunEnd::Failed(failure), Some(SearchError::EvaluationNan)) => failure.message.starts_with(NO_SCORE),
            // When every move is worth −∞, a student's loop picks none.
            (RunEnd::Played { child: None, .. }, None) => ours.value == f64::NEG_INFINITY,
            (&RunEnd::Played { child: Some(child), .. }, None) => {
                Some(child) == ours.played || (!breaks_ties_alike && self.rates_best(child, run))
            }
            _ => false,
        }
    }

    /// After a cut on a tie, a move may return the best value and be worth less.
    fn rates_best(self, child: NodeIndex, run: &Run) -> bool {
        let others = self.mistakes.iter().copied().filter(|&mistake| mistake != Mistake::PruneOnEqual).collect_vec();
        let ours =
            Candidate { mistakes: &others, ties_only_at: None }.on(&run.case, run.expected.algorithm, run.standard);
        ours.returned.iter().any(|&(node, value)| node == child && is_same_value(value, ours.value))
    }
}

/// The one mistake, or else the one pair, that reproduces every run. If several do, the runs cannot tell which it is.
pub fn reproducing(trees: &[Run], chains: &[Run]) -> Option<Vec<Mistake>> {
    let is_seeded = |run: &&Run| matches!(run.case.origin, Origin::Generated);
    let is_right = |run: &&Run| run.symptom().is_none() && !run.has_wrong_index();
    let standard = trees.iter().find(|run| !is_right(run))?.standard;
    // Only the course's trees ask for the first of the best moves, and they matter only if all else is right.
    let breaks_ties_alike = trees.iter().filter(is_seeded).all(|run| is_right(&run));
    let trees = trees.iter().filter(|run| breaks_ties_alike || is_seeded(run)).sorted_by_key(is_right).collect_vec();

    let reproduces = |mistakes: &Vec<Mistake>| {
        let cuts_on_ties = mistakes.contains(&Mistake::PruneOnEqual);
        // A cut that the standard allows is no part of the bug.
        let allowed = [&mistakes[..], &[Mistake::PruneOnEqual]].concat();
        let forms = [None, Some(Turn::Max), Some(Turn::Min)].into_iter();
        let with_ties = forms.map(|ties_only_at| Candidate { mistakes: &allowed, ties_only_at });
        let with_ties = with_ties.filter(|_| cuts_on_ties || standard == Standard::Ties);
        let plain = (!cuts_on_ties).then_some(Candidate { mistakes, ties_only_at: None });
        plain.into_iter().chain(with_ties).any(|candidate| {
            trees.iter().all(|run| candidate.reproduces(run, false, breaks_ties_alike))
                && chains.iter().all(|run| candidate.reproduces(run, true, breaks_ties_alike))
        })
    };
    let singles = Mistake::VARIANTS.iter().map(|&mistake| vec![mistake]);
    let mut found = singles.filter(reproduces).collect_vec();
    if found.is_empty() {
        let pairs = Mistake::VARIANTS.iter().copied().combinations(2);
        found = pairs.filter(|pair| pair[0].name() != pair[1].name()).filter(reproduces).collect();
    }
    found.into_iter().exactly_one().ok()
}
