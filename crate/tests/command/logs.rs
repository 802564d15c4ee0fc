//! `diagnose` on logs with several questions, runs and crashes, and `check` where the course reads a file otherwise.

use std::fs;

use serde_json::{Value, json};

use crate::{json, run};

const TESTS: &str = "tests/course/test_cases";
const TIE_FAILS: &str = "*** FAIL: test_cases/q3/tie.test\n***     Incorrect generated nodes for depth=1\n\
    ***         Student generated nodes: again east six top west\n\
    ***         Correct generated nodes: again east six top two west\n***     Tree:\n***     [[6], [6, 2]]\n";
const GET_SCORE: &str = "getScore() called on non-terminal state or before maximum depth achieved.";

fn failing(case: &str) -> Value {
    let [log, tests] = ["run.log", "test_cases"].map(|name| format!("tests/failing/{case}/{name}"));
    json(&["diagnose", &log, "--tests", &tests], "")
}

fn diagnosed(log: &str) -> Value {
    json(&["diagnose", "-", "--tests", TESTS], log)
}

fn question(name: &str, body: &str) -> String {
    format!("\nQuestion {name}\n===========\n\n{body}\n### Question {name}: 0/5 ###\n\n")
}

/// `frames` are the file, the line's number, the function and the line's text.
fn traceback(frames: &[(&str, u32, &str, &str)], raised: &str) -> String {
    let frame = |(file, line, function, text): &(&str, u32, &str, &str)| {
        format!("  File \"C:\\my work\\{file}\", line {line}, in {function}\n    {text}\n    ^^^^\n")
    };
    format!("Traceback (most recent call last):\n{}{raised}\n", frames.iter().map(frame).collect::<String>())
}

fn caught(message: &str, traceback: &str) -> String {
    let starred: String = traceback.lines().map(|line| format!("*** {line}\n")).collect();
    format!("*** FAIL: Exception raised: {message}\n*** \n{starred}*** \n")
}

#[test]
fn each_question_keeps_its_own_exception() {
    let found = failing("exception-overwritten");
    let raised = format!("q2: The question ended in an exception, so its later tests did not run: {GET_SCORE}");
    let unwritten =
        "q4: getAction is not written yet, or still reaches util.raiseNotDefined().\n  multiAgents.py, line 53";
    assert_eq!(found["notes"], json!([raised, unwritten]));
    assert_eq!(found["matches"], json!([]), "a crash in getScore() alone names no mistake");
    assert!(found["offer"].as_str().unwrap().ends_with("prunelab debug multiAgents.py"));
}

#[test]
fn each_question_is_matched_alone() {
    let folder = tempfile::tempdir().unwrap();
    let tie = fs::read_to_string(format!("{TESTS}/q3/tie.test")).unwrap();
    for (name, agent) in [("q2", "Minimax"), ("q3", "AlphaBeta")] {
        fs::create_dir(folder.path().join(name)).unwrap();
        let text = if name == "q2" { tie.replace("two 2", "two 6") } else { tie.clone() };
        fs::write(folder.path().join(name).join("tie.test"), text.replace("AlphaBeta", agent)).unwrap();
    }
    let keeps_the_last = "*** FAIL: test_cases/q2/tie.test\n***     Student move: Right\n***     Tree:\n";
    let unwritten = "*** Method not implemented: getAction at line 9 of multiAgents.py\n\
        *** FAIL: Terminated with a string exception.\n";
    let log = [question("q2", keeps_the_last), question("q3", TIE_FAILS), question("q4", unwritten)].concat();
    let found = json(&["diagnose", "-", "--tests", folder.path().to_str().unwrap()], &log);
    let findings = json!([
        {"question": "q2", "mistakes": ["last-best-move-on-ties"]},
        {"question": "q3", "mistakes": ["prune-on-equal"]},
    ]);
    assert_eq!((&found["findings"], &found["offer"]), (&findings, &Value::Null));
}

#[test]
fn only_the_last_run_of_a_question_is_judged() {
    let two = "The log holds 2 runs. Only the last run of each question is judged.";
    let log = fs::read_to_string("tests/failing/two-runs.log").unwrap().replace("0-small-tree", "tie");
    let found = diagnosed(&log);
    assert_eq!((&found["notes"][0], &found["offer"]), (&json!(two), &Value::Null));
    assert!(!found["notes"].to_string().contains("recursion"));

    let syntax = traceback(&[("autograder.py", 3, "<module>", "main()")], "SyntaxError: invalid syntax");
    let passes = "*** PASS: test_cases/q3/tie.test\n";
    for earlier in [question("q3", TIE_FAILS), TIE_FAILS.into(), syntax] {
        for later in [question("q3", passes), format!("Starting on 1-2 at 3:04:05\n{passes}")] {
            let found = diagnosed(&format!("{earlier}{later}"));
            assert_eq!((&found["notes"], &found["failures"]), (&json!([two]), &json!([])), "{earlier}{later}");
        }
    }
}

#[test]
fn a_crash_in_a_game_is_that_tests_alone() {
    let crashed = "The agent crashed in test_cases/q3/t1.test: ValueError: no move to choose from among the ones that \
        were generated\n  agent.py, line 9";
    assert_eq!(failing("game-crash")["notes"], json!([crashed]));

    // Saved with `2>&1`, the traceback may come before all that was printed.
    let frames =
        [("game.py", 694, "run", "action = timed(seen)"), ("multiAgents.py", 7, "getAction", "return best[0]")];
    let report = "*** FAIL: test_cases/q3/game.test\n***     Agent crashed on own.  No credit\n";
    let log = traceback(&frames, "KeyError: 0") + "Starting on 1-2 at 3:04:05\n" + &question("q3", report);
    let crashed = "The agent crashed in test_cases/q3/game.test: KeyError: 0\n  multiAgents.py, line 7: return best[0]";
    assert_eq!(diagnosed(&log)["notes"], json!([crashed]));
}

#[test]
fn the_line_shown_is_the_students_own() {
    let own = [
        ("grading.py", 80, "grade", "run(self)"),
        ("multiAgents.py", 60, "getAction", "v = self.value(state)"),
        ("multiAgents.py", 45, "value", "return self.evaluationFunction(state)"),
    ];
    let below = [
        ("multiAgents.py", 8, "scoreEvaluationFunction", "return currentGameState.getScore()"),
        ("multiagentTestClasses.py", 66, "getScore", "raise Exception("),
        ("Python\\Lib\\random.py", 373, "choice", "raise IndexError"),
    ];
    let stack = traceback(&[own, below].concat(), &format!("Exception: {GET_SCORE}"));
    let starred = question("q3", &caught(GET_SCORE, &stack));
    let narrow: String = starred
        .lines()
        .flat_map(|line| line.as_bytes().chunks(50).map(|piece| format!("{}\n", String::from_utf8_lossy(piece))))
        .collect();
    let line = json!([{"file": "multiAgents.py", "line": 45, "text": "return self.evaluationFunction(state)"}]);
    for log in [&starred, &stack, &narrow] {
        // It needs none of the course's files.
        assert_eq!(json(&["diagnose", "-"], log)["lines"], line, "{log}");
    }
    let endless = traceback(&own, "RecursionError: maximum recursion depth exceeded");
    assert_eq!(diagnosed(&endless)["lines"][0]["line"], 60);
}

#[test]
fn a_timeout_or_an_empty_move_is_put_in_words() {
    let note = |log: &str| diagnosed(log)["notes"][0].as_str().unwrap().to_string();
    let frames = [("multiAgents.py", 9, "value", "while True:"), ("util.py", 665, "handle_timeout", "raise Timeout()")];
    let raising = |raised| note(&question("q3", &caught("", &traceback(&frames, raised))));
    assert!(raising("util.TimeoutFunctionException").starts_with("The agent ran out of time, so the question's"));
    assert!(raising("AssertionError").contains("did not run: AssertionError\n"));
    let in_a_game = "*** FAIL: test_cases/q3/game.test\n***     Agent timed out on own.  No credit\n";
    assert!(note(in_a_game).starts_with("The agent ran out of time in test_cases/q3/game.test."));

    let empty = "*** FAIL: test_cases/q3/tie.test\n***     Student move: \n***     Optimal move: Left\n***     Tree:\n";
    let said = run(&["diagnose", "-", "--tests", TESTS], empty).out;
    assert!(said.contains("returns an empty move instead of Left") && said.contains("prunelab debug"), "{said}");
    assert_eq!(diagnosed(empty)["matches"], json!([]));
}

#[test]
fn a_whole_run_of_one_test_is_not_cut_short() {
    for log in [TIE_FAILS, "Starting on 1-2 at 3:04:05\n*** PASS: test_cases/q3/tie.test\n"] {
        assert_eq!(diagnosed(log)["notes"], json!([]));
    }
    let cut_short = json!(["The log is cut short; only what it shows was used."]);
    assert_eq!(diagnosed(&TIE_FAILS[..TIE_FAILS.find("***     Tree").unwrap()])["notes"], cut_short);
    let second = question("q2", "*** PASS: test_cases/q2/agent.test (3 of 3 points)\n") + "Question q3\n" + TIE_FAILS;
    assert_eq!(diagnosed(&second)["notes"], cut_short);
}

#[test]
fn a_log_that_may_be_right_names_the_cut_that_gives_it_too() {
    let notes = &failing("port-note")["notes"];
    assert!(notes[0].as_str().unwrap().starts_with("Your agent may be right."));
    assert!(notes[1].as_str().unwrap().starts_with("Pruning on ties at MAX nodes only gives the same log"));
}

#[test]
fn a_last_ghost_without_a_window_is_named() {
    let found = failing("last-ghost-no-window");
    assert_eq!(found["findings"], json!([{"question": null, "mistakes": ["last-ghost-never-prunes/no-window"]}]));
}

/// `check-too-strict`, with a change to its test.
fn checked(from: &str, to: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let test = fs::read_to_string("tests/failing/check-too-strict/t.test").unwrap();
    assert!(test.contains(from));
    fs::write(folder.path().join("t.test"), test.replacen(from, to, 1)).unwrap();
    fs::copy("tests/failing/check-too-strict/t.solution", folder.path().join("t.solution")).unwrap();
    json(&["check", folder.path().to_str().unwrap()], "")["tests"][0].take()
}

#[test]
fn what_the_course_takes_passes() {
    for (from, to) in [("", ""), ("depth: \"1\"", "depth: \"x\"\ndepth: \"1\""), ("s2 3", "s2 3e0")] {
        let found = checked(from, to);
        assert_eq!((&found["verdict"], &found["notes"]), (&json!("passed"), &json!([])), "{to}");
    }
    let hashes = run(&["check", "tests/failing/hash-counts"], "");
    assert!(hashes.code == 0 && hashes.out.contains("only the moves were compared"), "{}", hashes.out);
}

#[test]
fn what_the_course_would_reject_is_noted() {
    let ran = run(&["check", "tests/failing/check-too-lax"], "");
    assert!(ran.code == 0 && ran.err.contains("the course would reject this test: the solution is compared as text"));
    for (from, to, lint) in [
        ("s2 3\n", "s2 3\n\n", "“evaluation” has a blank line"),
        ("s0 go2", "\ns0 go2", "“successors” has a blank line"),
        ("diagram", "picture", "it has no “diagram”"),
        ("s3 8", "s3 25/2", "Python's float() does not read “25/2”"),
        ("s1 go2", "s1 go1", "“s1” has the action “go1” twice"),
        (
            "\"s2 s3 s5 s6\"",
            "\"s2 s5 s6\"\ndepth: \"2\"",
            "“s3” has no moves, but is in neither win_states nor lose_states",
        ),
    ] {
        assert_eq!(checked(from, to)["notes"], json!([format!("the course would reject this test: {lint}")]));
    }
}

#[test]
fn an_unknown_agent_is_skipped_as_unknown() {
    let found = checked("AlphaBetaAgent", "NegamaxAgent");
    assert_eq!(found["verdict"], "skipped");
    assert!(found["detail"].as_str().unwrap().starts_with("the agent “NegamaxAgent” is not known"));
}
