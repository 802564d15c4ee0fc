use std::collections::BTreeSet;

use proptest::prelude::*;

use super::diagnose::{Diagnosis, diagnose};
use super::exercise::{Demands, exercises, has_deep_cutoff};
use super::files::{CourseFile, Files};
use super::grade::{self, Aspect, Prediction};
use super::{Mistake, first_difference};
use crate::figure::Sheet;
use crate::formats::test_file::{self, Test};
use crate::formats::tree_writer;
use crate::play::{Random, Seed};
use crate::problem::{Cause, Impossibility};
use crate::scene::{self, Rival};
use crate::testing::*;
use crate::trace::Trace;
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
    for &mistake in Mistake::ALL {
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
fn untidy_logs_are_read() {
    let files = suite("AlphaBetaAgent");
    let log = log_of(&files, &[Mistake::PruneOnEqual]);
    let wrap = |line: &str| {
        line.as_bytes().chunks(80).map(|piece| format!("{:80}\n", String::from_utf8_lossy(piece))).collect::<String>()
    };
    let windows: String = log.replace('/', "\\").lines().map(wrap).collect();
    let cut_short = &log[..log.rfind("Student generated").unwrap() + 40];
    let traceback = format!("{cut_short}\nTraceback (most recent call last):\n  File \"x.py\"\nTypeError: no\n");
    for text in [&windows, cut_short, &traceback] {
        assert_eq!(named(&diagnose(text, Files(&files)).unwrap()), [["prune-on-equal"]]);
    }
    assert!(diagnose(cut_short, Files(&files)).unwrap().cut_short);
    assert_eq!(diagnose(&traceback, Files(&files)).unwrap().exception.as_deref(), Some("TypeError: no"));
    assert!(matches!(diagnose(&log, Files(&[])).unwrap_err().cause(), Cause::TestsNeeded { .. }));
}

fn mistaken(game: &Game, mistake: Mistake) -> Trace {
    game.trace(&scene::Part::Rival(Rival { mistakes: vec![mistake], ..Rival::default() }), None).unwrap()
}

#[test]
fn the_first_difference_is_the_cut_on_the_tie() {
    let tied = game("[[5], [5, 1]]", "{}");
    let (right, wrong) = (tied.trace(&scene::Part::Main, None).unwrap(), mistaken(&tied, Mistake::PruneOnEqual));
    assert_eq!(first_difference(&right, &wrong), wrong.pruning_step(1));
    assert_eq!(first_difference(&right, &right), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_key_passes_and_any_single_real_change_fails(tree in any_tree(&["(", "(", "min(", "chance("]), cutoff in any_cutoff(), order in any_order()) {
        let game = Game::new(&tree, Options { cutoff, order, ..Options::default() }).unwrap();
        let trace = game.trace(&scene::Part::Main, None).unwrap();
        let key = grade::key(&trace).unwrap();
        let passes = |change: &dyn Fn(&mut Sheet)| {
            let mut sheet = key.clone();
            change(&mut sheet);
            grade::grade(&trace, &sheet, true, 2).unwrap().faults.is_empty()
        };
        assert!(passes(&|_| ()));
        assert!(!passes(&|sheet| sheet.choice = Some(sheet.choice.map_or(0, |index| index + 1))));
        for entry in 0..key.entries.len() {
            assert!(!passes(&|sheet| sheet.entries[entry].value = "77".into()));
            assert!(!passes(&|sheet| sheet.entries[entry].alpha = "77".into()));
            assert!(!passes(&|sheet| sheet.entries[entry].beta = "-77".into()));
            assert!(!passes(&|sheet| drop(sheet.entries.remove(entry))));
        }
        for cut in 0..key.cuts.len() {
            assert!(!passes(&|sheet| drop(sheet.cuts.remove(cut))));
        }
        for visit in trace.visits().skip(1) {
            assert!(!passes(&|sheet| sheet.cuts.push(visit.path.clone())));
        }
    }
}

#[test]
fn all_that_is_right_is_accepted() {
    let trace = trace("[[3, 12], [2, [4, 6]]]", "{}");
    let faults = |value: &str, beta: &str| {
        let mut sheet = grade::key(&trace).unwrap();
        (sheet.entries[2].value, sheet.entries[2].beta) = (value.into(), beta.into());
        sheet.cuts.push(vec![1, 1, 0]);
        grade::grade(&trace, &sheet, true, 2).unwrap().faults.iter().map(|fault| fault.part).collect::<Vec<_>>()
    };
    assert_eq!([faults("2", "inf"), faults("<=2", "2"), faults("≤ ２", "+∞")], [[], [], []]);
    assert_eq!(faults("≥2", "3"), [Aspect::Value, Aspect::Beta]);
}

#[test]
fn a_wrong_sheet_is_matched_to_its_mistake() {
    let tied = game("[[5], [5, 7], [5, 1]]", "{}");
    let sheet = grade::key(&mistaken(&tied, Mistake::PruneOnEqual)).unwrap();
    let graded = grade::grade(&tied.trace(&scene::Part::Main, None).unwrap(), &sheet, true, 2).unwrap();
    assert_eq!(graded.mistakes, [Mistake::PruneOnEqual]);
    assert_eq!((graded.faults[0].part, &graded.faults[0].path[..]), (Aspect::WrongCut, &[1, 1][..]));
}

#[test]
fn a_prediction_is_judged_part_by_part() {
    let trace = trace(TEXTBOOK, "{}");
    let step = trace.pruning_step(1).unwrap();
    assert_eq!(grade::next_question(&trace, step - 2), Some(step));
    let wrong = |returned: &str, cut| {
        let guess = Prediction { returned: returned.into(), alpha: "3".into(), beta: "inf".into(), cut };
        grade::judge(&trace, step, &guess).unwrap().iter().map(|fault| fault.part).collect::<Vec<_>>()
    };
    assert_eq!((wrong("2", true), wrong("4", false)), (vec![], vec![Aspect::Value, Aspect::MissedCut]));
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
        exercises(&demands, Cutoff::Strict, &Seed::Number(4), count)
            .unwrap()
            .iter()
            .map(tree_writer::write)
            .collect::<Vec<_>>()
    };
    assert_eq!((BTreeSet::from_iter(texts(12)).len(), &texts(12)[..3]), (12, &texts(3)[..]));
    for text in texts(12) {
        let strict = trace(&text, "{}");
        assert!((3..=5).contains(&(16 - strict.tally().leaves)) && has_deep_cutoff(&strict));
        assert_ne!(trace(&text, r#"{"cutoff": "inclusive"}"#).tally().leaves, strict.tally().leaves);
    }
    assert!(!has_deep_cutoff(&trace(TEXTBOOK, "{}")));
}

#[test]
fn impossible_demands_are_refused() {
    let why = |demands| exercises(&demands, Cutoff::Strict, &Seed::default(), 1).unwrap_err().cause().clone();
    assert_eq!(
        why(Demands { plies: 3, deep_cutoff: true, ..Demands::default() }),
        Cause::Impossible { why: Impossibility::TooShallow }
    );
    assert_eq!(
        why(Demands { min_pruned: 10, ..Demands::default() }),
        Cause::Impossible { why: Impossibility::PrunedOutOfReach }
    );
}
