//! `debug`. `npm test` runs the ignored tests where there is a `python3`.

use std::path::Path;

use serde_json::{Value, json};

use crate::{Ran, run};

pub const AGENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/agents");

/// The time limit is far off, so that a slow machine changes no result.
pub fn debug(arguments: &[&str], input: &str) -> Ran {
    run(&[&["debug", "--seconds=600"], arguments].concat(), input)
}

pub fn agents(ran: &Ran) -> Vec<Value> {
    let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    report["agents"].as_array().unwrap().clone()
}

/// They come as they finish, and a blank line parts them from the totals.
fn rows_in(printed: &str) -> Vec<&str> {
    let mut rows: Vec<&str> = printed.lines().take_while(|line| !line.is_empty()).collect();
    rows.sort();
    rows
}

/// A file whose `getAction` starts at line 5 with these lines.
pub fn agent_doing(body: &str) -> String {
    let lines: String = body.lines().map(|line| format!("        {line}\n")).collect();
    format!(
        "class MinimaxAgent:\n    def __init__(self, depth):\n        self.depth = depth\n    def getAction(self, state):\n{lines}"
    )
}

#[test]
fn a_python_that_is_not_there_is_named() {
    let ran = debug(&[&format!("{AGENTS}/nested.py"), "--python=no-such-python"], "");
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("no-such-python") && ran.err.contains("--python"), "{}", ran.err);
}

#[test]
fn another_command_says_what_a_python_file_is() {
    let ran = run(&["search", &format!("{AGENTS}/nested.py")], "");
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("a student's Python file"), "{}", ran.err);
}

#[test]
fn a_traceback_that_quotes_a_class_is_still_a_log() {
    let log = "Traceback (most recent call last):\n  File \"multiAgents.py\", line 9\n    class MinimaxAgent(Agent):\n";
    let ran = run(&["search", "-"], log);
    assert!(ran.code == 2 && !ran.err.contains("Python file"), "{}", ran.err);
}

mod under_python {
    use super::*;

    /// The file, the class's place in it, the kind, the line that holds the bug, and the message.
    const FINDINGS: &[(&str, usize, &str, u32, &str)] = &[
        ("nested", 0, "wrong state", 23, "At C, line 23 called getLegalActions() on the state of A, not on its own."),
        (
            "nested",
            1,
            "leaf not evaluated",
            35,
            "At B, which is a finished game, line 41 returned ∞ without evaluating it.",
        ),
        ("nested", 1, "wrong window", 44, "At C, line 44 passed in low = −99999, where the right search has α = 2."),
        ("nested", 2, "wrong value", 56, "the average of the children's values."),
        ("tuples", 0, "too shallow", 26, "At B, line 23 evaluated an unfinished game after 1 of the 2 moves"),
        (
            "tuples",
            1,
            "child skipped",
            44,
            "without searching F. The right search goes on, since its value only equals β.",
        ),
        ("tuples", 2, "wrong move", 65, "At A, line 57 chose Left, which is worth 1, though Right is worth 2."),
        ("tuples", 2, "too deep", 60, "At C, where depth 1 is used up, line 64 went on and generated D."),
        (
            "edition",
            0,
            "wrong agent index",
            25,
            "At C, line 26 gave getLegalActions() index 1, where agent 2 is to move.",
        ),
        (
            "edition",
            1,
            "wrong window",
            34,
            "At C, line 34 passed in a = −1000000000, where the right search has α = 3.",
        ),
        (
            "edition",
            2,
            "crash",
            54,
            "At A, line 54 raised AttributeError: 'ExpectimaxAgent' object has no attribute 'valeu'.",
        ),
        ("edition", 2, "wrong move", 61, "At A, line 61 returned 1, which is none of its moves."),
        ("pacman_only", 0, "wrong value", 25, "line 30 returned (-100, None). The right search returns −502"),
        ("pacman_only", 1, "cut missed", 41, "At C, line 41 generated E before D was searched."),
    ];

    #[test]
    #[ignore = "needs python3"]
    fn each_kind_of_divergence_is_found_with_the_line_of_its_bug() {
        for rows in FINDINGS.chunk_by(|a, b| a.0 == b.0) {
            let ran = debug(&[&format!("{AGENTS}/{}.py", rows[0].0), "--json"], "");
            assert_eq!(ran.code, 1, "{}", ran.err);
            for &(file, class, kind, line, message) in rows {
                let agent = &agents(&ran)[class];
                let finding = agent["findings"].as_array().unwrap().iter().find(|finding| finding["kind"] == kind);
                let finding = finding.unwrap_or_else(|| panic!("{file} has no {kind}: {agent}"));
                let lines = finding["lines"].as_array().unwrap();
                assert_eq!(agent["verdict"], "wrong");
                assert!(lines.contains(&json!(line)) && lines.len() <= 6, "{file}: {finding}");
                assert!(finding["message"].as_str().unwrap().contains(message), "{file}: {finding}");
            }
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_finding_gives_what_the_code_had_in_hand() {
        let file = |name: &str| std::fs::read_to_string(format!("{AGENTS}/{name}.py")).unwrap();
        let leaf_test = "ply == self.depth * state.getNumAgents() or state.isWin() or state.isLose():";
        for (code, parts) in [
            (
                file("pacman_only").replace(leaf_test, "(ply > 0 and (state.isWin(), False)):"),
                &["The call was search(state=B, ply=1).", "line 22 was (False, False), which counts as true."][..],
            ),
            (
                file("tuples").replace(r#"float("-inf"), float("inf"))"#, r#"float("-inf"), float("-inf"))"#),
                &["line 33 passed in beta = −∞. At the root, β should be ∞."],
            ),
            (file("tuples"), &["The test on line 44 was True.", "generated D.", "(Down: D=0 won)"]),
            (
                file("tuples").replace("alpha = max(alpha, v)", "alpha = -50").replace("v >= beta", "alpha > -99"),
                &["It was given alpha = −50, where the right search has α = "],
            ),
        ] {
            let ran = debug(&["-"], &code);
            parts.iter().for_each(|part| assert!(ran.out.contains(part), "{part} in {}", ran.out));
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_wrong_agent_index_comes_first() {
        let found =
            agents(&debug(&["-", "--json"], &agent_doing("state.generateSuccessor(1, state.getLegalActions(1)[0])")));
        let kinds: Vec<&Value> = found[0]["findings"].as_array().unwrap().iter().map(|found| &found["kind"]).collect();
        assert_eq!(kinds, ["wrong agent index", "child skipped"]);
    }

    #[test]
    #[ignore = "needs python3"]
    fn the_readable_report_has_the_tree_or_the_turn_and_the_lines() {
        let ran = debug(&[&format!("{AGENTS}/pacman_only.py")], "");
        for part in [
            "MinimaxAgent: right on 300 trees, but wrong in Pacman",
            "In the maze trapped, at turn 1.",
            "  >   30  return best\n",
            "On the tree A(Left: B=3 lost, Right: C(Left: D=1 won, Right: E=2 won)), with 1 ghost at depth 1.",
            "ExpectimaxAgent: not written yet",
        ] {
            assert!(ran.out.contains(part), "{part} in {}", ran.out);
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn bad_code_gets_its_cause_and_its_line() {
        for (body, line, message) in [
            ("for n in xrange(3): print(f'{n}')", 5, "is not defined. Python 2 allows this, but Python 3 does not."),
            ("n = 0\nwhile n < 5:\n    try: n = abs(n)\n    except: pass", 6, "line 6 was still running"),
            ("import itertools\n[n for n in itertools.count() if n < 0]", 6, "line 6 was still running"),
            ("x = 1\nreturn self.getAction(state)", 6, "line 6 kept calling deeper"),
            ("x = [0] * 10 ** 15", 5, "line 5 ran out of memory"),
            ("while True:\n    print('x' * 10 ** 5)", 6, "line 6 printed millions of characters"),
            ("input('go on?')", 5, "line 5 waited for input"),
            ("exit()", 5, "line 5 called exit()"),
            ("try: import no_numpy\nexcept ImportError: raise ValueError('seen to')", 6, "ValueError: seen to"),
            ("x = state.getNumAgents()\nraise NotImplementedError('ghosts')", 6, "raised NotImplementedError: ghosts"),
            ("import sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('吃', file=sys.stdout)\n1 / 0", 8, "ZeroDiv"),
            ("for n in range(9000): x = n\n1 / 0", 6, "Line 6 raised ZeroDivisionError"),
            (
                "def f(s): return 1 / 0\ntry: f(state.generateSuccessor(0, state.getLegalActions(0)[0]))\nfinally: x = 1",
                5,
                "line 5 raised ZeroDivisionError",
            ),
            ("state.getPacmanPosition()", 5, "line 5 asked a state for “getPacmanPosition”"),
            (
                "import util\nstate.generateSuccessor(0, state.getLegalActions(0)[0])\nutil.raiseNotDefined()",
                7,
                "raiseNotDefined()",
            ),
            ("import os\nos.write(1, b'noise\\n')\nraise ValueError('\\ud800')", 7, "line 7 raised ValueError: ?"),
        ] {
            let ran = debug(&["-", "--json"], &agent_doing(body));
            let finding = &agents(&ran)[0]["findings"][0];
            assert_eq!(
                (ran.code, &finding["kind"], &finding["lines"][0]),
                (1, &json!("crash"), &json!(line)),
                "{body}"
            );
            assert!(finding["message"].as_str().unwrap().contains(message), "{body}: {finding}");
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn after_a_class_that_ends_or_stalls_python_the_next_is_still_run() {
        let next = agent_doing("return 7").replace("Minimax", "AlphaBeta");
        for (body, seconds, message) in [
            ("import os\nos._exit(3)", "--seconds=600", "Python itself ended"),
            (
                "import threading\nthreading.Event().wait()",
                "--seconds=10",
                "did not finish within its time limit of 10 s",
            ),
        ] {
            let found = agents(&run(&["debug", "-", "--json", seconds], &(agent_doing(body) + &next)));
            assert_eq!((&found[0]["verdict"], &found[0]["findings"]), (&json!("unjudged"), &json!([])));
            assert!(found[0]["reason"].as_str().unwrap().contains(message), "{}", found[0]);
            assert_eq!(found[1]["findings"][0]["kind"], "child skipped");
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_skeleton_is_unwritten_and_not_wrong() {
        for body in
            ["pass", "import util\nutil.raiseNotDefined()", "raise NotImplementedError", "raise Exception('to do')"]
        {
            let ran = debug(&["-", "--json"], &agent_doing(body));
            assert_eq!(ran.code, 0);
            assert_eq!(agents(&ran)[0], json!({"class": "MinimaxAgent", "verdict": "unwritten", "findings": []}));
        }
    }

    fn first_finding(code: &str) -> (String, Value) {
        let agent = &agents(&debug(&["-", "--json"], code))[0];
        assert_eq!(agent["verdict"], "wrong", "{code}");
        (agent["findings"][0]["message"].as_str().unwrap().into(), agent["findings"][0]["lines"].clone())
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_class_that_is_written_but_never_searches_is_wrong() {
        let (message, _) = first_finding(&agent_doing("def best():\n    return state.getLegalActions(0)[0]"));
        assert!(message.contains("returned None without searching B. getAction() ended there"), "{message}");
        let (message, _) = first_finding(&agent_doing("state.isWin()\nreturn None"));
        assert!(message.ends_with("returned None without searching B."), "{message}");

        let misnamed =
            agent_doing("return 'Left'").replace("getAction", "getaction").replace("Agent:", "Agent(Agent):");
        let (message, _) = first_finding(&format!("from game import *\nsys.maxsize\n{misnamed}"));
        assert!(message.contains("has no method getAction"), "{message}");

        let (_, lines) = first_finding(&(agent_doing("return self.best(state)") + "def best(self, state): pass"));
        assert_eq!(lines, json!([5, 6]));
    }

    #[test]
    #[ignore = "needs python3"]
    fn an_evaluation_of_ones_own_is_shown_with_the_line_that_chose_it() {
        let code = std::fs::read_to_string(format!("{AGENTS}/edition.py")).unwrap();
        // With the index mended it would be a solution, so a second ghost is refused instead.
        let code = code.replace("who = min(1, ply % state.getNumAgents())", "who = [0, 1][ply % state.getNumAgents()]")
            + "def betterEvaluationFunction(state):\n    return 77";
        let (message, lines) =
            first_finding(&code.replace("util.lookup(evalFn, globals())", "betterEvaluationFunction"));
        assert!(message.contains("line 63 returned 77. The right search returns 1, the state's score"), "{message}");
        assert_eq!(lines[1], 13);
        let (message, _) = first_finding(&code.replace("self.evaluationFunction(", "betterEvaluationFunction("));
        assert!(message.contains("line 24 called betterEvaluationFunction() directly"), "{message}");

        let (message, _) = first_finding(&code.replace("state.getScore()", "state.getFood()"));
        assert!(message.contains("line 8 asked a state for “getFood”"), "{message}");
        let (message, _) = first_finding(&code.replace("evaluationFunction(state)", "evaluationFunction(ply)"));
        assert!(message.contains("line 24 raised AttributeError: 'int'"), "{message}");
    }

    #[test]
    #[ignore = "needs python3"]
    fn what_cannot_be_followed_is_said_to_be_so() {
        let code = std::fs::read_to_string(format!("{AGENTS}/pacman_only.py")).unwrap();
        let before_the_search = |lines: &str| {
            let start = "        return self.search(gameState, 0)[1]";
            code.replacen(start, &format!("        {}\n{start}", lines.replace('\n', "\n        ")), 1)
        };
        let once = before_the_search("seen.append(1)\nif len(seen) == 7: return None") + "seen = []";
        assert!(first_finding(&once).0.contains("went wrong once, but not when it was given the same position again"));
        let long = before_the_search("for n in range(9000): x = n\nreturn None");
        assert!(first_finding(&long).0.contains("could not be followed to a line"));

        let ran = debug(&["-"], &before_the_search("if 'Stop' in gameState.getLegalActions(0): gameState.getFood()"));
        assert!(ran.out.contains("MinimaxAgent: right on 300 trees and 0 turns"), "{}", ran.out);
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_folder_gives_a_row_for_each_submission_however_it_was_saved() {
        let folder = tempfile::tempdir().unwrap();
        let save = |path: &str, bytes: &[u8]| {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        };
        let exits = agent_doing("exit()");
        save("1/multiAgents.py", &[b"# coding: gbk \xb3\xd4\r\n", exits.replace('\n', "\r\n").as_bytes()].concat());
        save("1/util.py", b"x = 1\n");
        save("1/._multiAgents.py", b"\0\x05");
        save("2.py", &format!("\u{FEFF}{exits}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
        save("3.py", agent_doing("x = = 1").as_bytes());
        save("4.py", exits.replace("Minimax", "MiniMax").as_bytes());
        let ran = debug(&[folder.path().to_str().unwrap()], "");
        let rows: Vec<&str> = rows_in(&ran.out).iter().map(|row| row.split_once(".py: ").unwrap().1).collect();
        let others = "AlphaBetaAgent unwritten; ExpectimaxAgent unwritten";
        assert_eq!((ran.code, rows.len()), (1, 4), "{}", ran.out);
        assert_eq!(rows[0], format!("MinimaxAgent wrong on 300 of 300 (crash: exit, line 6); {others}"));
        assert_eq!(rows[1], format!("MinimaxAgent wrong on 300 of 300 (crash: exit, line 5); {others}"));
        assert!(rows[2].starts_with(&format!("MinimaxAgent unjudged; {others}. Line 5 cannot be read")), "{}", rows[2]);
        assert!(rows[3].contains("The nearest is “MiniMaxAgent” on line 1"), "{}", rows[3]);

        let report: Value = serde_json::from_str(&debug(&[folder.path().to_str().unwrap(), "--json"], "").out).unwrap();
        assert!(report["files"][1]["file"].as_str().unwrap().ends_with("2.py"));
        assert_eq!(report["files"][1]["agents"][0]["findings"][0]["lines"], json!([5]));
    }

    #[cfg(unix)]
    #[test]
    #[ignore = "needs python3"]
    fn links_that_were_handed_in_are_not_followed_and_stop_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        std::fs::write(at("1.py"), agent_doing("exit()")).unwrap();
        std::fs::create_dir(at("venv")).unwrap();
        let harmless = [("venv/python", "nowhere"), ("venv/lib64", "."), (".#multiAgents.py", "nowhere")];
        for (link, target) in [("2.py", "1.py"), ("3", AGENTS), ("4", "venv")].into_iter().chain(harmless) {
            std::os::unix::fs::symlink(target, at(link)).unwrap();
        }
        let printed = debug(&[&at("")], "").out;
        let rows = rows_in(&printed);
        assert!(rows.len() == 4 && rows[0].contains("1.py: MinimaxAgent wrong"), "{printed}");
        assert!(rows[1..].iter().all(|row| row.contains(": this is a link")), "{printed}");
        assert!(debug(&[&at("2.py")], "").out.starts_with("MinimaxAgent: wrong"));
        assert_eq!(rows_in(&debug(&[&at("3")], "").out).len(), std::fs::read_dir(AGENTS).unwrap().count());
    }

    #[test]
    #[ignore = "needs python3"]
    fn the_courses_trees_and_modules_are_used() {
        let tests = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/course/test_cases");
        let ran = debug(&[&format!("{AGENTS}/pacman_only.py"), "--tests", tests], "");
        assert!(ran.out.contains("of 302 trees, and fails 1 of the course's"), "{}", ran.out);
        // It is stopped before it has been tried on them all.
        let ran = debug(&["-", "--tests", tests], &agent_doing("while True: pass").replace("Minimax", "AlphaBeta"));
        assert!(ran.out.contains("AlphaBetaAgent: wrong, and stopped before"), "{}", ran.out);

        let folder = tempfile::tempdir().unwrap();
        let code = agent_doing("import util\nraise ValueError(util.EDITION)");
        for (name, text) in [
            ("util.py", "EDITION = 'ours'\ndef lookup(name, among): return among[name]"),
            ("game.py", "Agent = object"),
            ("multiAgents.py", &code),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let ran = debug(&[folder.path().join("multiAgents.py").to_str().unwrap()], "");
        assert!(ran.out.contains("ValueError: ours"), "{}", ran.out);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);

        let test = std::fs::read_to_string(format!("{tests}/q3/cut.test")).unwrap();
        std::fs::write(folder.path().join("cut.test"), test.replace("successors:", "children:")).unwrap();
        let ran = debug(&[&format!("{AGENTS}/pacman_only.py"), "--tests", folder.path().to_str().unwrap()], "");
        assert!(ran.out.contains("of 301 trees"), "{}", ran.out);
    }
}

/// They solve the coursework, so they are kept beside the course's files and not here.
#[test]
#[ignore = "needs python3 and PRUNELAB_COURSE"]
fn right_agents_raise_no_alarm() {
    let course = std::env::var("PRUNELAB_COURSE").unwrap();
    let folder = Path::new(&course).join("../agents");
    let ran = debug(&[folder.to_str().unwrap(), "--tests", &format!("{course}/test_cases")], "");
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
    assert!(ran.out.matches("Agent right").count() >= 5, "{}", ran.out);
}
