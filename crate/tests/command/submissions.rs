//! `debug` on a whole class. `npm test` runs the ignored tests where there is a `python3`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::debug::{agent_doing, debug};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/course/test_cases");

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn report(arguments: &[&str]) -> Value {
    let ran = debug(&[arguments, &["--json"]].concat(), "");
    serde_json::from_str(&ran.out).expect(&ran.err)
}

/// Each use makes one of these parts wrong.
fn alpha_beta(cuts: &str, last_ply: &str, infinity: &str) -> String {
    let body = format!(
        "def value(s, ply, a, b):
    who = ply % s.getNumAgents()
    if s.isWin() or s.isLose() or ply == {last_ply}: return s.getScore(), None
    v, best = ({infinity} if who else -{infinity}), None
    for move in s.getLegalActions(who):
        x = value(s.generateSuccessor(who, move), ply + 1, a, b)[0]
        if (x < v if who else x > v): v, best = x, move
        a, b = (a, min(b, v)) if who else (max(a, v), b)
        if {cuts}: break
    return v, best
return value(state, 0, -1e999, 1e999)[1]"
    );
    agent_doing(&body).replace("Minimax", "AlphaBeta")
}

const ROUNDS: &str = "self.depth * s.getNumAgents()";

mod under_python {
    use super::*;

    #[test]
    #[ignore = "needs python3"]
    fn every_student_has_a_row_whatever_they_sent() {
        let exits = agent_doing("exit()");
        let notebook = json!({"cells": [{"cell_type": "code", "source": exits}]}).to_string();
        let uses_util =
            agent_doing("import util\nraise ValueError(util.manhattanDistance((0, 0), (1, 2)), '\\nforged')");
        let class = folder_of(&[
            ("class/27001/multiAgents.py", ""),
            ("class/27002/multiAgents.py", &exits.replace("Minimax", "Minmax")),
            ("class/27003/work.ipynb", &notebook),
            ("class/27004/report.pdf", "%PDF"),
            ("class/27005/multiAgents.py", &exits),
            ("class/27005/copy/multiAgents.py", &exits),
            ("class/27005/old.py", &agent_doing("input()")),
            ("class/27006/multiAgents.py", &uses_util),
            ("class/27006/util.py", "def manhattanDistance(a, b): return 77"),
            ("class/27006/game.py", "Agent = object"),
            ("class/27007/multiAgents.py", &uses_util),
            (
                "roster.csv",
                "id,name\n27001,A\n27002,B\n27003,C\n27004,D\n27005,E\n27006,F\n27007,G\n27008,H\n27009,I\n",
            ),
        ]);
        std::fs::create_dir(class.path().join("class/27008")).unwrap();
        let (folder, roster) = (class.path().join("class"), class.path().join("roster.csv"));
        let arguments = [name(&folder), "--roster", name(&roster)];
        let files = report(&arguments)["files"].as_array().unwrap().clone();
        let expected = [
            ("27001", "noCode", "the file is empty"),
            ("27002", "noCode", "The nearest is “MinmaxAgent”"),
            ("27003", "wrong", "called exit()"),
            ("27004", "noCode", "report.pdf"),
            ("27005", "versions", "called exit()"),
            ("27005", "versions", "waited for input"),
            ("27006", "wrong", "ValueError: (77,"),
            ("27007", "wrong", "ValueError: (3,"),
            ("27008", "noCode", "nothing was handed in"),
            ("27009", "missing", ""),
        ];
        assert_eq!(files.len(), expected.len(), "{files:?}");
        for (file, (id, status, words)) in files.iter().zip(expected) {
            assert!(file["id"] == id && file["status"] == status && file.to_string().contains(words), "{file}");
        }

        let csv = debug(&[&arguments[..], &["--csv"]].concat(), "");
        let lines: Vec<&str> = csv.out.lines().collect();
        assert!(lines[0].starts_with("\u{FEFF}submission,id,name,status,file,MinimaxAgent,"), "{}", csv.out);
        assert!(csv.code == 1 && lines.len() == 11 && lines[3].contains("wrong,300,300,crash: exit,1"), "{}", csv.out);
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_group_is_one_cause_and_is_named_only_where_the_catalogue_does_the_same() {
        let right_cut = "(v < a if who else v > b)";
        let class = folder_of(&[
            ("1.py", &alpha_beta("a >= b", ROUNDS, "1e999")),
            ("2.py", &alpha_beta("(v < a if who else v >= b)", ROUNDS, "1e999")),
            ("3.py", &alpha_beta("(v <= a if who else v >= b)", ROUNDS, "1e999")),
            ("4.py", &alpha_beta(right_cut, &format!("{ROUNDS} + 1"), "1e999")),
            ("5.py", &alpha_beta(right_cut, &format!("{ROUNDS} + 2"), "1e999")),
            ("6.py", &alpha_beta(right_cut, ROUNDS, "99")),
            ("7.py", &agent_doing("class Secret(Exception): pass\nraise Secret('secret')")),
        ]);
        let groups = report(&[name(class.path())])["groups"].clone();
        let found: Vec<Value> =
            groups.as_array().unwrap().iter().map(|own| json!([own["members"], own["cause"]])).collect();
        let known = |mistake: &str| json!({"code": "known", "mistakes": [mistake]});
        let expected = [
            json!([["1.py", "2.py", "3.py"], known("prune-on-equal")]),
            json!([["4.py"], known("depth-off-by-one/extra-move")]),
            json!([["5.py"], {"code": "depth", "ghosts": 1, "depth": 1, "plies": 4, "right": 2}]),
            json!([["6.py"], {"code": "largeValues"}]),
            json!([["7.py"], {"code": "crash", "reason": "raised", "exception": null}]),
        ];
        assert_eq!(found, expected);
        assert!(!groups.to_string().to_lowercase().contains("secret"), "{groups}");
        for group in groups.as_array().unwrap() {
            let drawn = crate::run(&["export", "-", "--format=svg"], &group["example"].to_string());
            assert_eq!(drawn.code, 0, "{group}: {}", drawn.err);
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_score_follows_the_courses_tests_and_never_a_students_copy() {
        // The course's autograder refuses a tree test without a diagram.
        let read = |file: &str| std::fs::read_to_string(format!("{TESTS}/q3/{file}")).unwrap() + "diagram: \"-\"\n";
        let config = "class: \"PassAllTestsQuestion\"\nmax_points: \"5\"\n";
        let passes = alpha_beta("(v < a if who else v > b)", ROUNDS, "99");
        let folder = folder_of(&[
            ("class/27001/multiAgents.py", &passes),
            ("class/27002/multiAgents.py", &alpha_beta("a >= b", ROUNDS, "1e999")),
            ("class/27002/test_cases/q3/CONFIG", config),
            ("class/27002/test_cases/q3/cut.test", &read("cut.test")),
            ("class/27002/test_cases/q3/cut.solution", &read("cut.solution")),
            ("class/27003/multiAgents.py", &passes.replace("in s.getLegalActions(who)", "in s.getLegalActions()")),
            ("class/27004/multiAgents.py", &format!("import not_installed\n{passes}")),
            ("class/27005/multiAgents.py", &agent_doing("pass")),
            ("test_cases/q3/CONFIG", config),
        ]);
        for file in ["cut", "tie", "game"].iter().flat_map(|test| [format!("{test}.test"), format!("{test}.solution")])
        {
            std::fs::write(folder.path().join("test_cases/q3").join(&file), read(&file)).unwrap();
        }
        let files = report(&[name(&folder.path().join("class")), "--tests", name(folder.path())])["files"].clone();
        let score = |file: &Value| {
            let question = &file["score"]["questions"][0];
            json!([file["score"]["points"], question["failed"], question["why"], file["hiddenBug"]])
        };
        let expected = [
            json!([5, null, null, true]),
            json!([0, "tie", null, false]),
            json!([0, "game", null, false]),
            json!([null, null, "mayNotLoad", false]),
            json!([0, null, null, false]),
        ];
        assert_eq!(files.as_array().unwrap().iter().map(score).collect::<Vec<_>>(), expected);
    }
}
