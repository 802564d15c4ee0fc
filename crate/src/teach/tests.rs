use std::collections::BTreeSet;

use proptest::prelude::*;
use strum::VariantArray;

use super::demands::Demands;
use super::diagnose::{Diagnosis, diagnose};
use super::divergence::first_divergence;
use super::exercise::{exercises, has_deep_cutoff};
use super::files::{CourseFile, Files};
use super::grade::{self, AnswerPart};
use super::notes::DiagnosisNote;
use super::predict::{self, Prediction};
use super::{Mistake, with_mistakes};
use crate::figure::Sheet;
use crate::formats::test_file::{self, Test};
use crate::games::tree::writer;
use crate::history::{END, History, Soundness};
use crate::problem::{Cause, CourseError, ExerciseError, Impossibility, SearchError};
use crate::random::{Random, Seed};
use crate::testing::*;
use crate::{Cutoff, Game, Options};

/// Tests with a value on every inner node and some early ends, on which each mistake can show.
fn suite(agent: &str) -> Vec<CourseFile> {
    let mut random = Random::new(&Seed::default());
    let test = |number: u32| {
        let agents = 2 + number % 2;
        let (mut successors, mut evaluation, mut ends) = (String::new(), String::new(), Vec::new());
        let mut waiting = vec![(1u32, 0)];
        while let Some((id, depth)) = waiting.pop() {
            evaluation += &format!("s{id} {}\n", random.below(8));
            if depth == 2 * agents + 1 || (depth > 1 && random.below(6) == 0) {
                ends.push(format!("s{id}"));
                continue;
            }
            successors += &format!("s{id} Left s{}\ns{id} Right s{}\n", 2 * id, 2 * id + 1);
            waiting.extend([(2 * id, depth + 1), (2 * id + 1, depth + 1)]);
        }
        let text = format!(
            "class: \"GraphGameTreeTest\"\nalg: \"{agent}\"\ndepth: \"2\"\nnum_agents: \"{agents}\"\nstart_state: \"s1\"\n\
             win_states: \"{}\"\nsuccessors: \"\"\"\n{successors}\"\"\"\nevaluation: \"\"\"\n{evaluation}\"\"\"\n",
            ends.join(" ")
        );
        CourseFile { path: format!("course/test_cases/q3/{number:02}.test"), text }
    };
    (0..16).map(test).collect()
}

/// What the autograder prints for an agent with these mistakes.
fn log_of(files: &[CourseFile], mistakes: &[Mistake]) -> String {
    let report = |file: &CourseFile| {
        let Ok(Test::Tree(test)) = test_file::read(&file.text) else { panic!() };
        let (right, found) = (test.solve(&[]).unwrap(), test.solve(mistakes).unwrap());
        let path = file.path.trim_start_matches("course/");
        if found == right {
            return format!("*** PASS: {path}\n");
        }
        let mut text = format!("*** FAIL: {path}\n");
        if found.action != right.action {
            text += &format!(
                "***     Incorrect move for depth=2\n***         Student move: {}\n***         Optimal move: {}\n",
                found.action, right.action
            );
        }
        if found.generated != right.generated {
            let [student, correct] = [found, right].map(|solution| Vec::from_iter(solution.generated).join(" "));
            text += &format!(
                "***         Student generated nodes: {student}\n***         Correct generated nodes: {correct}\n"
            );
        }
        text + "***     Tree:\n"
    };
    files.iter().map(report).chain(["### Question q3: 0/5 ###\n".into()]).collect()
}

fn named(found: &Diagnosis) -> Vec<Vec<&str>> {
    found.matches.iter().map(|matched| matched.mistakes.iter().map(|mistake| mistake.name()).collect()).collect()
}

#[test]
fn every_mistake_is_diagnosed_and_shown() {
    for &mistake in Mistake::VARIANTS {
        let files = suite(if mistake.name().starts_with("expectimax") { "ExpectimaxAgent" } else { "AlphaBetaAgent" });
        let found = diagnose(&log_of(&files, &[mistake]), Files(&files)).unwrap();
        assert!(named(&found).contains(&vec![mistake.name()]), "{mistake:?}: {:?}", named(&found));
        assert!(found.matches.iter().all(|matched| matched.example.is_some()), "{mistake:?}");
    }
}

#[test]
fn a_pair_is_found_and_three_mistakes_are_not_guessed_at() {
    let files = suite("AlphaBetaAgent");
    let of = |mistakes: &[Mistake]| diagnose(&log_of(&files, mistakes), Files(&files)).unwrap();
    assert_eq!(named(&of(&[Mistake::PruneOnEqual, Mistake::OnlyFirstGhost])), [["prune-on-equal", "only-first-ghost"]]);
    let three = of(&[Mistake::PruneOnEqual, Mistake::OnlyFirstGhost, Mistake::RootAlphaNotUpdated]);
    assert!(three.matches.is_empty() && !three.failures.is_empty());
    assert!(of(&[]).matches.is_empty());
}

#[test]
fn generated_nodes_are_exactly_those_that_the_log_names() {
    let files = suite("AlphaBetaAgent");
    for mistake in [Mistake::PruneOnEqual, Mistake::NeverPrunes, Mistake::DepthTooGreat] {
        let failures = diagnose(&log_of(&files, &[mistake]), Files(&files)).unwrap().failures;
        assert!(!failures.is_empty());
        for failure in failures {
            let Ok(Test::Tree(test)) = test_file::read(&failure.source) else { panic!() };
            let (generated_nodes, difference) = (failure.generated_nodes.unwrap(), failure.difference.facts);
            let names = |paths: &[Vec<u32>]| {
                let name = |path: &Vec<u32>| test.tree[test.tree.find(path).unwrap()].name.clone().unwrap();
                Vec::from_iter(BTreeSet::from_iter(paths.iter().map(name)))
            };
            assert_eq!(
                (names(&generated_nodes.extra), names(&generated_nodes.missing)),
                (difference.extra, difference.missing)
            );
            assert!(generated_nodes.missing.iter().all(|path| generated_nodes.sheet.prunes(path)));
            assert!(!generated_nodes.extra.iter().any(|path| generated_nodes.sheet.prunes(path)));
            let goes_deeper = generated_nodes.extra.iter().any(|path| path.len() > test.plies() as usize);
            assert_eq!(generated_nodes.plies.is_some(), goes_deeper);
        }
    }
    let log = log_of(&files, &[Mistake::PruneOnEqual]);
    let cut_short = diagnose(&log[..log.find("Student generated").unwrap() + 30], Files(&files)).unwrap();
    assert!(cut_short.failures.last().unwrap().generated_nodes.is_none());
}

#[test]
fn untidy_logs_are_read() {
    let files = suite("AlphaBetaAgent");
    let log = log_of(&files, &[Mistake::PruneOnEqual]);
    let wrap = |line: &str| {
        line.as_bytes().chunks(80).map(|piece| format!("{:80}\n", String::from_utf8_lossy(piece))).collect::<String>()
    };
    let windows: String = log.replace('/', "\\").lines().map(wrap).collect();
    let cut_short = &log[..log.rfind("Student generated").unwrap() + 40];
    let traceback = format!("{cut_short}\nTraceback (most recent call last):\n  File \"x.py\"\nTypeError: no\n");
    let coloured = log.replace("FAIL", "\u{1B}[1;31mFAIL\u{1B}[0m").replace(" s", "\ts");
    for text in [&windows, &coloured, cut_short, &traceback] {
        assert_eq!(named(&diagnose(text, Files(&files)).unwrap()), [["prune-on-equal"]]);
    }
    let notes = |text| Vec::from_iter(diagnose(text, Files(&files)).unwrap().notes.into_iter().map(|note| note.facts));
    assert_eq!(notes(cut_short), [DiagnosisNote::CutShort]);
    assert_eq!(notes(&traceback), [DiagnosisNote::Raised { message: Some("TypeError: no".into()) }]);
    assert!(matches!(diagnose(&log, Files(&[])).unwrap_err().cause(), Cause::Course(CourseError::TestsNeeded { .. })));
}

#[test]
fn the_first_difference_is_the_cut_on_the_tie() {
    let tied = game("[[5], [5, 1]]", "{}");
    let (right, wrong) = (main_history(&tied), mistaken(&tied, Mistake::PruneOnEqual));
    assert_eq!(first_divergence(&*right, &*wrong), wrong.pruning_step(1));
    assert_eq!(first_divergence(&*right, &*right), None);
}

#[test]
fn an_eager_search_generates_what_it_then_skips() {
    let tree = game(TEXTBOOK, "{}");
    let (right, eager) = (main_history(&tree), mistaken(&tree, Mistake::EagerSuccessors));
    assert_eq!((right.stats().nodes, eager.stats().nodes, eager.stats().leaves), (10, 12, right.stats().leaves));
    assert_eq!((right.seek(0).unwrap().nodes, eager.seek(0).unwrap().nodes), (0, 3));
    let arrival = eager.node(&[1], END).unwrap().steps.map(|(arrival, _)| arrival);
    assert_eq!(eager.lifetime(&[1, 2], END).generated, arrival);
    assert_eq!(first_divergence(&*right, &*eager), right.pruning_step(1));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_mistaken_search_has_true_labels_and_the_right_ones_until_it_diverges(
        tree in any_tree(&["(", "(", "chance("]),
        agent in prop::sample::select(&["alphabeta", "expectimax"]),
    ) {
        let game = game(&tree, &format!(r#"{{"agent": "{agent}", "plies": 9}}"#));
        let right = main_history(&game);
        let whole = if agent == "expectimax" { right.clone() } else { history(&tree, r#"{"agent": "minimax"}"#) };
        for &mistake in Mistake::VARIANTS {
            let wrong = match with_mistakes(&[mistake], right.context().clone()).unwrap().search() {
                // Leaves that are never evaluated return ±∞, and some have no average.
                Err(problem) if problem == SearchError::AverageNan.into() => continue,
                // A search that stops short meets nodes with no value.
                Err(_) if mistake.name().starts_with("depth") => continue,
                Ok(wrong) if wrong.context().soundness == Soundness::Misreading => continue,
                wrong => wrong.unwrap(),
            };
            check_labels(&*wrong, &*whole);
            let alike = first_divergence(&*right, &*wrong).unwrap_or(right.last_step() + 1);
            // A finished game that is never evaluated has no label from the step before it returns.
            for step in (0..alike).filter(|_| mistake != Mistake::TerminalNotChecked) {
                let [ours, theirs] = [&right, &wrong].map(|history| history.seek(step).unwrap().node().label.clone());
                prop_assert_eq!(ours, theirs);
            }
        }
    }

    #[test]
    fn the_key_passes_and_any_single_real_change_fails(
        tree in any_tree(&["(", "(", "min(", "chance("]),
        bounds in prop::sample::select(&["", "bounds=-4..4 "]),
        cutoff in any_cutoff(),
        order in any_order(),
    ) {
        let game = Game::new(&format!("{bounds}{tree}"), Options { cutoff, order, ..Options::default() }).unwrap();
        let history = main_history(&game);
        let key = grade::key(&*history).unwrap();
        let passes = |change: &dyn Fn(&mut Sheet)| {
            let mut sheet = key.clone();
            change(&mut sheet);
            grade::grade(&*history, &sheet, true).unwrap().faults.is_empty()
        };
        assert!(passes(&|_| ()));
        let whole = main_history(&crate::testing::game(&tree, r#"{"agent": "minimax"}"#));
        for child in whole.children(&[], END).unwrap() {
            let is_best = whole.choice().is_some() && child.returned == whole.value();
            prop_assert_eq!(passes(&|sheet| sheet.choice = Some(child.path[0])), is_best);
        }
        for entry in 0..key.entries.len() {
            assert!(!passes(&|sheet| sheet.entries[entry].value = "77".into()));
            assert!(!passes(&|sheet| sheet.entries[entry].alpha = "77".into()));
            assert!(!passes(&|sheet| sheet.entries[entry].beta = "-77".into()));
            assert!(!passes(&|sheet| drop(sheet.entries.remove(entry))));
        }
        for cut in 0..key.cuts.len() {
            assert!(!passes(&|sheet| drop(sheet.cuts.remove(cut))));
        }
        for path in history.visited().skip(1) {
            assert!(!passes(&|sheet| sheet.cuts.push(path.clone())));
        }
    }
}

#[test]
fn all_that_is_right_is_accepted() {
    let history = history("[[3, 12], [2, [4, 6]]]", "{}");
    let faults = |value: &str, beta: &str| {
        let mut sheet = grade::key(&*history).unwrap();
        (sheet.entries[2].value, sheet.entries[2].beta) = (value.into(), beta.into());
        sheet.cuts.push(vec![1, 1, 0]);
        grade::grade(&*history, &sheet, true).unwrap().faults.iter().map(|fault| fault.part).collect::<Vec<_>>()
    };
    assert_eq!([faults("2", "inf"), faults("<=2", "2"), faults("≤ ２", "+∞")], [[], [], []]);
    assert_eq!([faults("[-inf, 2]", "2"), faults("[2, 2]", "2")], [vec![], vec![AnswerPart::Value]]);
    assert_eq!(faults("≥2", "3"), [AnswerPart::Value, AnswerPart::Beta]);
}

#[test]
fn a_move_passes_if_it_truly_ties_and_not_if_only_its_bound_does() {
    for cutoff in ["strict", "inclusive", "update-first", "fail-hard"] {
        let history = history("[[5, 7], [9, 5], [5, 1], [5, 6]]", &format!(r#"{{"cutoff": "{cutoff}"}}"#));
        let faults = |choice| {
            let sheet = Sheet { choice: Some(choice), ..grade::key(&*history).unwrap() };
            grade::grade(&*history, &sheet, true).unwrap().faults
        };
        assert_eq!([0, 1, 2, 3].map(|choice| faults(choice).is_empty()), [true, true, false, true]);
        assert_eq!((&*faults(2)[0].expected, &faults(2)[0].ties), ("1", &vec!["2".to_string(), "4".into()]));
    }
}

#[test]
fn a_tied_move_of_several_players_brings_its_own_tuple() {
    let history = history("players=2 [(3, 1), (3, 8), (2, 9)]", "{}");
    let passes = |choice, value: &str| {
        let mut sheet = Sheet { choice: Some(choice), ..grade::key(&*history).unwrap() };
        sheet.entries[0].value = value.into();
        grade::grade(&*history, &sheet, false).unwrap().faults.is_empty()
    };
    assert_eq!(
        [passes(0, "3, 1"), passes(1, "3, 8"), passes(0, "3, 8"), passes(2, "2, 9")],
        [true, true, false, false]
    );
}

#[test]
fn a_wrong_sheet_is_matched_to_its_mistake() {
    let tied = game("[[5], [5, 7], [5, 1]]", "{}");
    let sheet = grade::key(&*mistaken(&tied, Mistake::PruneOnEqual)).unwrap();
    let graded = grade::grade(&*main_history(&tied), &sheet, true).unwrap();
    assert_eq!(graded.mistake, Some(grade::SheetMistake::PrunesOnTies));
    assert_eq!((graded.faults[0].part, &graded.faults[0].path[..]), (AnswerPart::WrongCut, &[1, 1][..]));
}

#[test]
fn a_sheet_is_given_only_the_simplest_mistake_that_fits_or_the_only_one() {
    let named = |source, mistake| {
        let game = game(source, "{}");
        let mut sheet = grade::key(&*mistaken(&game, mistake)).unwrap();
        for entry in &mut sheet.entries {
            (entry.alpha, entry.beta) = Default::default();
        }
        let graded = grade::grade(&*main_history(&game), &sheet, false).unwrap();
        assert!(!graded.faults.is_empty());
        graded.mistake
    };
    assert_eq!(named(TEXTBOOK, Mistake::RootAlphaNotUpdated), Some(grade::SheetMistake::NeverPrunes));
    // The same cut is missed whether the root alone keeps its α, or every MAX node does.
    assert_eq!(named("[[[5], [6, 7]], [1, 2]]", Mistake::RootAlphaNotUpdated), None);
    assert_eq!(named("[[[5], [6, 7]], [1, 2]]", Mistake::MinNeverUpdatesBeta), Some(grade::SheetMistake::MinKeepsBeta));
}

#[test]
fn a_prediction_is_judged_part_by_part() {
    let history = history(TEXTBOOK, "{}");
    let step = history.pruning_step(1).unwrap();
    assert_eq!(predict::next_question(&*history, step - 2), Some(step));
    let wrong = |value: &str, cut| {
        let guess = Prediction { value: value.into(), alpha: "3".into(), beta: "inf".into(), cut };
        predict::judge(&*history, step, &guess).unwrap().iter().map(|fault| fault.part).collect::<Vec<_>>()
    };
    assert_eq!((wrong("2", true), wrong("4", false)), (vec![], vec![AnswerPart::Value, AnswerPart::MissedCut]));
    assert_eq!((wrong("<=2", true), wrong("≥2", true)), (vec![], vec![AnswerPart::Value]));
}

/// The value that each question asks for, in turn.
fn values_asked(history: &dyn History) -> Vec<String> {
    let next = |&step: &u64| predict::next_question(history, step);
    let expected = |step| predict::judge(history, step, &Prediction::default()).unwrap()[0].expected.clone();
    std::iter::successors(next(&0), next).map(expected).collect()
}

#[test]
fn a_prediction_asks_for_the_value_of_the_node_and_not_of_its_child() {
    assert_eq!(values_asked(&*history(TEXTBOOK, "{}")), ["3", "3", "3", "3", "2", "3", "14", "5", "2", "3"]);
    assert_eq!(values_asked(&*history("max(chance(2, 6), 1)", "{}")), ["4", "4", "4"]);
}

const TWO_PLAYERS: &str = "players=2 [[(3,3), (0,2)], [(1,1), (6,4)]]";

#[test]
fn a_prediction_asks_for_every_players_number_and_for_an_unfinished_average() {
    assert_eq!(
        values_asked(&*history(TWO_PLAYERS, "{}")),
        ["(3, 3)", "(3, 3)", "(3, 3)", "(1, 1)", "(6, 4)", "(6, 4)"]
    );
    assert_eq!(values_asked(&*history("bounds=0..10 chance(2, 6)", "{}")), ["[1, 6]", "4"]);
}

#[test]
fn a_tuple_is_graded_by_all_of_its_numbers() {
    let history = history(TWO_PLAYERS, "{}");
    let passes = |value: &str| {
        let mut sheet = grade::key(&*history).unwrap();
        sheet.entries[0].value = value.into();
        grade::grade(&*history, &sheet, false).unwrap().faults.is_empty()
    };
    assert_eq!(["6, 4", "(6 4)", "（6，4）"].map(passes), [true; 3]);
    assert_eq!(["6", "4, 6", "6, 5", "6, 4, 0"].map(passes), [false; 4]);
}

#[test]
fn exercises_meet_their_demands_and_differ() {
    let demands = Demands {
        deep_cutoff: true,
        conventions_differ: true,
        min_pruned: 3,
        max_pruned: Some(5),
        ..Demands::default()
    };
    let texts = |count| {
        let trees = exercises(&demands, Cutoff::Strict, &Seed::Number(4), count).unwrap();
        trees.iter().map(writer::write).collect::<Vec<_>>()
    };
    assert_eq!((BTreeSet::from_iter(texts(12)).len(), &texts(12)[..3]), (12, &texts(3)[..]));
    for text in texts(12) {
        let strict = history(&text, "{}");
        assert!((3..=5).contains(&(16 - strict.stats().leaves)) && has_deep_cutoff(&*strict));
        assert_ne!(history(&text, r#"{"cutoff": "inclusive"}"#).stats().leaves, strict.stats().leaves);
    }
    assert!(!has_deep_cutoff(&*history(TEXTBOOK, "{}")));
}

#[test]
fn impossible_demands_are_refused() {
    let why = |demands| exercises(&demands, Cutoff::Strict, &Seed::default(), 1).unwrap_err().cause().clone();
    assert_eq!(
        why(Demands { plies: 3, deep_cutoff: true, ..Demands::default() }),
        ExerciseError::Impossible { why: Impossibility::TooShallow }.into()
    );
    assert_eq!(
        why(Demands { min_pruned: 10, ..Demands::default() }),
        ExerciseError::Impossible { why: Impossibility::PrunedOutOfReach }.into()
    );
}
