//! What slides say in words of their own. The page words all of it; the command has only the English here.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;
use serde_variant::to_variant_name;
use thiserror::Error;
use tsify::Tsify;

use crate::figure::tikz::text::escaped;
use crate::problem::Kind;
use crate::scene::comparison::{Comparison, Distinction, Effort, SearchSettings};
use crate::scene::naming::SearchName;
use crate::scene::quiz::PosedQuiz;
use crate::scene::saved::Scene;
use crate::story::Sentence;
use crate::{Agent, Cutoff, Order};

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Saying<'s> {
    Step {
        #[tsify(type = "GameKind")]
        game: Kind,
        sentences: &'s [Sentence],
    },
    /// These of a search's settings, which title it.
    Settings {
        scene: &'s Scene,
        settings: &'s SearchSettings,
        shown: &'s [Distinction],
    },
    Compared {
        #[tsify(type = "GameKind")]
        game: Kind,
        comparison: &'s Comparison,
    },
    OnlyHere,
    AfterMoves {
        moves: u32,
    },
    Question {
        posed: &'s PosedQuiz,
    },
    Answer {
        posed: &'s PosedQuiz,
    },
    /// The value at which a question's unknown is held, to show why.
    Holding {
        unknown: &'s str,
        value: &'s str,
    },
    /// The heading of a growth table, and of each of its rows.
    Growth,
    Curve {
        order: Option<Order>,
        is_own: bool,
    },
    LeftOut {
        what: LeftOut,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LeftOut {
    #[error("The pseudocode is left out.")]
    Pseudocode,
    #[error("The map is left out.")]
    Map,
    #[error("The heat map is left out.")]
    Heat,
    #[error("The number line of the unknown is left out.")]
    NumberLine,
    #[error("The second game is left out.")]
    SecondGame,
    #[error("The tournament’s results are left out.")]
    Tournament,
    #[error("The growth plot is given as a table.")]
    Plot,
    #[error("The exercise is a blank tree, without its answer.")]
    Practice,
    #[error("A picture is left out, since LaTeX takes only PNG and JPEG.")]
    Picture,
    #[error("A formula is shown as it was typed, since it needs more than plain LaTeX.")]
    Formula,
}

fn setting_in_english(scene: &Scene, settings: &SearchSettings, which: Distinction) -> Option<String> {
    Some(match which {
        Distinction::Search => {
            let names = scene.clone().game_to_draw().ok()?.search_names();
            let of_the_tree = names.into_iter().find_map(|(agent, name)| (agent == settings.agent).then_some(name));
            let name = match (of_the_tree, settings.agent) {
                (Some(SearchName::MaxN), _) => "Maxⁿ",
                (Some(SearchName::Star1), _) => "Star1",
                (Some(SearchName::Star1Expectiminimax), _) => "Expectiminimax with Star1",
                (Some(SearchName::PrunedExpectiminimax), _) => "Expectiminimax with pruning",
                (Some(SearchName::Expectiminimax), _) => "Expectiminimax",
                (Some(SearchName::Expectimax), _) | (None, Agent::Expectimax) => "Expectimax",
                (None, Agent::Reflex) => "Reflex",
                (None, Agent::Minimax) => "Minimax",
                (None, Agent::Alphabeta) => "Alpha-beta",
                (None, Agent::Mcts) => "Monte Carlo",
            };
            let extras = [settings.deepen.then_some("deepening"), settings.table.then_some("table")];
            [name].into_iter().chain(extras.into_iter().flatten()).join(" + ")
        }
        Distinction::Depth => match settings.depth? {
            depth if depth.is_to_the_end => "to the end".into(),
            depth => depth.rounds.map_or(format!("plies: {}", depth.plies), |rounds| format!("depth {rounds}")),
        },
        Distinction::Eval => format!("evaluation: {}", settings.eval.as_ref()?.chars().take(80).collect::<String>()),
        Distinction::Order => order_in_english(settings.order?).into(),
        Distinction::Cutoff => match settings.cutoff? {
            Cutoff::Strict => "prunes when v > β or v < α".into(),
            Cutoff::Inclusive => "prunes when v ≥ β or v ≤ α".into(),
            Cutoff::UpdateFirst => "prunes when α ≥ β".into(),
            Cutoff::FailHard => "fail-hard".into(),
        },
        Distinction::Playouts => format!("{} simulations", settings.playouts?),
        Distinction::Exploration => format!("C = {}", settings.exploration?),
        Distinction::Mistakes if settings.mistakes.is_empty() => "Correct search".into(),
        Distinction::Mistakes => format!("Mistake: {}", settings.mistakes.iter().flat_map(to_variant_name).join(" + ")),
    })
}

fn order_in_english(order: Order) -> &'static str {
    match order {
        Order::Given => "left to right",
        Order::RightToLeft => "right to left",
        Order::Best => "best move first",
        Order::Worst => "worst move first",
        Order::Eval => "ordered by evaluation",
    }
}

impl Saying<'_> {
    /// Sentences about steps have none.
    pub fn english(&self) -> String {
        let work = |effort| match effort {
            Effort::Nodes { count } => format!("searches {count} {}", if count == 1 { "node" } else { "nodes" }),
            Effort::Simulations { count } => {
                format!("runs {count} {}", if count == 1 { "simulation" } else { "simulations" })
            }
        };
        match *self {
            Saying::Step { .. } => String::new(),
            Saying::Settings { scene, settings, shown } => {
                shown.iter().filter_map(|&which| setting_in_english(scene, settings, which)).join(" · ")
            }
            Saying::Compared { comparison: &Comparison { efforts: (first, second), .. }, .. } => {
                format!("The first {}, and the second {}.", work(first), work(second))
            }
            Saying::OnlyHere => "A node on an amber patch is generated only in its own search.".into(),
            Saying::AfterMoves { moves } => format!("After {moves} {}", if moves == 1 { "move" } else { "moves" }),
            Saying::Question { posed } => format!("{} {}", posed.question, posed.rule),
            Saying::Answer { posed } => posed.answer.to_string(),
            Saying::Holding { unknown, value } => format!("Here {unknown} = {value}."),
            Saying::Growth => "Nodes, by depth in plies".into(),
            Saying::Curve { is_own: true, .. } => "This search".into(),
            Saying::Curve { order: None, .. } => "Minimax".into(),
            Saying::Curve { order: Some(order), .. } => format!("Alpha-beta, {}", order_in_english(order)),
            Saying::LeftOut { what } => what.to_string(),
        }
    }
}

pub struct Voice<'v> {
    pub say: &'v dyn Fn(&Saying) -> String,
    /// Translations of the figures' words.
    pub words: HashMap<String, String>,
}

impl Voice<'_> {
    #[cfg(any(feature = "cli", test))]
    pub fn english() -> Voice<'static> {
        Voice { say: &|saying| saying.english(), words: HashMap::new() }
    }

    pub(super) fn text(&self, saying: Saying) -> String {
        (self.say)(&saying)
    }

    pub(super) fn latex(&self, saying: Saying) -> String {
        escaped(&self.text(saying))
    }
}
