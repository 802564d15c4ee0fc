//! The searches that a menu offers, and what each can do. The page asks this, and never tests a search's name.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

use super::{Game, Rival};
use crate::options::Agent;
use crate::problem::Setting;
use crate::search::Method;

/// A search as the options, a rival or a tournament's entrant store it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct SearchChoice {
    pub agent: Agent,
    pub deepen: bool,
    pub table: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Capabilities {
    prunes: bool,
    /// It has no deepening, table or playouts, so it can be practised, given mistakes, and solved for an unknown.
    is_one_pass: bool,
    has_passes: bool,
    has_playouts: bool,
    /// It searches depth first, to a depth and in an order that the user chooses.
    is_depth_first: bool,
    /// It can be the second search of a comparison.
    can_be_rival: bool,
}

impl SearchChoice {
    fn of(agent: Agent) -> SearchChoice {
        SearchChoice { agent, deepen: false, table: false }
    }

    /// The nearest search that has no deepening, table or playouts.
    pub fn in_one_pass(self) -> SearchChoice {
        SearchChoice::of(if self.agent == Agent::Mcts { Agent::Alphabeta } else { self.agent })
    }
}

impl Game {
    pub(crate) fn capabilities(&self, choice: SearchChoice) -> Capabilities {
        Capabilities {
            prunes: self.play.board.rules().adapt(Method::of_the_course(choice.agent.algorithm())).prunes(),
            is_one_pass: choice == choice.in_one_pass(),
            has_passes: choice.deepen,
            has_playouts: choice.agent == Agent::Mcts,
            is_depth_first: choice.agent.is_depth_first(),
            can_be_rival: choice.agent != Agent::Reflex,
        }
    }

    /// Lists each agent that has a use here, and then the chosen one with deepening and with a table.
    pub(crate) fn search_choices(&self, chosen: SearchChoice) -> Vec<SearchChoice> {
        let settings = self.settings();
        let own = if chosen.agent.is_depth_first() { chosen.agent } else { Agent::Alphabeta };
        let is_of_use = |&agent: &Agent| match agent {
            Agent::Reflex => settings.contains(&Setting::Reflex),
            // With several players, every depth-first agent runs the same search.
            _ => agent == own || !agent.is_depth_first() || self.play.board.rules().players.is_none(),
        };
        let iterative = [(true, false), (false, true), (true, true)].map(|(deepen, table)| SearchChoice {
            agent: own,
            deepen,
            table,
        });
        let is_possible = |choice: &SearchChoice| {
            let needs = [(choice.deepen, Setting::Deepen), (choice.table, Setting::Table)];
            *choice == chosen || needs.iter().all(|(is_on, setting)| !is_on || settings.contains(setting))
        };
        let agents = Agent::VARIANTS.iter().copied().filter(is_of_use).map(SearchChoice::of);
        agents.chain(iterative.into_iter().filter(is_possible)).collect()
    }

    /// The search that has one thing less than `main`. Minimax, the usual rival, could seldom go as deep as a table does.
    pub(crate) fn nearest_rival(&self, SearchChoice { agent, deepen, table }: SearchChoice) -> Rival {
        let rival = |agent, table| Rival { agent, table, ..Rival::default() };
        match (agent, deepen, table) {
            (Agent::Mcts, ..) => rival(Some(Agent::Alphabeta), false),
            // Without its table this search would be refused, so the rival differs in its agent.
            (_, false, true) if self.play.strategy.needs_table(&*self.play.board) => {
                rival(Some(if agent == Agent::Minimax { Agent::Alphabeta } else { Agent::Minimax }), true)
            }
            (_, false, false) => rival(Some(Agent::Minimax), false),
            _ => rival(None, deepen && table),
        }
    }
}
