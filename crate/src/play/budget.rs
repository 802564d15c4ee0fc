//! Refusing a search that is too large, with advice that suits it.

use crate::games::Board;
use crate::problem::{Cause, Problem, Remedy, Result, SearchError, Setting};
use crate::search::{Approach, Job};

/// Refuses at once a search that is certain to run out of its budget.
pub fn check_budget(board: &dyn Board, job: &Job) -> Result<()> {
    if job.approach == Approach::OnePass && board.exceeds_budget(job) { Err(refusal(board, job)) } else { Ok(()) }
}

/// A search that ran out of its budget gets the remedy that suits it.
pub fn with_advice(problem: Problem, board: &dyn Board, job: &Job) -> Problem {
    if matches!(problem.cause(), Cause::Search(SearchError::BudgetSpent { .. })) {
        refusal(board, job)
    } else {
        problem
    }
}

fn refusal(board: &dyn Board, job: &Job) -> Problem {
    let could_have_a_table = board.state().profile().settings.contains(&Setting::Table) && !job.approach.memory().table;
    let remedy = match job.approach {
        Approach::Sampling(_) => Remedy::Playouts,
        _ if !could_have_a_table => Remedy::Depth,
        _ if job.plies >= board.longest_game() => Remedy::Table,
        _ => Remedy::TableOrDepth,
    };
    SearchError::BudgetSpent { budget: job.budget, remedy }.into()
}
