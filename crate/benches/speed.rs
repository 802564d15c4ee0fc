//! The native half of `npm run bench`. Prints nodes per second as JSON.

use std::cell::Cell;
use std::hint::black_box;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use minimax::{Negamax, Strategy, Winner};
use prunelab::Game;
use prunelab::internals::{self, Evaluation, GameState, Score, Simple, TicTacToe};
use serde_json::json;

const ROUNDS: usize = 40;
const SAMPLE: Duration = Duration::from_millis(60);

/// The best rate of each contender. They take turns, so that a busy moment cannot fall on one alone.
fn race<const N: usize>(mut contenders: [&mut dyn FnMut() -> u64; N]) -> [f64; N] {
    let mut best = [0.0f64; N];
    for _ in 0..ROUNDS {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            let (began, mut nodes) = (Instant::now(), 0);
            while began.elapsed() < SAMPLE {
                nodes += contender();
            }
            *best = best.max(nodes as f64 / began.elapsed().as_secs_f64());
        }
    }
    best
}

fn bare_loop<G: GameState>(game: &mut G, plies: u32) -> u64 {
    let mut nodes = 0;
    for choice in game.moves() {
        let undo = game.make(choice);
        nodes += 1;
        if plies > 1 {
            nodes += bare_loop(game, plies - 1);
        } else {
            // Otherwise the compiler could leave the last ply's moves unmade.
            black_box(&*game);
        }
        game.unmake(undo);
    }
    nodes
}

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

fn negamax<G: GameState + Clone, E: Evaluation<G> + Default>(game: G, plies: u8) -> impl FnMut() -> u64 {
    let (mut search, state) = (Negamax::new(Adapter::<G, E>(PhantomData), plies), State(game, Vec::new()));
    move || {
        black_box(search.choose_move(&state));
        APPLIED.take()
    }
}

fn main() {
    let game = |source, options| Game::new(source, serde_json::from_value(options).unwrap()).unwrap();
    let untraced = |game: &Game| game.decide().unwrap().nodes;

    let duel = game("arcade", json!({"ghosts": 1, "plies": 26, "cutoff": "inclusive"}));
    let mut theirs = negamax::<_, Score>(internals::position(&duel).unwrap(), 26);
    let pacman = race([&mut || untraced(&duel), &mut theirs]);

    let noughts = game("tictactoe", json!({"cutoff": "inclusive"}));
    let tictactoe = race([&mut || untraced(&noughts), &mut negamax::<_, Simple>(TicTacToe::default(), 9)]);

    let whole = game("garden", json!({"agent": "minimax", "depth": 7}));
    let mut start = internals::position(&whole).unwrap();
    assert_eq!(bare_loop(&mut start, 21), untraced(&whole));
    let minimax = race([&mut || untraced(&whole), &mut || bare_loop(&mut start, 21)]);

    let (source, options) = ("garden", json!({"depth": 9}));
    let pruned = game(source, options.clone());
    let traced = race([&mut || untraced(&pruned), &mut || internals::trace(&pruned).unwrap()]);
    println!(
        "{}",
        json!({"pacman": pacman, "tictactoe": tictactoe, "minimax": minimax, "traced": traced, "source": source, "options": options})
    );
}
