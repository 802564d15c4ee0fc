//! The course's own files, which are not ours to ship. `npm test` runs these when PRUNELAB_COURSE names their folder.

use std::path::PathBuf;

use serde_json::json;

use crate::{json, run, vectors};

fn course(path: &str) -> String {
    format!("{}/{path}", std::env::var("PRUNELAB_COURSE").expect("PRUNELAB_COURSE names the course's folder"))
}

#[test]
#[ignore = "needs PRUNELAB_COURSE"]
fn recorded_results() {
    vectors::check(&std::fs::read_to_string(course("../vectors/course.jsonl")).unwrap(), &PathBuf::from(course("..")));
}

#[test]
#[ignore = "needs PRUNELAB_COURSE"]
fn known_values() {
    let search = |flags: &[&str]| json(&[&["search", &course("layouts/minimaxClassic.lay")], flags].concat(), "");
    assert_eq!(
        ["1", "2", "3", "4"].map(|depth| search(&["--algorithm=minimax", "--depth", depth])["value"].take()),
        [9, 8, 7, -492]
    );
    let nodes = ["--algorithm=minimax", "--cutoff=strict", "--cutoff=inclusive"]
        .map(|flag| search(&["--depth=4", flag])["nodes"].take());
    assert_eq!(nodes, [5_916, 4_463, 974]);
    let played = json(&["play", &course("layouts/openClassic.lay"), "--agent=reflex", "--ghosts=1", "--games=10"], "");
    let scores: Vec<_> = played["games"].as_array().unwrap().iter().map(|game| game["score"].clone()).collect();
    assert_eq!(scores, [1233, 1242, 1237, 1235, 1210, 1248, 1239, 1240, 1236, 1239]);
}

#[test]
#[ignore = "needs PRUNELAB_COURSE"]
fn every_test_passes() {
    assert!(run(&["check", &course("test_cases")], "").out.ends_with("\n87 passed, 0 failed\n"));
    assert!(run(&["check", &course("other-editions")], "").out.ends_with("\n7 passed, 0 failed, 1 skipped\n"));
}

#[test]
#[ignore = "needs PRUNELAB_COURSE"]
fn real_logs_are_diagnosed() {
    for mistake in ["depth-per-ply", "last-ghost-never-prunes", "prune-on-equal", "root-alpha-not-updated"] {
        let found = json(&["diagnose", &course(&format!("logs/{mistake}.txt")), "--tests", &course("test_cases")], "");
        assert_eq!(found["matches"][0], json!([mistake]));
    }
}

#[test]
#[ignore = "needs PRUNELAB_COURSE"]
fn better_is_good_enough() {
    let flags = ["--entrant=expectimax:2:better", "--ghosts=1", "--games=200", "--seed=1000000"];
    let played = json(&[&["tournament", &course("layouts/smallClassic.lay")], &flags[..]].concat(), "");
    let summary = &played["entrants"][0]["summary"];
    assert!(summary["wins"].as_u64() >= Some(190) && summary["meanScore"].as_f64() >= Some(1000.0), "{summary}");
}
