//! What slides say in words of their own. The page translates these messages, and the command has `english.rs`.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use crate::Order;
use crate::figure::tikz::text::escaped;
use crate::problem::Kind;
use crate::scene::comparison::{Comparison, Distinction, SearchSettings};
use crate::scene::quiz::PosedQuiz;
use crate::scene::saved::Scene;
use crate::story::{Sentence, Statement};

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message<'s> {
    Step {
        #[tsify(type = "GameKind")]
        game: Kind,
        sentences: &'s [Sentence],
    },
    /// A line of pseudocode.
    Statement {
        statement: &'s Statement,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LeftOut {
    Pseudocode,
    Map,
    Heat,
    NumberLine,
    SecondGame,
    Tournament,
    Plot,
    Practice,
    Picture,
    Formula,
}

pub struct Translator<'v> {
    pub translate: &'v dyn Fn(&Message) -> String,
    /// Translations of the figures' words.
    pub words: HashMap<String, String>,
}

impl Translator<'_> {
    pub(super) fn text(&self, message: Message) -> String {
        (self.translate)(&message)
    }

    pub(super) fn latex(&self, message: Message) -> String {
        escaped(&self.text(message))
    }
}
