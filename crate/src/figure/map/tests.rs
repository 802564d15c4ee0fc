use proptest::prelude::*;

use super::depth_first::{frontier, is_needed, map};
use super::{COLUMNS, Fill};
use crate::history::StepKind;
use crate::testing::*;
use crate::{Game, Options};

#[test]
fn each_node_shares_its_width_among_its_children() {
    let map = map(&*history("[[3, 4], [2, 8, 9]]", "{}"), crate::history::END);
    let twelfths = |share: f64| (12.0 * share).round() as u32;
    let cells: Vec<_> =
        map.cells.iter().map(|cell| (cell.row, twelfths(cell.left), twelfths(cell.right), cell.fill)).collect();
    let expected = [
        (0, 0, 6, Fill::Max),
        (0, 6, 12, Fill::Max),
        (1, 0, 3, Fill::Other),
        (1, 3, 6, Fill::Other),
        (1, 6, 8, Fill::Other),
        (1, 8, 12, Fill::Pruned),
    ];
    assert_eq!((&cells[..], map.rows, map.searched), (&expected[..], 2, 5));
}

#[test]
fn only_a_wide_or_a_deep_tree_needs_one() {
    let needs = |leaves| is_needed(&*history(&format!("[{}]", "1 ".repeat(leaves)), "{}"));
    assert_eq!([needs(32), needs(33)], [false, true]);
    let needs_at = |json| is_needed(&*history("trapped", json));
    assert_eq!([needs_at(r#"{"depth": 1}"#), needs_at(r#"{"depth": 3}"#)], [false, true]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_fills_from_the_left_and_a_column_leads_to_its_leaf_or_its_cut(
        source in prop_oneof![any_maze(), any_tree(&["(", "min(", "chance("])],
        cutoff in any_cutoff(),
        order in any_order(),
    ) {
        let history = main_history(&Game::lenient(&source, Options { plies: Some(5), cutoff, order, ..Options::default() }).unwrap());
        let reached: Vec<f64> = (0..=history.last_step()).map(|step| frontier(&*history, step).reached).collect();
        prop_assert!(reached.is_sorted() && reached[0] == 0.0 && reached[reached.len() - 1] == 1.0);

        let map = map(&*history, crate::history::END);
        for (column, &step) in map.steps.iter().enumerate().step_by(37) {
            let x = (column as f64 + 0.5) / COLUMNS as f64;
            let is_pruned = map.cells.iter().any(|cell| cell.fill == Fill::Pruned && cell.left < x && x < cell.right);
            let kind = history.seek(step).unwrap().kind;
            prop_assert_eq!(kind, if is_pruned { StepKind::Cut } else { StepKind::Leaf });
            // A cut fills its grey in at once; a leaf is filled in when it returns.
            let filled_at = step as usize + usize::from(!is_pruned);
            prop_assert!(reached[filled_at - 1] <= x && x <= reached[filled_at]);
        }
    }
}
