//! Refusing a search that is too large, with advice that suits it.

use crate::games::Board;
use crate::problem::{Cause, Problem, Remedy, Result, SearchError, Setting};
use crate::search::{SearchKind, SearchSpec};

/// Refuses at once a search that is certain to run out of its budget.
pub fn check_budget(board: &dyn Board, spec: &SearchSpec) -> Result<()> {
    if spec.is_one_pass() && board.exceeds_budget(spec) { Err(refusal(board, spec)) } else { Ok(()) }
}

/// A search that ran out of its budget gets the remedy that suits it.
pub fn with_advice(problem: Problem, board: &dyn Board, spec: &SearchSpec) -> Problem {
    if matches!(problem.cause(), Cause::Search(SearchError::BudgetSpent { .. })) {
        refusal(board, spec)
    } else {
        problem
    }
}

fn refusal(board: &dyn Board, spec: &SearchSpec) -> Problem {
    let could_have_a_table = board.state().profile().settings.contains(&Setting::Table) && !spec.has_table();
    let remedy = match spec.kind {
        SearchKind::Mcts(_) => Remedy::Playouts,
        _ if !could_have_a_table => Remedy::Depth,
        _ if spec.plies >= board.longest_game() => Remedy::Table,
        _ => Remedy::TableOrDepth,
    };
    SearchError::BudgetSpent { budget: spec.budget, remedy }.into()
}
