//! `check` and `diagnose`, on test files of our own.

use std::fs;

use serde_json::json;

use crate::{json, run};

const TESTS: &str = "tests/course/test_cases";

#[test]
fn all_three_kinds_pass_and_others_are_skipped() {
    let ran = run(&["check", TESTS], "");
    assert!(ran.code == 0 && ran.out.ends_with("\n4 passed, 0 failed, 1 skipped\n"), "{}", ran.out);
    assert!(ran.out.contains("agent.test: 3 of 3 points"));
}

#[test]
fn an_edition_in_snake_case_passes_alike() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["q2/agent.test", "q3/game.test", "q3/game.solution"] {
        let mut text = fs::read_to_string(format!("{TESTS}/{name}")).unwrap();
        for part in ["Actions:", "Name:", "Args:", "Games:", "Seed:", "Thresholds:", "Minimum:", "Time:", "Fn="] {
            text = text.replace(part, &format!("_{}", part.to_lowercase()));
        }
        assert!(name.ends_with("game.test") || text.contains("agent_name") || text.contains("optimal_actions"));
        fs::write(folder.path().join(&name[3..]), text).unwrap();
    }
    let ran = run(&["check", folder.path().to_str().unwrap(), "--layouts", "tests/course/layouts"], "");
    assert!(ran.out.contains("3 of 3 points") && ran.out.ends_with("\n2 passed, 0 failed\n"), "{}", ran.out);
}

#[test]
fn a_wrong_solution_fails_with_the_difference() {
    for (name, right, wrong, difference) in [
        ("q3/tie", " two", "", "the search also generates two"),
        ("q3/tie", "Left", "Right", "the search plays Left instead of Right"),
        ("q3/game", "[[[\"East\"], 5]", "[[[\"East\"], 6]", "generates 5 positions, but the solution says 6"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(format!("{TESTS}/{name}.test"), folder.path().join("a.test")).unwrap();
        fs::write(folder.path().join("._a.test"), b"\0\x05\x16").unwrap();
        fs::write(
            folder.path().join("a.solution"),
            fs::read_to_string(format!("{TESTS}/{name}.solution")).unwrap().replace(right, wrong),
        )
        .unwrap();
        let ran = run(&["check", folder.path().to_str().unwrap()], "");
        assert!(
            ran.code == 1 && ran.out.contains(difference) && ran.out.ends_with("0 passed, 1 failed\n"),
            "{}",
            ran.out
        );
    }
}

/// Every position of such a search is kept, so none may hold a copy of the maze.
#[test]
fn a_deep_game_test_on_the_largest_maze_is_refused_by_its_budget() {
    let row = |start: &str| format!("%{start:.<254}%\n");
    let maze = row("G").repeat(2) + &row("").repeat(100) + &row(".........P") + &row("").repeat(153);
    let test = format!(
        "class: \"PacmanGameTreeTest\"\nalg: \"MinimaxAgent\"\nseed: \"0\"\ndepth: \"7\"\nlayout: \"\"\"\n{maze}\"\"\"\n"
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.test"), test).unwrap();
    fs::copy(format!("{TESTS}/q3/game.solution"), folder.path().join("a.solution")).unwrap();
    let ran = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(ran.code == 1 && ran.out.contains("budget of 1000000 nodes"), "{}", ran.out);
}

#[test]
fn a_maze_is_looked_for_where_layouts_says() {
    let folder = tempfile::tempdir().unwrap();
    let test = folder.path().join("agent.test");
    fs::copy(format!("{TESTS}/q2/agent.test"), &test).unwrap();
    assert!(run(&["check", test.to_str().unwrap()], "").out.contains("“corridor.lay” is needed"));
    assert_eq!(run(&["check", test.to_str().unwrap(), "--layouts", "tests/course/layouts"], "").code, 0);
}

#[test]
fn a_log_is_diagnosed_or_its_files_are_asked_for() {
    let log = "tests/course/prune-on-equal.log";
    assert_eq!(json(&["diagnose", log, "--tests", TESTS], "")["matches"], json!([["prune-on-equal"]]));
    let ran = run(&["diagnose", log], "");
    assert!(ran.code == 2 && ran.err.contains("--tests DIR"));
}

#[test]
fn a_right_agent_on_a_port_is_told_so() {
    let game_fails = "*** FAIL: test_cases/q3/game.test\n***     Bug: Wrong number of states expanded.\n";
    let says_so =
        |log: String| run(&["diagnose", "-", "--tests", TESTS], &log).out.contains("North South East West Stop");
    assert!(says_so(format!("*** PASS: test_cases/q3/tie.test\n{game_fails}")));
    assert!(!says_so(fs::read_to_string("tests/course/prune-on-equal.log").unwrap() + game_fails));
}
