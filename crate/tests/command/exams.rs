//! Unknowns, bounds and several players.

use serde_json::{Value, json};

use crate::{json, run};

const UNKNOWN: &str = "[[3, 12, 8], [?x, 4, 6]]";

#[test]
fn solve_splits_the_line_exactly() {
    let ranges = json!([
        {"from": "-Infinity", "to": 3, "fromIncluded": false, "toIncluded": false, "action": "1", "pruned": [[1, 1], [1, 2]]},
        {"from": 3, "to": 3, "fromIncluded": true, "toIncluded": true, "action": "1", "pruned": []},
        {"from": 3, "to": "Infinity", "fromIncluded": false, "toIncluded": false, "action": "2", "pruned": []},
    ]);
    assert_eq!(json(&["solve", "-"], UNKNOWN), json!({"unknown": "x", "ranges": ranges}));
    assert_eq!(
        run(&["solve", "-", "--cutoff=inclusive"], UNKNOWN).out,
        "x ≤ 3  action 1  prunes 2.2 2.3\nx > 3  action 2  prunes nothing\n"
    );
}

#[test]
fn the_other_unknowns_are_held() {
    let tree = "[[?y, 12], [?x, 9]]";
    assert_eq!(json(&["solve", "-", "--let", "y=1/2"], tree)["ranges"][0]["to"], 0.5);
    assert_eq!(json(&["solve", "-", "--for", "y", "--let", "x=4", "--let", "y=0"], tree)["ranges"][0]["to"], 4);
    assert_eq!(json(&["search", "-", "--let", "x=4", "--let", "y=-1"], tree)["value"], 4);
}

#[test]
fn the_values_for_a_prunable_leaf_do_prune_it() {
    let tree = "[[?a, ?b], [?c, ?d]]";
    let survey = json(&["solve", "-"], tree);
    let leaves = survey["leaves"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(leaves.iter().map(|leaf| leaf["prunable"].clone())),
        json!([false, false, false, true])
    );
    let values = leaves[3]["values"].as_object().unwrap();
    let lets: Vec<String> = values.iter().map(|(name, value)| format!("--let={name}={value}")).collect();
    let arguments: Vec<&str> = ["search", "-"].into_iter().chain(lets.iter().map(String::as_str)).collect();
    assert_eq!(json(&arguments, tree)["leaves"], 3);
}

#[test]
fn an_unknown_needs_a_value_only_where_it_is_reached() {
    assert_eq!(json(&["search", "-"], "max(min(6, 9), min(4, x, y))")["value"], 6);
    assert!(run(&["export", "-", "--format=svg", "--blank"], UNKNOWN).out.contains(">x</text>"));
    assert!(run(&["export", "-", "--format=dot", "--let=x=1"], UNKNOWN).out.contains("≤1"));
}

#[test]
fn what_cannot_be_solved_names_its_cause() {
    let too_many = format!("[{}]", "? ".repeat(101));
    let too_large = format!("[?x {}]", "1 ".repeat(1000));
    for (arguments, tree, cause) in [
        (&["search", "-"][..], UNKNOWN, "needs the unknown “x”"),
        (&["search", "-", "--let=z=1"], UNKNOWN, "no unknown called “z”"),
        (&["search", "-", "--let=x"], UNKNOWN, "such as x=4"),
        (&["search", "-", "--let=x=four"], UNKNOWN, "four"),
        (&["search", "-", "--let=p=2"], "chance(p: 8, 1-p: 2)", "outside"),
        (&["solve", "-"], "[1, 2]", "no unknown to solve for"),
        (&["solve", "fork"], "", "this is a maze, not a tree"),
        (&["solve", "-"], "[[?y, 12], [?x, 9]]", "which of y, x"),
        (&["solve", "-"], &too_many, "100"),
        (&["solve", "-"], &too_large, "1000"),
        (&["exercise", "--seed=1", "--ask=players", "--deep-cutoff"], "", "question"),
    ] {
        let ran = run(arguments, tree);
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments:?}: {}", ran.err);
    }
}

#[test]
fn several_players_add_values() {
    assert_eq!(
        json(&["search", "-"], "players=2 [[(3,3), (0,2)], [(1,1), (6,4)]]"),
        json!({"action": "2", "value": 6, "values": [6, 4], "nodes": 6, "leaves": 4})
    );
    assert_eq!(json(&["search", "-", "--after=2"], "players=2 [(0,0), [(1,1), (6,4)]]")["value"], 4);
    assert!(run(&["search", "-"], "players=2 [(1,2), (3,4)]").err.contains("nothing is pruned, since"));
}

fn keys(ask: &str) -> Vec<Value> {
    json(&["exercise", "--seed=7", "--count=5", "--ask", ask], "")["exercises"].as_array().unwrap().clone()
}

#[test]
fn an_exercise_on_an_unknown_asks_about_a_leaf_in_doubt() {
    for key in keys("unknown") {
        assert_eq!(json(&["solve", "-"], key["tree"].as_str().unwrap())["ranges"], key["ranges"]);
        let ranges = key["ranges"].as_array().unwrap();
        let pruning = ranges.iter().filter(|range| range["pruned"].as_array().unwrap().contains(&key["leaf"]));
        assert!((1..ranges.len()).contains(&pruning.count()), "{key}");
        assert!(key["answer"].as_str().unwrap().contains('x'));
    }
}

#[test]
fn an_exercise_on_bounds_prunes_more_than_it_would_without_them() {
    for key in keys("bounds") {
        let unbounded = json(&["search", "-"], &key["tree"].as_str().unwrap().replace("bounds=0..10", ""));
        assert_eq!((&unbounded["value"], &unbounded["action"]), (&key["value"], &key["action"]));
        assert!(key["leaves"].as_u64() < unbounded["leaves"].as_u64(), "{key}");
    }
}

#[test]
fn an_exercise_on_players_has_three_values_and_no_cut() {
    for key in keys("players") {
        assert_eq!((key["values"].as_array().unwrap().len(), &key["pruned"]), (3, &json!([])));
    }
}
