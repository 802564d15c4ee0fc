//! Each mistake, as a change to one line of the plain alpha-beta or to what it is asked to do.

use std::cell::Cell;
use std::rc::Rc;

use super::mistakes::Mistake;
use crate::history::{SearchContext, Soundness};
use crate::limits;
use crate::problem::{Result, SettingError};
use crate::search::plain::{AlphaBetaHooks, Call, Correct, Mover};
use crate::search::{Algorithm, Arithmetic, Cutoff, Method, SearchSpec, Turn, Window};

/// Gives the search of `context` these mistakes. One that the algorithm or the game has no room for changes nothing.
pub fn with_mistakes(mistakes: &[Mistake], mut context: SearchContext) -> Result<SearchContext> {
    if !context.rules.suit_the_fast_search() {
        return Err(SettingError::NoMistakesHere.into());
    }
    let round = context.explorer.at(&[], |board| board.state().plies_per_round())?;
    let (plies, spec) = (context.spec.plies, &mut context.spec);
    let student = Student::new(mistakes, None, spec, round);
    let misreads = plies != spec.plies || student.makes(Mistake::OnlyFirstGhost);
    spec.budget = spec.budget.min(limits::MISTAKEN_NODES);
    context.hooks = Rc::new(student);
    context.soundness = if misreads { Soundness::Misreading } else { Soundness::Mistaken };
    Ok(context)
}

/// This one is not in the catalogue: the course's trees do not show it, so there is never an example to open.
pub fn cutting_ties_at_max(mut context: SearchContext) -> SearchContext {
    context.hooks = Rc::new(Student::new(&[], Some(Turn::Max), &mut context.spec, 2));
    context.spec.budget = context.spec.budget.min(limits::MISTAKEN_NODES);
    context.soundness = Soundness::Mistaken;
    context
}

/// This one is made on paper, and not in code.
pub fn swapping_max_and_min(mut context: SearchContext) -> Option<SearchContext> {
    context.hooks = Rc::new(Student { swaps_max_and_min: true, ..Student::new(&[], None, &mut context.spec, 2) });
    context.soundness = Soundness::Misreading;
    context.rules.suit_the_fast_search().then_some(context)
}

impl Mistake {
    /// `round` is the number of plies in a round.
    fn fits(self, method: Method, round: u32) -> bool {
        match self {
            Mistake::PruneOnEqual => method.prunes() && method.cutoff == Cutoff::Strict,
            Mistake::RootAlphaNotUpdated
            | Mistake::MaxNeverUpdatesAlpha
            | Mistake::InnerMaxNeverUpdatesAlpha
            | Mistake::MinNeverUpdatesBeta
            | Mistake::LastGhostNeverPrunes
            | Mistake::LastGhostIgnoresWindow
            | Mistake::NoDeepCutoffs
            | Mistake::SharedWindow
            | Mistake::NeverPrunes
            | Mistake::EagerSuccessors => method.prunes(),
            Mistake::ExpectimaxLastChild | Mistake::ExpectimaxLastShare => method.algorithm == Algorithm::Expectimax,
            Mistake::OnlyFirstGhost => round > 2,
            _ => true,
        }
    }
}

pub struct Student {
    mistakes: Vec<Mistake>,
    /// The one window of a search whose calls all share it.
    shared: Cell<Window>,
    ties_only_at: Option<Turn>,
    swaps_max_and_min: bool,
}

impl Student {
    /// Changes `spec` as the mistakes do. With `ties_only_at`, that kind of node cuts on a tie, and the other does not.
    pub fn new(mistakes: &[Mistake], ties_only_at: Option<Turn>, spec: &mut SearchSpec, round: u32) -> Student {
        let mistakes = mistakes.iter().copied().filter(|mistake| mistake.fits(spec.method, round)).collect();
        let student = Student { mistakes, shared: Cell::new(spec.window), ties_only_at, swaps_max_and_min: false };
        if student.makes(Mistake::PruneOnEqual) && ties_only_at.is_none() {
            spec.method.cutoff = Cutoff::Inclusive;
        }
        spec.plies = student.plies(spec.plies, round);
        student
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// How deep the student goes when asked for `plies`, in rounds of `round` plies.
    fn plies(&self, mut plies: u32, mut round: u32) -> u32 {
        // This one changes how many plies a round has, so it comes before the mistakes that count rounds.
        if self.makes(Mistake::OnlyFirstGhost) {
            (plies, round) = (2 * plies.div_ceil(round), 2);
        }
        for mistake in &self.mistakes {
            let rounds = plies.div_ceil(round);
            match mistake {
                Mistake::DepthPerPly => (plies, round) = (rounds + 1, 1),
                Mistake::DepthPerPlyFromRoot => (plies, round) = (rounds, 1),
                Mistake::DepthTooGreat => plies += round,
                // The root always makes its move.
                Mistake::DepthTooSmall => plies = plies.saturating_sub(round).max(1),
                Mistake::DepthMissesLastGhosts => plies = rounds.saturating_sub(1) * round + 1,
                Mistake::DepthHasExtraMove => plies += 1,
                Mistake::DepthMissesLastGhost => plies = plies.saturating_sub(1).max(1),
                _ => {}
            }
        }
        plies
    }

    fn forgets_to_tighten(&self, call: &Call) -> bool {
        match (call.turn, call.depth) {
            (Turn::Max, _) if self.makes(Mistake::MaxNeverUpdatesAlpha) => true,
            (Turn::Max, 0) => self.makes(Mistake::RootAlphaNotUpdated),
            (Turn::Max, _) => self.makes(Mistake::InnerMaxNeverUpdatesAlpha),
            _ => self.makes(Mistake::MinNeverUpdatesBeta) || self.ignores_window(call),
        }
    }

    fn ignores_window(&self, call: &Call) -> bool {
        self.makes(Mistake::LastGhostIgnoresWindow) && call.ends_round
    }
}

impl AlphaBetaHooks for Student {
    fn mover(&self, mover: Mover, depth: u32) -> Mover {
        match depth % 2 {
            _ if self.swaps_max_and_min && mover.turn == Turn::Max => Mover { turn: Turn::Min, ..mover },
            _ if self.swaps_max_and_min && mover.turn == Turn::Min => Mover { turn: Turn::Max, ..mover },
            _ if !self.makes(Mistake::OnlyFirstGhost) => mover,
            0 => Mover { turn: Turn::Max, seat: 0 },
            _ => Mover { turn: Turn::Min, seat: 1 },
        }
    }

    fn stops_when_over(&self) -> bool {
        !self.makes(Mistake::TerminalNotChecked)
    }

    fn generates_ahead(&self) -> bool {
        self.makes(Mistake::EagerSuccessors)
    }

    fn window_for_child(&self, call: &Call) -> Window {
        if self.makes(Mistake::NoDeepCutoffs) {
            return Window::OPEN.tightened(call.turn, call.state.value);
        }
        Correct.window_for_child(call)
    }

    fn take(&self, call: &mut Call, index: u32, returned: f64) {
        if self.makes(Mistake::SharedWindow) {
            call.state.window = self.shared.get();
        }
        if self.makes(Mistake::LastBestMoveOnTies) && call.depth == 0 && returned == call.state.value {
            call.state.best = index;
        }
        Correct.take(call, index, returned);
    }

    fn cuts(&self, call: &Call, cutoff: Cutoff) -> bool {
        let has_no_test =
            self.makes(Mistake::NeverPrunes) || (self.makes(Mistake::LastGhostNeverPrunes) && call.ends_round);
        let cutoff = if self.ties_only_at == Some(call.turn) { Cutoff::Inclusive } else { cutoff };
        !has_no_test && !self.ignores_window(call) && Correct.cuts(call, cutoff)
    }

    fn tighten(&self, call: &mut Call) {
        if !self.forgets_to_tighten(call) {
            Correct.tighten(call);
        }
        self.shared.set(call.state.window);
    }

    fn add_share(&self, arithmetic: Arithmetic, sum: f64, weight: f64, returned: f64) -> f64 {
        if self.makes(Mistake::ExpectimaxLastChild) {
            returned
        } else if self.makes(Mistake::ExpectimaxLastShare) {
            Correct.add_share(arithmetic, 0.0, weight, returned)
        } else {
            Correct.add_share(arithmetic, sum, weight, returned)
        }
    }

    fn divide(&self, arithmetic: Arithmetic, sum: f64, divisor: f64) -> f64 {
        if self.makes(Mistake::ExpectimaxLastChild) { sum } else { Correct.divide(arithmetic, sum, divisor) }
    }
}
