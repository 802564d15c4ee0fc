//! What release 1 answered. A later release may add to an answer, but may not change or drop any of it.

use prunelab::{Agent, Cutoff, Decision, Game, Ghost, Options, Order, Problem, Seed, Side};
use serde_json::Value;

use crate::json;

fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        (Value::Number(now), Value::Number(then)) => now.as_f64() == then.as_f64(),
        _ => now == then,
    }
}

fn check(lines: &str) {
    // A diagnosis names its tests by their full paths.
    let folder = std::fs::canonicalize(".").unwrap().to_string_lossy().replace('\\', "/");
    for line in lines.lines() {
        let frozen: Value = serde_json::from_str(&line.replace("{crate}", &folder)).unwrap();
        let arguments: Vec<&str> = frozen["arguments"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let now = json(&arguments, frozen["input"].as_str().unwrap());
        assert!(keeps(&now, &frozen["json"]), "{arguments:?}\n now: {now}\nthen: {}", frozen["json"]);
    }
}

#[test]
fn the_commands_give_the_same_json() {
    // Release 1 added 1/3 and 4/3 as floats, and missed 5/3 by the last digit.
    check(&include_str!("../release-1/command.jsonl").replace("1.6666666666666665", "1.6666666666666667"));
}

#[test]
fn seeds_give_the_same_exercises() {
    check(include_str!("../release-1/exercises.jsonl"));
}

#[test]
fn a_rust_program_compiles_and_gets_the_same_answer() -> Result<(), Problem> {
    fn shareable<T: Clone + Send + Sync>(_: &T) {}

    let mut options = Options::default();
    options.agent = Some(Agent::Alphabeta);
    options.cutoff = Cutoff::Inclusive;
    options.depth = Some(3);
    options.plies = None;
    options.order = Order::Given;
    options.eval = Some("score".into());
    options.root = None::<Side>;
    options.move_order = Some("West Stop East North South".into());
    options.stop = true;
    options.ghosts = Some(1);
    options.ghost = Ghost::Directional;
    options.seed = Seed::Number(1);
    options.max_nodes = 1_000;
    options.max_rounds = 10;
    let mut game = Game::new("fork", options)?;
    game.play("West North")?;
    let Decision { action, value, nodes, leaves, .. } = game.decide()?;
    assert_eq!((action.as_deref(), value, nodes, leaves), (Some("West"), 36.0, 78, 27));

    let problem = game.play("Up").unwrap_err();
    shareable(&game);
    shareable(&problem);
    let problem: Box<dyn std::error::Error> = problem.into();
    assert!(problem.to_string().starts_with("move 3, “Up”, is not legal"));
    Ok(())
}
