//! The `minimax` crate's searches, on our games. Each gives a closure that searches once and says how much it did.

use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomData;

use minimax::{IterativeOptions, IterativeSearch, MCTSOptions, MonteCarloTreeSearch, Negamax, Strategy, Winner};
use prunelab::internals::{Evaluation, GameState, TABLE_BYTES};

thread_local!(static APPLIED: Cell<u64> = const { Cell::new(0) });

/// Our engine, as the `minimax` crate sees it.
struct Adapter<G, E>(PhantomData<(G, E)>);

/// Its `undo` gets only the move, so the rest waits here.
struct State<G: GameState>(G, Vec<G::Undo>);

impl<G: GameState + Clone> Clone for State<G> {
    fn clone(&self) -> Self {
        State(self.0.clone(), Vec::with_capacity(64))
    }
}

fn worth_to_mover<G: GameState, E: Evaluation<G> + Default>(game: &G) -> i16 {
    let value = E::default().evaluate(game) as i16;
    if game.turn() == Default::default() { value } else { -value }
}

impl<G: GameState, E: Evaluation<G> + Default> minimax::Game for Adapter<G, E> {
    type S = State<G>;
    type M = G::Move;

    fn generate_moves(state: &State<G>, moves: &mut Vec<G::Move>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            state.0.moves().for_each(|choice| moves.push(choice));
        }
        winner
    }

    fn apply(state: &mut State<G>, choice: G::Move) -> Option<State<G>> {
        APPLIED.set(APPLIED.get() + 1);
        state.1.push(state.0.make(choice));
        None
    }

    fn undo(state: &mut State<G>, _: G::Move) {
        state.0.unmake(state.1.pop().unwrap());
    }

    /// It indexes by the low bits and checks the high ones, so a key must be spread over both.
    fn zobrist_hash(state: &State<G>) -> u64 {
        let spread = u128::from(state.0.table_key().0) * 0x9E37_79B9_7F4A_7C15;
        (spread >> 64) as u64 ^ spread as u64
    }

    fn get_winner(state: &State<G>) -> Option<Winner> {
        let winners = [Winner::PlayerJustMoved, Winner::Draw, Winner::PlayerToMove];
        state.0.is_over().then(|| winners[(worth_to_mover::<G, E>(&state.0).signum() + 1) as usize])
    }
}

impl<G: GameState, E: Evaluation<G> + Default> minimax::Evaluator for Adapter<G, E> {
    type G = Self;

    fn evaluate(&self, state: &State<G>) -> i16 {
        worth_to_mover::<G, E>(&state.0)
    }
}

pub fn negamax<G: GameState + Clone, E: Evaluation<G> + Default>(game: G, plies: u8) -> impl FnMut() -> u64 {
    let (mut search, state) = (Negamax::new(Adapter::<G, E>(PhantomData), plies), State(game, Vec::new()));
    move || {
        black_box(search.choose_move(&state));
        APPLIED.take()
    }
}

/// With its default options, and a new table of at least our size for each search.
pub fn iterative<G, E>(game: G, plies: u8) -> impl FnMut() -> u64
where
    G: GameState<Move: Eq> + Clone,
    E: Evaluation<G> + Default,
{
    let state = State(game, Vec::new());
    move || {
        let options = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
        let mut search = IterativeSearch::new(Adapter::<G, E>(PhantomData), options);
        search.set_max_depth(plies);
        black_box(search.choose_move(&state));
        1
    }
}

pub fn mcts<G, E>(game: G, playouts: u32) -> impl FnMut() -> u64
where
    G: GameState<Move: Sync, Undo: Send> + Clone + Send + Sync,
    E: Evaluation<G> + Default + Sync,
{
    let mut search = MonteCarloTreeSearch::<Adapter<G, E>>::new(MCTSOptions::default().with_num_threads(1));
    search.set_max_rollouts(playouts);
    let state = State(game, Vec::new());
    move || {
        black_box(search.choose_move(&state));
        playouts.into()
    }
}
