//! Deepening, the table and playouts, and the games that came with them.

use serde_json::{Value, json};

use super::{json, run};

fn sum(list: &Value, field: &str) -> u64 {
    list.as_array().unwrap().iter().map(|entry| entry[field].as_u64().unwrap()).sum()
}

#[test]
fn deepening_lists_its_passes_and_counts_them_all() {
    let plain = json(&["search", "garden", "--depth", "5"], "");
    let found = json(&["search", "garden", "--depth", "5", "--deepen", "--table"], "");
    assert_eq!((&found["value"], &found["passes"][4]["value"]), (&plain["value"], &plain["value"]));
    assert_eq!(
        (sum(&found["passes"], "nodes"), sum(&found["passes"], "plies")),
        (found["nodes"].as_u64().unwrap(), 45)
    );
    assert_eq!((&found["table"]["entries"], &found["table"]["bytes"]), (&json!(131_072), &json!(4 << 20)));
    let text = run(&["search", "capsule", "--depth", "4", "--deepen"], "").out;
    assert!(text.ends_with("pass    plies 8: Stop, value 196, 240 nodes\n"), "{text}");
}

#[test]
fn playouts_are_seeded_and_go_through_the_roots_moves() {
    let search = |seed| json(&["search", "connect4 12131", "--agent", "mcts", "--playouts", "500", "--seed", seed], "");
    let found = search("1");
    assert_eq!((&found["action"], sum(&found["moves"], "visits"), &found["leaves"]), (&json!("1"), 500, &json!(500)));
    assert!(found == search("1") && found != search("2"));
}

#[test]
fn the_new_games_are_named_typed_or_played_into() {
    assert_eq!(json(&["search", "nim 3 4 5", "--table"], "")["action"], "a2");
    assert_eq!(json(&["search", "-"], "nim 5 take=3 misere\r\n")["value"], -1);
    assert_eq!(json(&["search", "nim", "3", "4", "5"], "")["action"], "a2");
    assert_eq!(json(&["search", "connect4", "--after", "4 4 5 3"], ""), json(&["search", "connect4 4453"], ""));
    let ran = run(&["search", "connect4 48"], "");
    assert_eq!((ran.code, ran.err.contains("move 2, “8”, is not legal")), (2, true));
}

#[test]
fn a_game_that_needs_the_table_gets_it_unless_a_search_is_chosen() {
    let ran = run(&["search", "nim 5 7 9"], "");
    assert!(ran.out.contains("nodes   10876\n") && ran.out.contains("hits") && ran.err.contains("table is used"));
    let ran = run(&["search", "nim 5 7 9", "--agent=alphabeta"], "");
    assert!(ran.code == 2 && ran.err.contains("use the transposition table") && !ran.err.contains("depth"));
}

#[test]
fn a_tournament_takes_them_as_entrants() {
    let entrants = ["minimax:3", "minimax+table:3", "alphabeta+deepen+table:3:better", "mcts:50"];
    let flags = entrants.iter().flat_map(|entrant| ["--entrant", entrant]);
    let arguments: Vec<&str> =
        ["tournament", "fork", "--games", "4", "--max-rounds", "50"].into_iter().chain(flags).collect();
    let table = &json(&arguments, "")["entrants"];
    let nodes = |entrant: usize| table[entrant]["summary"]["nodesPerMove"].as_f64().unwrap();
    assert_eq!(table[0]["scores"], table[1]["scores"]);
    assert!(nodes(1) < nodes(0) && nodes(3) > 50.0);
    assert!(
        run(&["tournament", "fork", "--entrant", "alphabeta+tables"], "").err.contains("neither +deepen nor +table")
    );
}

#[test]
fn an_export_says_how_much_is_logged() {
    let export = |flags: &[&str]| run(&[&["export", "connect4", "--format", "svg"], flags].concat(), "");
    let large = export(&["--plies", "9", "--deepen", "--table", "--map"]);
    assert!(large.err.contains("too large to log whole") && large.out.contains("plies: 9, nodes: "));
    let small = export(&["--agent", "mcts", "--playouts", "20"]);
    assert!(small.err.is_empty() && small.out.contains("/20<"));
    assert_eq!(export(&["--table", "--blank"]).code, 2);
}
