use proptest::prelude::*;

use super::outline::Keep;
use super::{Outline, Status, StepKind, Trace};
use crate::scene::Part;
use crate::testing::*;
use crate::{Agent, Game, Options};

fn kept(trace: &Trace, keep: Keep) -> Trace {
    let outline = trace.subject().record(&[], trace.job(), keep, None).unwrap();
    Trace::from_outline(trace.subject().clone(), Vec::new(), *trace.job(), outline)
}

fn traced(source: &str, options: Options) -> Trace {
    Game::new(source, options).unwrap().trace(&Part::Main, None).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn replay_equals_a_full_recording_at_every_step(
        source in prop_oneof![any_maze(), any_tree(&["(", "min(", "chance("])],
        agent in prop::sample::select(&[Agent::Alphabeta, Agent::Alphabeta, Agent::Expectimax]),
        cutoff in any_cutoff(),
        order in any_order(),
    ) {
        let outline = traced(&source, Options { agent: Some(agent), plies: Some(5), cutoff, order, ..Options::default() });
        let full = kept(&outline, Keep::Everything);
        for step in 0..=full.last_step() {
            prop_assert_eq!(outline.seek(step), full.seek(step));
        }
    }

    #[test]
    fn each_label_holds_the_true_value(tree in any_tree(&["(", "(", "min(", "chance("]), cutoff in any_cutoff(), order in any_order()) {
        let pruned = traced(&tree, Options { cutoff, order, ..Options::default() });
        let whole = traced(&tree, Options { agent: Some(Agent::Minimax), ..Options::default() });
        for visit in whole.visits() {
            for step in 0..=pruned.last_step() {
                let known = pruned.node(&visit.path, step).unwrap().known;
                prop_assert!(known.low <= visit.record.value && visit.record.value <= known.high);
            }
        }
    }

    #[test]
    fn every_cut_has_a_reason_that_holds(maze in any_maze(), cutoff in any_cutoff(), order in any_order()) {
        let trace = traced(&maze, Options { plies: Some(5), cutoff, order, ..Options::default() });
        let cuts = (0..=trace.last_step()).filter_map(|step| trace.seek(step).unwrap().cut);
        let prunings: Vec<_> = cuts.filter(|cut| cut.skipped > 0).collect();
        prop_assert_eq!(prunings.len() as u64, trace.tally().prunings);
        for (cut, number) in prunings.into_iter().zip(1..) {
            prop_assert_eq!(trace.pruning_step(number), Some(cut.step));
            let source = cut.source.unwrap();
            prop_assert!(cut.at.path.starts_with(&source.owner.path) && source.owner.turn != cut.at.turn);
            prop_assert_eq!(trace.evaluate(&source.leaf.path), Some(cut.bound));
        }
    }
}

#[test]
fn a_large_search_keeps_little_and_replays_the_rest() {
    let outline = trace("garden", r#"{"plies": 17}"#);
    let full = kept(&outline, Keep::Everything);
    let size = |trace: &Trace| trace.outline().bytes().len();
    assert!(size(&kept(&outline, Keep::RootsChildren)) < size(&outline) && 100 * size(&outline) < size(&full));
    let outline = Outline::from_bytes(outline.outline().bytes()).unwrap();
    let resumed = Trace::from_outline(full.subject().clone(), Vec::new(), *full.job(), outline);
    for step in (0..=full.last_step()).step_by(full.last_step() as usize / 200) {
        assert_eq!(resumed.seek(step), full.seek(step));
    }
}

#[test]
fn the_textbook_cut_is_explained() {
    let trace = trace(TEXTBOOK, "{}");
    let cut = trace.why_pruned(&[1, 2]).unwrap().unwrap();
    let source = cut.source.unwrap();
    assert_eq!((cut.value, cut.comparison, cut.bound, cut.skipped, &*cut.at.label), (2.0, '<', 3.0, 2, "≤2"));
    assert_eq!((source.owner.path, source.leaf.path), (vec![], vec![0, 0]));
    let status = |step| trace.node(&[1, 2], step).unwrap().status;
    assert_eq!((status(cut.step - 1), status(cut.step)), (Status::Unvisited, Status::Pruned));
}

#[test]
fn a_cutoff_that_skips_nothing_is_no_pruning() {
    let trace = trace(TEXTBOOK, "{}");
    let last_leaf = trace.seek(trace.visit(&[2, 2]).unwrap().last_step()).unwrap();
    assert_eq!((last_leaf.kind, last_leaf.cuts, &*last_leaf.node().label), (StepKind::Cut, 1, "2"));
}

#[test]
fn fail_hard_can_return_a_value_outside_what_is_known() {
    let node = trace(TEXTBOOK, r#"{"cutoff": "fail-hard"}"#).node(&[1], u64::MAX).unwrap();
    assert_eq!((node.returned, &*node.label), (Some(3.0), "≤2"));
}
