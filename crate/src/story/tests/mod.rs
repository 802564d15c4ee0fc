mod decisions;
mod exams;

use proptest::prelude::*;

use super::pseudocode::depth_first::lines as pseudocode;
use super::pseudocode::line::Statement;
use super::sentence::{Caveat, Effect, Sentence};
use super::steps::about_step;
use crate::history::History;
use crate::search::Turn;
use crate::teach::Mistake;
use crate::testing::*;
use crate::{Game, Options};

fn at_cut(history: &dyn History, number: u64) -> Vec<Sentence> {
    about_step(history, history.pruning_step(number).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_cut_of_a_right_search_gives_its_reason(
        source in prop_oneof![any_maze(), any_tree(&["(", "(", "min(", "chance("])],
        cutoff in any_cutoff(),
        order in any_order(),
    ) {
        let history = main_history(&Game::lenient(&source, Options { plies: Some(5), cutoff, order, ..Options::default() }).unwrap());
        for number in 1..=history.stats().prunings {
            let has_reason = matches!(at_cut(&*history, number).last(), Some(Sentence::Cuts { reason: Some(_), .. }));
            prop_assert!(has_reason);
        }
    }
}

#[test]
fn a_cut_is_deep_when_its_bound_is_from_above_the_parent() {
    let is_deep = |source| match at_cut(&*history(source, "{}"), 1).remove(0) {
        Sentence::Cuts { reason, .. } => reason.unwrap().deep,
        other => panic!("{other:?}"),
    };
    assert_eq!([is_deep(TEXTBOOK), is_deep("[[6, 8], [[[4, 9], 7], 9]]")], [false, true]);
}

#[test]
fn a_move_is_named_by_its_game() {
    let chosen = |source| {
        let history = history(source, "{}");
        match about_step(&*history, history.last_step()).unwrap().remove(0) {
            Sentence::Decides { via, .. } => (via.name, via.number),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(chosen("tictactoe XO./XO./..."), (Some("7".into()), 3));
    assert_eq!(chosen("[1, ('b', 2)]"), (Some("b".into()), 2));
    assert_eq!(chosen("[1, 2]"), (None, 2));
}

#[test]
fn a_mistaken_search_claims_only_what_its_leaves_prove() {
    // β = 3 leaks out of the first MIN node, and cuts a MAX node none of whose ancestors has it.
    let leaking = mistaken(&game("[[3], [[4, 9], 8]]", "{}"), Mistake::SharedWindow);
    let steps = (0..=leaking.last_step()).flat_map(|step| about_step(&*leaking, step).unwrap());
    let reasons: Vec<bool> = steps
        .filter_map(|sentence| if let Sentence::Cuts { reason, .. } = sentence { Some(reason.is_some()) } else { None })
        .collect();
    assert!(!reasons.is_empty() && !reasons.contains(&true));

    let overwriting = mistaken(&game("[[2, 8]]", r#"{"agent": "expectimax"}"#), Mistake::ExpectimaxLastChild);
    let [Sentence::Takes { effect, .. }, Sentence::Takes { caveat, .. }] =
        [5, 6].map(|step| about_step(&*overwriting, step).unwrap().remove(0))
    else {
        panic!()
    };
    assert_eq!(effect, Effect::EndsOn { value: "8".into() });
    assert_eq!(caveat, Some(Caveat { known: "5".into(), misread: false }));
}

fn story(history: &dyn History) -> Vec<Sentence> {
    (0..=history.last_step()).flat_map(|step| about_step(history, step).unwrap()).collect()
}

#[test]
fn a_mistake_with_no_effect_changes_no_sentence() {
    let harmless = mistaken(&game(TEXTBOOK, "{}"), Mistake::LastBestMoveOnTies);
    assert_eq!(story(&*harmless), story(&*history(TEXTBOOK, "{}")));
}

#[test]
fn a_wrongly_chosen_move_is_told_with_its_true_value() {
    let last_of_equals = mistaken(&game(TEXTBOOK, r#"{"cutoff": "fail-hard"}"#), Mistake::LastBestMoveOnTies);
    let Some(Sentence::DecidesUnproven { value, caveat, .. }) = story(&*last_of_equals).pop() else { panic!() };
    assert_eq!((&*value, caveat), ("3", Some(Caveat { known: "2".into(), misread: false })));
}

#[test]
fn a_search_to_the_wrong_depth_says_nothing_of_true_values() {
    let too_deep = mistaken(&game("[[1, 2], [3, 4]]", r#"{"plies": 2}"#), Mistake::DepthTooGreat);
    assert!(matches!(story(&*too_deep).pop(), Some(Sentence::DecidesUnproven { .. })));
}

#[test]
fn a_tie_is_not_blamed_where_there_is_no_test() {
    let tied = game("[[5], [5, 7]]", "{}");
    let blames_a_tie = |history| story(history).iter().any(|sentence| matches!(sentence, Sentence::TieGoesOn { .. }));
    let [tested, untested] = [Mistake::LastBestMoveOnTies, Mistake::NeverPrunes].map(|made| mistaken(&tied, made));
    assert_eq!([blames_a_tie(&*tested), blames_a_tie(&*untested)], [true, false]);
}

#[test]
fn a_leaked_bound_is_not_put_down_to_the_child() {
    // β = 3 leaks out of the inner MIN node before the outer one takes 5.
    let leaking = mistaken(&game("[[[[3], 5]]]", "{}"), Mistake::SharedWindow);
    let effect = story(&*leaking).into_iter().find_map(|sentence| match sentence {
        Sentence::Takes { value, effect, .. } if value == "5" => Some(effect),
        _ => None,
    });
    assert_eq!(effect, Some(Effect::Improves { turn: Turn::Min, bound: None }));
}

#[test]
fn an_eager_cut_is_said_to_come_too_late() {
    let eager = mistaken(&game(TEXTBOOK, "{}"), Mistake::EagerSuccessors);
    assert_eq!(at_cut(&*eager, 1).last(), Some(&Sentence::CutTooLate));
    assert_eq!(at_cut(&*history(TEXTBOOK, "{}"), 1).len(), 1);
}

#[test]
fn the_listing_lights_the_test_of_each_convention() {
    for (cutoff, test, value) in [
        ("strict", "v < α", "v"),
        ("inclusive", "v ≤ α", "v"),
        ("update-first", "α ≥ β", "v"),
        ("fail-hard", "v ≤ α", "clamp(v)"),
    ] {
        let history = history(TEXTBOOK, &format!(r#"{{"cutoff": "{cutoff}"}}"#));
        let lines = pseudocode(&*history, history.pruning_step(1).unwrap()).unwrap();
        let last_lit = lines.into_iter().rfind(|line| line.lit).unwrap();
        assert_eq!(last_lit.statement, Statement::ReturnIf { test: test.into(), value: value.into() });
    }
}

#[test]
fn a_step_lights_the_lines_of_the_caller_and_of_the_called() {
    let history = history(TEXTBOOK, "{}");
    let lit_at = |step| {
        let mut function = String::new();
        let mut lit = Vec::new();
        for line in pseudocode(&*history, step).unwrap() {
            match line.statement {
                Statement::Header { signature } => function = signature[..3].into(),
                _ if !line.lit => {}
                Statement::Assign { formula } => lit.push(format!("{function}: {formula}")),
                Statement::ReturnIf { test, .. } => lit.push(format!("{function}: if {test}")),
                Statement::Return { .. } | Statement::ReturnAtLeaf { .. } => {
                    lit.push(format!("{function}: return {}", line.live))
                }
                other => panic!("{other:?}"),
            }
        }
        lit
    };
    assert_eq!(lit_at(1), ["max: x ← value(c, α, β)", "min: v ← ∞"]);
    assert_eq!(lit_at(2), ["val: return 3", "min: x ← value(c, α, β)"]);
    assert_eq!(lit_at(8), ["max: v ← max(v, x)", "max: α ← max(α, v)", "min: return 3"]);
    assert_eq!(lit_at(12), ["max: v ← max(v, x)", "min: if v < α"]);
    assert_eq!(lit_at(history.last_step()), ["max: return 3"]);
}

#[test]
fn the_line_for_a_leaf_gives_what_is_handed_back() {
    let clamping = history("[[3, 5], [2, 9]]", r#"{"cutoff": "fail-hard"}"#);
    assert_eq!(pseudocode(&*clamping, 8).unwrap()[1].live, "3");
}
