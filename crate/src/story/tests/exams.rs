use proptest::prelude::*;

use super::{about_step, pseudocode};
use crate::games::tree::read_number;
use crate::history::{END, History};
use crate::story::sentence::{Effect, Sentence};
use crate::testing::*;
use crate::{Game, Options};

fn cuts(history: &dyn History) -> impl Iterator<Item = Sentence> {
    let sentences = (0..=history.last_step()).flat_map(|step| about_step(history, step).unwrap());
    sentences.filter(|sentence| matches!(sentence, Sentence::Cuts { .. }))
}

fn value(text: &str) -> f64 {
    read_number(text.trim_matches(['≈', '(', ')'])).unwrap()
}

/// Whether a test such as `2 < α = 3` or `α = 3 ≥ β = 2` is true as it is printed.
fn holds_as_printed(test: &str) -> bool {
    let words: Vec<&str> = test.split(' ').filter(|word| !["α", "β", "="].contains(word)).collect();
    let (left, right) = (value(words[0]), value(words[2]));
    match words[1] {
        "<" => left < right,
        "≤" => left <= right,
        ">" => left > right,
        _ => left >= right,
    }
}

#[test]
fn a_cut_under_chance_shows_its_sum() {
    let history = history("bounds=-2..2 max(1.5, chance(0.5: min(0, 2), 0.5: -1))", "{}");
    let told = cuts(&*history).map(|cut| {
        let Sentence::Cuts { averages, reason, test, .. } = cut else { unreachable!() };
        let [average] = &averages[..] else { panic!("{averages:?}") };
        format!("{:?} {} = {} {} {test}", average.rest_worth, average.sum, average.total, reason.unwrap().bound)
    });
    let sum = r#"Some("2") 0.5 × 0 + 0.5 × 2 = 1 1.5"#;
    assert_eq!(Vec::from_iter(told), [format!("{sum} 0 < α = 1"), format!("{sum} 1 < α = 1.5")]);
}

#[test]
fn floats_that_differ_by_noise_are_not_printed_alike() {
    let typed = game("[[0.30000000000000004], [0.3, 9]]", "{}").test_pair().unwrap().test;
    let Some(Sentence::Cuts { test, .. }) = cuts(&*history(&typed, "{}")).next() else { panic!() };
    assert_eq!(test, "0.3 < α = 0.30000000000000004");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_cut_with_bounds_has_a_reason_that_adds_up(
        tree in any_tree(&["max(", "min(", "chance(", "chance("]),
        first in -4..5i32,
        bounds in prop::sample::select(&["-4..4", "-4..", "..4"]),
        root in prop::sample::select(&["max", "min"]),
        (cutoff, order) in (any_cutoff(), any_order()),
    ) {
        let source = format!("bounds={bounds} {root}({first}, {tree}, {first})");
        let history = main_history(&Game::lenient(&source, Options { cutoff, order, ..Options::default() }).unwrap());
        for cut in cuts(&*history) {
            let Sentence::Cuts { value: own, averages, reason, test, kind, is_extreme, .. } = cut else { unreachable!() };
            prop_assert!(holds_as_printed(&test), "{}", test);
            for average in &averages {
                let sum: f64 = average.sum.split(" + ").map(|term| term.split(" × ").map(value).product::<f64>()).sum();
                prop_assert!((sum - value(&average.total)).abs() < 1e-9, "{:?}", average);
            }
            prop_assert_eq!(reason.is_none(), is_extreme, "{}: {}", source, test);
            if let Some(reason) = reason {
                let limit = value(averages.last().map_or(&own, |average| &average.total));
                let is_no_better = if kind == 'α' { limit <= value(&reason.bound) } else { limit >= value(&reason.bound) };
                prop_assert!(is_no_better, "{}: {}", source, test);
            }
        }
        for step in 0..=history.last_step() {
            prop_assert!(pseudocode(&*history, step).unwrap().iter().any(|line| line.lit));
        }
    }
}

#[test]
fn a_player_goes_by_their_own_number_and_nothing_is_pruned() {
    let history = history("players=2 [[(1, 2), (9, 2), (0, 5)], (3, 0)]", "{}");
    let effects = (0..history.last_step())
        .flat_map(|step| about_step(&*history, step).unwrap())
        .filter_map(|sentence| if let Sentence::Takes { effect, .. } = sentence { Some(effect) } else { None });
    let prefers = |own: &str| Effect::Prefers { own: own.into() };
    let tie = Effect::Declines { own: "2".into(), kept: "2".into(), value: "(1, 2)".into() };
    assert_eq!(Vec::from_iter(effects), [prefers("2"), tie, prefers("5"), prefers("0"), prefers("3")]);
    let verdict = about_step(&*history, history.last_step()).unwrap();
    assert!(matches!(&verdict[..], [Sentence::Decides { value, .. }, Sentence::CannotPrune] if value == "(3, 0)"));
    assert_eq!(history.end_of_variation(&[0], END), [0, 2]);
}
