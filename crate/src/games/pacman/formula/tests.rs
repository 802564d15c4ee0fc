use proptest::prelude::*;
use strum::VariantNames;

use super::{Evaluator, Feature, FeatureMeter, Formula, value};
use crate::games::pacman::distances::tests::{any_roomy_maze, start, wander};
use crate::limits;
use crate::problem::Limited;
use crate::search::Evaluation;
use crate::testing::{game, seeded};

/// The food is 2 cells away as the crow flies and 10 on foot.
const MAZE: &str = "%%%%%%%\n%P%. G%\n%o%%% %\n%     %\n%%%%%%%";

fn value_after(moves: &str, formula: &str) -> f64 {
    let mut game = game(MAZE, &serde_json::json!({"eval": formula}).to_string());
    game.play(moves).unwrap();
    game.break_down(&[]).unwrap().total
}

#[test]
fn operators_and_functions() {
    for (formula, expected) in [
        ("1 + 2 * 3 - 8 / 4 / 2", 6.0),
        ("-(2 − 5) × 1e1", 30.0),
        ("1 < 2 <= 2", 1.0),
        ("3 > 2 > 2", 0.0),
        ("1 == 2 or 1 != 2 and 1", 1.0),
        ("if(0, 0 / 0, 7) # the other branch is never worked out", 7.0),
        ("min(4, 2, 3) + max(1, abs(-5)) + floor(-0.5)", 6.0),
    ] {
        assert_eq!(value_after("", formula), expected, "{formula}");
    }
}

#[test]
fn every_feature_is_measured() {
    let inf = f64::INFINITY;
    let at_the_start = [0.0, 1.0, 1.0, 10.0, 1.0, 8.0, inf, 8.0, 2.0, 1.0, 4.0, inf, 4.0, 0.0, 0.0, 0.0];
    let after_the_capsule = [-1.0, 1.0, 0.0, 9.0, inf, inf, 6.5, 6.5, 3.0, inf, inf, 4.5, 4.5, 39.0, 0.0, 0.0];
    for (moves, expected) in [("", at_the_start), ("South South", after_the_capsule)] {
        assert_eq!(Feature::VARIANTS.iter().map(|name| value_after(moves, name)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_terms_add_up() {
    let shown = game(MAZE, r#"{"eval": "5 + 10 / food_distance - 2 * (food_left + 1)"}"#).break_down(&[]).unwrap();
    let terms = [("5", 5.0), ("+ 10 / food_distance", 1.0), ("- 2 * (food_left + 1)", -4.0)];
    assert_eq!((shown.terms, shown.total), (terms.map(|(text, value)| (text.into(), value)).into(), 2.0));
    assert_eq!(shown.features, [(Feature::FoodDistance, 10.0), (Feature::FoodLeft, 1.0)]);
}

#[test]
fn the_heat_map_moves_pacman_to_each_cell() {
    let heat = game("%%%%%\n%P..G", r#"{"eval": "score + food_distance"}"#).heat_map(&[]).unwrap();
    assert!(heat[..6].iter().all(|wall| wall.is_nan()));
    assert_eq!(heat[6..], [0.0, 10.0, 10.0, -500.0]);
}

#[test]
fn a_typo_is_pointed_at() {
    let message = |text| Formula::compile(text).unwrap_err().to_string();
    assert_eq!(
        message("score +\n food_distnace"),
        "line 2, column 2: “food_distnace” is not known; did you mean “food_distance”?"
    );
    assert_eq!(message("if(1, 2)"), "line 1, column 1: “if” is written if(condition, then, otherwise)");
    assert_eq!(message("2 * (score"), "line 1, column 5: this “(” is never closed");
    assert_eq!(message("score 2"), "line 1, column 7: “2” does not belong here");
}

#[test]
fn nesting_is_limited_but_a_long_sum_is_not_nesting() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(value_after("", &nested(limits::FORMULA_DEPTH)), 1.0);
    assert_eq!(
        Formula::compile(&nested(limits::FORMULA_DEPTH + 1)).unwrap_err().cause(),
        &Limited::FormulaDepth.exceeded().into()
    );
    assert_eq!(value_after("", &"+1".repeat(5_000)), 5_000.0);
    assert_eq!(Formula::compile(&"+1".repeat(5_001)).unwrap_err().cause(), &Limited::FormulaLength.exceeded().into());
}

#[test]
fn a_formula_that_rates_a_win_below_waiting_is_found_out() {
    let spurned = |formula| game("plaza", &serde_json::json!({"eval": formula}).to_string()).spurned_win().unwrap();
    assert_eq!(spurned("score - food_distance"), Some((f64::NEG_INFINITY, -2.0)));
    assert_eq!(spurned("score + 600 * food_left"), Some((509.0, 599.0)));
    for sound in ["score", "reflex", "better", "score - if(won, 0, food_distance)", "0"] {
        assert_eq!(spurned(sound), None, "{sound}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_remembered_value_is_the_one_worked_out_afresh(maze in any_roomy_maze(), choices: [u8; 200]) {
        let weighted = Feature::VARIANTS.iter().zip(1..).map(|(name, weight)| format!("1 / ({name} + 0.{weight}1)"));
        let all = weighted.collect::<Vec<_>>().join(" + ");
        let formulas = Feature::VARIANTS.iter().copied().chain(["better", "reflex", "0 * scared_distance", &all]);
        let mut evaluators: Vec<_> = formulas.map(|text| Evaluator::new(Formula::compile(text).unwrap())).collect();
        let mut meter = FeatureMeter::default();
        wander(&mut start(&maze), &choices, |game| {
            for evaluator in &mut evaluators {
                let afresh = value(&evaluator.formula.root, game, &mut meter);
                assert_eq!(evaluator.evaluate(game).to_bits(), afresh.to_bits(), "{}", evaluator.formula.text);
            }
        });
    }
}
