use serde_json::json;

use crate::{json, run};

#[test]
fn search_reads_every_kind_of_source() {
    assert_eq!(json(&["search", "fork"], ""), json!({"action": "West", "value": 18, "nodes": 24, "leaves": 10}));
    assert_eq!(
        json(&["search", "-", "--root=min"], "[[3, 12], [2, 4]]"),
        json!({"action": "2", "value": 4, "nodes": 6, "leaves": 4})
    );
    assert_eq!(json(&["search", "tictactoe", "--after", "1 2"], "")["value"], 1);
    assert_eq!(json(&["search", "-"], "[inf, 1]")["value"], "Infinity");
    assert_eq!(json(&["search", "tests/course/test_cases/q3/tie.test"], "")["action"], "Left");
    assert_eq!(json(&["search", "tests/scenes/version-1.json"], "")["action"], "West");
    assert_eq!(run(&["search", "-"], "[1, 2]").out, "action  2\nvalue   2\nnodes   2\nleaves  2\n");
}

#[test]
fn notes_go_to_standard_error() {
    let ran = run(&["search", "-", "--json"], "%P G%");
    assert_eq!((ran.code, &*ran.err), (0, "note: the maze has no food, so it cannot be won\n"));
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    for (arguments, cause) in [
        (&["search", "nowhere.lay"][..], "no such file"),
        (&["search", "-"], "nothing to read"),
        (&["search", "fork", "--after", "North"], "move 1, “North”, is not legal"),
        (&["search", "fork", "--depth=0"], "“0” is not a valid depth"),
        (&["search", "fork", "--depth=1", "--plies=1"], "cannot be used with"),
        (&["search", "arcade", "--depth=9", "--max-nodes=1000"], "budget of 1000 nodes"),
        (&["play", "fork", "--eval", "scroe"], "did you mean “score”?"),
        (&["play", "tictactoe"], "this is tic-tac-toe, not a maze"),
        (&["export", "fork", "--format=svg", "--step=50"], "steps 0 to 49"),
        (&["exercise", "--seed=1", "--plies=2", "--deep-cutoff"], "too shallow"),
        (&["check", "src"], "no .test file"),
    ] {
        let ran = run(arguments, "");
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn a_tournament_does_not_depend_on_the_number_of_threads() {
    let with = |threads| {
        json(&["tournament", "garden", "--entrant=reflex", "--entrant=expectimax:2:better", "--games=20", threads], "")
    };
    let alone = with("--threads=1");
    assert_eq!(alone, with("--threads=5"));
    let seventh = json(&["play", "garden", "--agent=reflex", "--seed=7"], "");
    assert_eq!(alone["entrants"][0]["scores"][7], seventh["games"][0]["score"]);
}

#[test]
fn an_exercise_comes_with_its_key() {
    let made = json(&["exercise", "--seed=3", "--count=2", "--min-pruned=4", "--max-pruned=4"], "");
    let second = &made["exercises"][1];
    let searched = json(&["search", "-"], second["tree"].as_str().unwrap());
    assert_eq!((&second["value"], &searched["leaves"]), (&searched["value"], &json!(12)));
}
