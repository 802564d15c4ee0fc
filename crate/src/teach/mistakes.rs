//! The mistakes that students make, each as a variation of the one search.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::search::{Algorithm, Average, Cutoff, Job, Turn};
use crate::trace::{Step, StepKind, Trace};

macro_rules! catalogue {
    ($($variant:ident $id:literal $explanation:literal)*) => {
        /// A mistake that comes in several forms has an id for each: its name, a slash, and the form.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
        pub enum Mistake { $(#[serde(rename = $id)] $variant),* }

        impl Mistake {
            pub const ALL: &[Mistake] = &[$(Mistake::$variant),*];

            pub fn id(self) -> &'static str {
                match self { $(Mistake::$variant => $id),* }
            }

            /// The idea that is wrong.
            pub fn explanation(self) -> &'static str {
                match self { $(Mistake::$variant => $explanation),* }
            }
        }
    };
}

catalogue! {
    PruneOnEqual "prune-on-equal"
    "The search cuts when a value equals the bound. Most textbooks do, but CS188 cuts only when the value is strictly past it."
    RootAlphaNotUpdated "root-alpha-not-updated"
    "The loop over the root's moves never raises α, so each move is searched as if no other had been tried. The root is a MAX node like any other."
    MaxNeverUpdatesAlpha "max-never-updates-alpha"
    "MAX nodes never raise α, so the MIN nodes below them never learn what MAX already has."
    InnerMaxNeverUpdatesAlpha "max-never-updates-alpha/below-root"
    "Only the root raises α. Deeper MAX nodes do not, so the MIN nodes below them never learn what those nodes already have."
    MinNeverUpdatesBeta "min-never-updates-beta"
    "MIN nodes never lower β, so the MAX nodes below them never learn what MIN already has."
    LastGhostNeverPrunes "last-ghost-never-prunes"
    "The last ghost of each round skips the cut test. Every MIN layer can cut, including the one that hands the turn back to Pacman."
    NoDeepCutoffs "no-deep-cutoffs"
    "A child is told only its parent's best value. α and β must also carry the bounds from every ancestor above."
    SharedWindow "shared-window"
    "All nodes share one α and one β, so a bound found in one branch leaks into others where it does not hold. Each call needs its own copy."
    NeverPrunes "never-prunes"
    "Nothing is ever cut, so the search is plain minimax: the move is right, but too many nodes are generated."
    EagerSuccessors "eager-successors"
    "All of a node's successors are generated before the first is searched, so a cut comes too late to save them. Generate each one only when its turn comes."
    DepthPerPly "depth-per-ply"
    "Below the root, depth is used up after every agent's move. One unit of depth is a whole round: Pacman and all the ghosts."
    DepthPerPlyFromRoot "depth-per-ply/from-root"
    "Depth is used up after every agent's move. One unit of depth is a whole round: Pacman and all the ghosts."
    DepthTooGreat "depth-off-by-one"
    "The search goes one round too deep. Check where the depth count starts, and the value at which it stops."
    DepthTooSmall "depth-off-by-one/short"
    "The search stops one round too early. Check where the depth count starts, and the value at which it stops."
    DepthMissesLastGhosts "depth-off-by-one/before-ghosts"
    "The search stops right after Pacman's last move, before the ghosts reply. A round is over only when the last ghost has moved."
    OnlyFirstGhost "only-first-ghost"
    "The turn goes back to Pacman after the first ghost. With several ghosts, a round has one MIN layer for each."
    LastBestMoveOnTies "last-best-move-on-ties"
    "Among equally good moves the root keeps the last. It must keep the first; after a cut, a later move's value may be only a bound."
    TerminalNotChecked "terminal-not-checked"
    "Won and lost positions are not evaluated. They have no moves, so the loop over them hands back its starting value."
    ExpectimaxLastChild "expectimax-last-child"
    "A chance node overwrites its value with each child, so only the last one counts. It must average them all."
    ExpectimaxLastShare "expectimax-last-child/weighted"
    "A chance node overwrites its sum with each child's share, so only the last one counts. It must add all the shares."
}

impl Mistake {
    /// The name that all its forms share.
    pub fn name(self) -> &'static str {
        self.id().split('/').next().unwrap_or_default()
    }

    /// Bends a search whose rounds have `round` plies. A mistake that its algorithm has no room for changes nothing.
    pub fn bend(mistakes: &[Mistake], mut job: Job, mut round: u32) -> Job {
        // This one changes how many plies a round has, so it comes before the mistakes that count rounds.
        let (first, rest): (Vec<&Mistake>, Vec<_>) =
            mistakes.iter().partition(|mistake| **mistake == Mistake::OnlyFirstGhost);
        first.into_iter().chain(rest).for_each(|mistake| mistake.apply(&mut job, &mut round));
        job
    }

    fn apply(self, job: &mut Job, plies_per_round: &mut u32) {
        let round = *plies_per_round;
        let rules = &mut job.rules;
        let (prunes, averages) = (rules.algorithm == Algorithm::AlphaBeta, rules.algorithm == Algorithm::Expectimax);
        let rounds = job.plies.div_ceil(round);
        match self {
            Mistake::PruneOnEqual if prunes && rules.cutoff == Cutoff::Strict => rules.cutoff = Cutoff::Inclusive,
            Mistake::RootAlphaNotUpdated if prunes => rules.root_tightens = false,
            Mistake::MaxNeverUpdatesAlpha if prunes => (rules.root_tightens, rules.max_tightens) = (false, false),
            Mistake::InnerMaxNeverUpdatesAlpha if prunes => rules.max_tightens = false,
            Mistake::MinNeverUpdatesBeta if prunes => rules.min_tightens = false,
            Mistake::LastGhostNeverPrunes if prunes => rules.round_end_cuts = false,
            Mistake::NoDeepCutoffs if prunes => rules.inherits_window = false,
            Mistake::SharedWindow if prunes => rules.shares_window = true,
            Mistake::NeverPrunes if prunes => rules.cuts = false,
            Mistake::EagerSuccessors if prunes => rules.eager = true,
            Mistake::DepthPerPly => (job.plies, *plies_per_round) = (rounds + 1, 1),
            Mistake::DepthPerPlyFromRoot => (job.plies, *plies_per_round) = (rounds, 1),
            Mistake::DepthTooGreat => job.plies += round,
            // The root always makes its move.
            Mistake::DepthTooSmall => job.plies = job.plies.saturating_sub(round).max(1),
            Mistake::DepthMissesLastGhosts => job.plies = rounds.saturating_sub(1) * round + 1,
            Mistake::OnlyFirstGhost if round > 2 => {
                (rules.alternates, job.plies, *plies_per_round) = (true, 2 * rounds, 2)
            }
            Mistake::LastBestMoveOnTies => rules.root_keeps_last_tie = true,
            Mistake::TerminalNotChecked => rules.stops_when_over = false,
            Mistake::ExpectimaxLastChild if averages => rules.average = Average::LastChild,
            Mistake::ExpectimaxLastShare if averages => rules.average = Average::LastShare,
            _ => {}
        }
    }
}

/// The first step at which two searches of one small tree part ways: in where they go, or in what they compute.
pub fn first_difference(right: &Trace, wrong: &Trace) -> Option<u64> {
    let essence = |trace: &Trace, step: Step| {
        let node = step.node();
        let acts = matches!(step.kind, StepKind::Return | StepKind::Cut);
        let skips = step.cut.as_ref().is_some_and(|cut| cut.skipped > 0);
        let turn = if node.moves > 0 { node.turn } else { Turn::Max };
        let choice = (step.kind == StepKind::Done).then(|| trace.choice());
        let returned = step.child.as_ref().map(|child| child.returned);
        (
            node.path.clone(),
            node.moves,
            turn,
            acts,
            skips,
            skips && trace.rules().eager,
            returned,
            node.running,
            node.window,
            choice,
        )
    };
    let at = |trace: &Trace, index| trace.seek(index).ok().map(|step| essence(trace, step));
    (0..=right.last_step().min(wrong.last_step())).find(|&index| at(right, index) != at(wrong, index))
}
