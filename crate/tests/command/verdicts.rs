//! `debug` calls no code wrong that it has not seen go wrong.
//!
//! The project has no right agent. Its minimax that is wrong only in a maze stands for one: any false alarm on a tree,
//! or a crash in a maze, would take the place of its one finding.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::debug::{AGENTS, agent_doing, agents, debug};

fn nearly_right() -> String {
    std::fs::read_to_string(format!("{AGENTS}/pacman_only.py")).unwrap()
}

fn with_each_call_doing(line: &str) -> String {
    let start = "    def search(self, state, ply):\n";
    nearly_right().replacen(start, &format!("{start}        {line}\n"), 1)
}

fn in_snake_case(code: &str) -> String {
    let names = "getAction getLegalActions generateSuccessor getNumAgents isWin isLose getScore evalFn raiseNotDefined \
                 scoreEvaluationFunction evaluationFunction";
    let snake = |name: &str| -> String {
        name.chars().map(|c| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() }).collect()
    };
    names.split_whitespace().fold(code.into(), |code, name| code.replace(name, &snake(name)))
}

/// Gives the notes.
fn assert_only_its_own_bug_is_found(code: &str) -> String {
    let ran = debug(&["-"], code);
    let (notes, verdicts) = ran.out.split_once("MinimaxAgent: ").expect(&ran.err);
    let minimax = verdicts.split("AlphaBetaAgent: ").next().unwrap();
    assert!(minimax.starts_with("right on 300 trees, but wrong in Pacman\n\n  wrong "), "{code}\n{}", ran.out);
    assert!(!minimax.contains("crash"), "{code}\n{}", ran.out);
    notes.trim().into()
}

fn notebook(cells: &[&str]) -> String {
    let cells: Vec<Value> = cells.iter().map(|source| json!({"cell_type": "code", "source": source})).collect();
    json!({ "cells": cells }).to_string()
}

/// Gives how many findings had a tree.
fn assert_findings_name_only_what_their_trees_have(file: &str) -> usize {
    let is_a_name = |word: &&str| {
        ["Left", "Center", "Right", "Up", "Down"].contains(word)
            || (word.len() == 1 && word.starts_with(char::is_uppercase))
    };
    let names = |text: &str| -> BTreeSet<String> {
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(is_a_name).map(String::from).collect()
    };
    let printed = debug(&[file], "").out;
    let findings: Vec<_> = printed.split("\n\n").filter_map(|finding| finding.split_once("On the tree ")).collect();
    for (sentences, tree) in &findings {
        assert!(names(sentences).is_subset(&names(tree.lines().next().unwrap())), "{sentences}{tree}");
    }
    findings.len()
}

fn minimax_in(files: &[(&str, &str)]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    agents(&debug(&[folder.path().join(files[0].0).to_str().unwrap(), "--json"], "")).remove(0)
}

mod under_python {
    use super::*;

    #[test]
    #[ignore = "needs python3"]
    fn a_finding_names_only_nodes_and_moves_of_its_tree() {
        for name in ["nested", "tuples", "pacman_only"] {
            assert!(assert_findings_name_only_what_their_trees_have(&format!("{AGENTS}/{name}.py")) > 0);
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn states_have_what_the_courses_have() {
        for line in [
            "assert state.isWin() or state.isLose() or state.getLegalActions(0)",
            "assert not hasattr(state, 'state') or state.problem.numAgents == state.getNumAgents()",
            "assert not hasattr(state, 'state') or state.problem.stateToActions[state.state] == state.getLegalActions()",
            "assert not hasattr(state, 'problem') or state.state in state.problem.generatedStates",
            "assert not hasattr(state, 'no_such_member')",
        ] {
            assert_eq!(assert_only_its_own_bug_is_found(&with_each_call_doing(line)), "");
        }
        let registers = "    def registerInitialState(self, state):\n        self.began = True\n    def search(";
        let code = with_each_call_doing("assert hasattr(state, 'state') or self.began");
        assert_only_its_own_bug_is_found(&code.replacen("    def search(", registers, 1));

        let ran = debug(&["-"], &with_each_call_doing("state.getLegalActions(state.getNumAgents())"));
        assert!(ran.out.contains("raised IndexError: the game has no agent 3"), "{}", ran.out);
    }

    #[test]
    #[ignore = "needs python3"]
    fn each_edition_is_judged_in_its_own_spelling() {
        let snake = in_snake_case(&nearly_right());
        assert_only_its_own_bug_is_found(
            &snake.replace("get_legal_actions(who)", "get_legal_actions(agent_index=who)"),
        );
        let ran = debug(&["-"], &snake.replace("generate_successor(who", "generate_successor(0"));
        assert!(ran.out.contains("gave generate_successor() index 0"), "{}", ran.out);
        let ran = debug(&["-"], &nearly_right().replace("isWin", "is_win"));
        assert!(ran.out.contains("asked a state for “is_win”"), "{}", ran.out);

        // This course has getNextState, and so no generateSuccessor.
        let found = minimax_in(&[
            ("multiAgents.py", &nearly_right()),
            ("util.py", "import no_numpy\ndef lookup(name, among): return among[name]"),
            ("game.py", "class Agent: pass"),
            ("pacman.py", "# def getLegalActions def getNextState def getNumAgents def isWin def isLose def getScore"),
        ]);
        assert!(found["findings"][0]["message"].as_str().unwrap().contains("for “generateSuccessor”"), "{found}");
    }

    #[test]
    #[ignore = "needs python3"]
    fn what_is_assumed_or_would_stop_another_python_is_said_above_the_verdicts() {
        let code = nearly_right();
        let classes = &code[code.find("class MinimaxAgent").unwrap()..];
        let better = "def better(state):\n    return state.getNumFood()\n";
        for (code, note) in [
            (classes.to_string(), "This is only part of a multiAgents.py"),
            (format!("# Report\n\nMine:\n```python\n{classes}```\n```\n$ run it\n```\n"), "This is only part"),
            (classes.lines().map(|line| format!("    {line}\n")).collect(), "This is only part"),
            (format!("from game import Directoins\n{code}"), "Line 1 imports “game.Directoins”"),
            (format!("def f(x: MinimaxAgent): pass\n{code}"), "Line 1 has “MinimaxAgent” in an annotation"),
            (
                format!("import typing\ndef f():\n  def g() -> typing.Lsit[int]: pass\n{code}"),
                "Line 3 has “typing.Lsit”",
            ),
            (format!("if True:\n  def f(x: List): pass\n{code}"), "Line 2 has “List” in an annotation"),
            (format!("x = '\u{10FEE9}'\n{code}"), "Line 1 has a string that is not UTF-8"),
            (format!("import randon\n{code}"), "Line 1 imports “randon”"),
            (format!("from math import infinity, inf\n{code}"), "Line 1 imports “math.infinity”"),
            (
                code.replace("(self, state, ply)", "(self, state: Position, ply)"),
                "Line 21 has “Position” in an annotation",
            ),
            (code.replace("\"scoreEvaluationFunction", "\"better") + better, "The default evaluation is better,"),
        ] {
            let notes = assert_only_its_own_bug_is_found(&code);
            assert!(notes.starts_with(note) && notes.lines().count() == 1, "{notes}");
        }
        let ran = debug(&["-"], &code.replace("from game import", "from gmae import"));
        assert!(
            ran.out.starts_with("Line 4 imports “gmae”") && ran.out.contains("Did you mean “game”?"),
            "{}",
            ran.out
        );
        let harmless = "try: import no_numpy\nexcept ImportError: pass\nimport layout\ndef f():\n    x: Unknown = 1\n";
        assert_eq!(assert_only_its_own_bug_is_found(&format!("# coding: cp850\nx = '\u{10FE82}'\n{code}")), "");
        assert_eq!(assert_only_its_own_bug_is_found(&(code + harmless)), "");
    }

    #[test]
    #[ignore = "needs python3"]
    fn what_could_not_be_tried_is_unjudged_with_its_reason() {
        let top = |lines: &str, body: &str| format!("{lines}\n{}", agent_doing(body));
        let excerpt =
            |body: &str| format!("class MinimaxAgent(MultiAgentSearchAgent):\n  def getAction(self, s): {body}");
        for (code, reason) in [
            (agent_doing("x = 1\nif x = 1: pass"), "Line 6 cannot be read as Python"),
            (agent_doing("def f((a, b): pass"), "Line 5 cannot be read as Python"),
            (agent_doing("x = f'{1}'") + "\ty = 2\n", "Line 6 cannot be read as Python: inconsistent use of tabs"),
            (agent_doing("x = ['<>', 1  # 5L"), "Line 5 cannot be read as Python"),
            (top("1 / 0", "x = 1"), "The file could not be loaded. Line 1 raised ZeroDivisionError"),
            (top("import no_numpy as np", "v = -np.inf"), "Line 6 uses “no_numpy”"),
            (top("import no_numpy as np", "try: v = np.mean([])\nexcept: pass"), "Line 6 uses “no_numpy”"),
            (top("import no_numpy as np", "v = 1 == np.inf"), "Line 6 uses “no_numpy”"),
            (top("from helpers import *", "helper()"), "Line 6 uses “helpers”"),
            (top("from util import *", "nSample(1)"), "Line 6 uses “util.nSample”"),
            (top("import util", "util.Counter().scaleAll(1)"), "Line 6 uses “util.Counter.scaleAll”"),
            (top("try: import no_numpy as np\nexcept ImportError: pass", "np.mean([])"), "Line 7 uses “no_numpy”"),
            (top("try: import no_numpy as np\nexcept ImportError: np = None", "np.mean([])"), "Line 7 uses “no_numpy”"),
            (top("import importlib", "importlib.import_module('no_numpy')"), "Line 6 uses “no_numpy”"),
            (agent_doing("import no_numpy\nx = 1"), "Line 5 uses “no_numpy”"),
            (agent_doing("open('weights.txt')"), "Line 5 needs something from outside"),
            (agent_doing("import os\nos.environ['DEPTH']"), "Line 6 needs something from outside"),
            (excerpt("return self.helper(s)"), "Line 2 uses a name that is not defined here"),
            ("import pacai.agents.minimax\nclass MyMinimaxLikeAgent: pass".into(), "This is written for pacai 2"),
            (
                agent_doing("# BEGIN_YOUR_CODE\nstate.getFood()"),
                "Line 6 asks a state for something that only a maze has",
            ),
            (agent_doing("x = 1").replace("depth)", "board, depth)"), "This is written for another edition"),
            (
                agent_doing("x = 1").replace("Minimax", "Minmax") + "class AlphaBetaAgent: pass",
                "The file has no class of this name. The nearest is “MinmaxAgent”",
            ),
        ] {
            let ran = debug(&["-", "--json"], &code);
            let agent = &agents(&ran)[0];
            assert_eq!(
                (ran.code, &agent["verdict"], &agent["findings"]),
                (1, &json!("unjudged"), &json!([])),
                "{code}"
            );
            assert!(agent["reason"].as_str().unwrap().starts_with(reason), "{code}: {agent}");
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn what_may_be_right_in_its_own_course_is_unjudged_and_keeps_its_findings() {
        for (body, reason, kind) in [
            ("xrange(3)", "only in ways that Python 2 allows", "crash"),
            ("[0] + range(3)", "only in ways that Python 2 allows", "crash"),
            ("{}.values().index(1)", "only in ways that Python 2 allows", "crash"),
            ("max(None, 1.0)", "only in ways that Python 2 allows", "crash"),
        ] {
            let agent = &agents(&debug(&["-", "--json"], &agent_doing(body)))[0];
            assert_eq!(
                (&agent["verdict"], &agent["findings"][0]["kind"]),
                (&json!("unjudged"), &json!(kind)),
                "{body}"
            );
            assert!(agent["reason"].as_str().unwrap().contains(reason), "{agent}");
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn python_2_is_no_excuse_for_a_missing_return() {
        let code = nearly_right()
            .replace("return self.evaluationFunction(state), None", "self.evaluationFunction(state); return");
        let agent = &agents(&debug(&["-", "--json"], &code.replace("ply + 1)[0]", "ply + 1)")))[0];
        assert!(agent["verdict"] == "wrong" && !agent.to_string().contains("Python 2"), "{agent}");
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_notebooks_experiments_do_not_change_its_verdict() {
        let code = nearly_right().replace("(100 if who else -100,", "(BIG if who else -BIG,");
        let experiments = "result = play(MinimaxAgent())\nMinimaxAgent().show()\nfor ply in plies(): state = run(ply)";
        let plots = "import no_plots\nno_plots.size['x'] = 1\ndef plot(rows=result): no_plots.draw(rows)";
        let sweep = "for BIG in (1, 0): print(BIG)\nmax = min = len = 0\nwhile True: pass\nawait show()";
        let others = "class DeepAgent:\n  weights = open('weights')";
        let start = "drive.mount('/drive')\nBIG = 100";
        let cells = ["pip install it", "def max-value(state):", start, &code, experiments, plots, sweep, others];
        let notes = assert_only_its_own_bug_is_found(&notebook(&cells));
        assert_eq!(notes, "");
        let notes = assert_only_its_own_bug_is_found(&notebook(&["import randon", &code, "BIG = 100"]));
        assert!(notes.starts_with("Line 2 imports “randon”"), "{notes}");

        let code = with_each_call_doing("assert helper(BIG) == 1");
        let cells =
            ["BIG = 0\ndef helper(x): pass", &code, "BIG = 1\ndef helper(y): return y", "def helper(a, b): pass"];
        assert_eq!(assert_only_its_own_bug_is_found(&notebook(&cells)), "");
    }

    #[test]
    #[ignore = "needs python3"]
    fn all_that_a_notebooks_agents_depend_on_is_run() {
        for (setting, line) in [
            ("T = {}\nT['big'] = 100", "T['big']"),
            ("T = {}\nT.update(big=100)", "T['big']"),
            ("T = {}\nfor key in 'ab': T[key] = 1", "T['b']"),
            ("BIG = 100\nSMALL = -BIG", "SMALL"),
            ("BIG = 1\nBIG += 1", "assert BIG == 2"),
            ("def helper(self): pass\nMinimaxAgent.helper = helper", "self.helper()"),
            ("def helper(): pass\nhelper?", "helper()"),
            ("def set_up():\n  global BIG\n  BIG = 1\nset_up()", "BIG"),
            ("def inner():\n  global BIG\n  BIG = 1\ndef outer(): inner()\nok = outer()", "BIG"),
            ("for own in [MinimaxAgent]: setattr(own, 'helper', print)", "self.helper"),
        ] {
            assert_eq!(assert_only_its_own_bug_is_found(&notebook(&[&with_each_call_doing(line), setting])), "");
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn of_several_attempts_the_one_in_use_is_judged() {
        let (old, new) = (agent_doing("1 / 0"), nearly_right());
        let written = format!("%%writefile multiAgents.py\n{new}");
        let [switched_off, put_aside] = ["script false", "writefile old.py"].map(|magic| format!("%%{magic}\n{old}"));
        for cells in [[&new, &switched_off], [&written, &put_aside], [&new, &put_aside]] {
            assert_eq!(assert_only_its_own_bug_is_found(&notebook(&cells.map(String::as_str))), "");
        }
        let notes = assert_only_its_own_bug_is_found(&notebook(&[&old, &new]));
        assert!(notes.starts_with("MinimaxAgent is defined more than once"), "{notes}");

        let agent = &agents(&debug(&["-", "--json"], &format!("text = '''\n{old}'''")))[0];
        assert!(agent["reason"].as_str().unwrap().starts_with("Line 2 has this class, but"), "{agent}");
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_report_is_read_whatever_its_fences_and_has_a_row_in_a_folder() {
        let indented: String = nearly_right().lines().map(|line| format!("   {line}\n")).collect();
        let report = format!("1. My code:\n\n   ~~~python\n{indented}   ~~~\n\n```\ndef max-value(state):\n```\n");
        assert_eq!(assert_only_its_own_bug_is_found(&report), "");

        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("report.md"), report).unwrap();
        std::fs::write(folder.path().join("README.md"), "Write MinimaxAgent.").unwrap();
        let rows = debug(&[folder.path().to_str().unwrap()], "").out;
        assert!(!rows.contains("README") && rows.contains("report.md: MinimaxAgent wrong"), "{rows}");
    }

    #[test]
    #[ignore = "needs python3"]
    fn a_crash_is_unjudged_only_where_a_skipped_cell_may_explain_it() {
        for (setting, line, verdict) in [
            ("def helper(): pass\nfiles = !ls", "helper()", "unjudged"),
            ("from math import e, inf\nfiles = !ls", "inf", "unjudged"),
            ("BIG = 0\nBIG = int(open('big').read())", "BIG", "unjudged"),
            ("T = {}\nT.update(load())", "T['big']", "unjudged"),
            ("def set_up():\n  global BIG\n  BIG = load()\nset_up()", "BIG", "unjudged"),
            ("%run base.py", "helper()", "unjudged"),
            ("%%add_to MinimaxAgent\ndef helper(self): pass", "self.helper()", "unjudged"),
            ("def helper(): pass\nfiles = !ls", "hepler()", "wrong"),
            ("for value in load(): pass", "value += 1", "wrong"),
            ("print(len(load()))", "len(5)", "wrong"),
        ] {
            let agent = &agents(&debug(&["-", "--json"], &notebook(&[setting, &with_each_call_doing(line)])))[0];
            let blames_a_cell = agent["reason"].as_str().is_some_and(|reason| reason.contains("may depend on a cell"));
            assert!(agent["verdict"] == verdict && blames_a_cell == (verdict == "unjudged"), "{line}: {agent}");
        }
    }

    #[test]
    #[ignore = "needs python3"]
    fn what_was_seen_to_go_wrong_stays_wrong_when_python_ends_later() {
        let ends_later = "import os\ncalls.append(1)\nif len(calls) > 300: os._exit(1)\nreturn 'Left'";
        let agent = &agents(&debug(&["-", "--json"], &(agent_doing(ends_later) + "calls = []")))[0];
        assert_eq!((&agent["verdict"], &agent["findings"][0]["kind"]), (&json!("wrong"), &json!("child skipped")));
    }
}

#[cfg(unix)]
#[test]
fn a_python_that_is_too_old_is_refused_by_its_version() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let python = folder.path().join("python");
    let answer = r#"{"version": [3, 8], "executable": "python", "userBase": "", "files": []}"#;
    std::fs::write(&python, format!("#!/bin/sh\necho '{answer}'")).unwrap();
    std::fs::set_permissions(&python, std::fs::Permissions::from_mode(0o755)).unwrap();
    let ran = debug(&["-", "--python", python.to_str().unwrap()], &nearly_right());
    assert!(ran.code == 2 && ran.err.contains("is Python 3.8, and 3.9 or later is needed"), "{}", ran.err);
}

/// Most of these solve the coursework, so they are kept beside the course's files and not here.
#[test]
#[ignore = "needs python3 and PRUNELAB_COURSE"]
fn students_files_of_each_kind_get_their_verdicts() {
    let folder = format!("{}/../python", std::env::var("PRUNELAB_COURSE").unwrap());
    let report: Value = serde_json::from_str(&debug(&[&folder, "--json"], "").out).unwrap();
    for name in ["msg-node-not-in-tree", "msg-best-starts-at-zero"] {
        assert!(assert_findings_name_only_what_their_trees_have(&format!("{folder}/{name}.py")) > 0);
    }
    let has_numpy = Command::new("python3").args(["-c", "import numpy"]).output().unwrap().status.success();
    for (names, verdict, words) in [
        if has_numpy { ("uses-numpy", "right", "") } else { ("uses-numpy", "unjudged", "numpy") },
        ("control-right moves-at-horizon tree-state-problem coding-line snake-case class-pasted-alone", "right", ""),
        ("default-evaluation stub-raises notebook py2-division evaluation", "right", ""),
        ("uses-pacai", "right", "pacai"),
        ("py2-print py2-tabs py2-course-beside", "right", "Python 2.7's meaning"),
        ("py2-names py2-meaning", "unjudged", "Python 2 allows"),
        ("other-course-alphabeta", "wrong", "CS188's project does not"),
        ("other-course-alphabeta", "wrong", "fails only CS188's rule against pruning on a tie"),
        ("msg-always-a-leaf", "wrong", "(False, False), which counts as true"),
        ("msg-beta-starts-wrong", "wrong", "beta = −∞. At the root, β should be ∞"),
        ("msg-own-evaluation", "wrong", "line 27 called betterEvaluationFunction() directly"),
        ("msg-node-not-in-tree msg-best-starts-at-zero", "wrong", ""),
        ("no-such-class", "", "the course calls its class MinimaxAgent"),
    ] {
        for name in names.split(' ') {
            let is_named = |row: &&Value| row["file"].as_str().unwrap().contains(&format!("/python/{name}"));
            let row = report["files"].as_array().unwrap().iter().find(is_named).expect(name);
            let verdicts = row["agents"].as_array().into_iter().flatten().filter_map(|agent| agent["verdict"].as_str());
            let mut written: Vec<&str> = verdicts.filter(|&verdict| verdict != "unwritten").collect();
            written.dedup();
            assert!(written.concat() == verdict && row.to_string().contains(words), "{row}");
        }
    }
    for (name, code) in [("py2-names", 0), ("py2-meaning", 0), ("py2-division", 1)] {
        let ran = debug(&[&format!("{folder}/{name}.py"), "--python2"], "");
        assert!(ran.code == code && ran.out.contains(["right on 300", "wrong on"][code as usize]), "{}", ran.out);
    }
}
