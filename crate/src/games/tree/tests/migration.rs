//! Trees that were stored in scenes of version 1.

use super::{check_rows, rewritten};
use crate::games::tree::reader;
use crate::scene::saved::Scene;

fn scene(version: u32, text: &str) -> Scene {
    Scene::read(&serde_json::json!({"version": version, "source": text, "drafts": {"tree": text}}).to_string()).unwrap()
}

/// A text that now means something else or nothing, and the tree that release 2 made of it.
const CHANGED: &[(&str, &str)] = &[
    ("[[3,12,8],[x,4,6]]", "[[3, 12, 8], ['x', 4, 6]]"),
    ("max(min(3,5), min(x,4))", "max(min(3, 5), min('x', 4))"),
    ("(max (min y 4))", "max(min('y', 4))"),
    ("(avg (B 3 5) (C 2 9))", "[name='avg', ['B', 3, 5], ['C', 2, 9]]"),
    ("(A, 7, [B, 7, 7])", "[name='A', 7, ['B', 7, 7]]"),
    ("min(x, 4)", "min('x', 4)"),
    ("[[x, 4], [3, Y]]", "[('x', 4), [3, ?Y]]"),
    ("[[x, 4], [3, ?y]]", "[('x', 4), [3, ?y]]"),
    ("[[A, B], [C, D]]", "[[?A, ?B], [?C, ?D]]"),
    ("[a, [b, 3], [4, y]]", "[?a, [?b, 3], [4, ?y]]"),
    ("[A, [x, 3], [4, y]]", "['A', [?x, 3], [4, ?y]]"),
    ("max(min(B, 3, 5), min(C, 2, 9))", "max(min('B', 3, 5), min('C', 2, 9))"),
    ("[[None,8],[5,6]]", "[('None', 8), [5, 6]]"),
    ("[(x -1), (y -2)]", "[('x', -1), ('y', -2)]"),
    ("[[(10,1),(8,3)],[(2,4),(15,9)]]", "[[[10, 1], [8, 3]], [[2, 4], [15, 9]]]"),
    ("[0 [0 [3] [5]] [0 [2] [9]]]", "[children=[0, [0, [3], [5]], [0, [2], [9]]]]"),
    ("('A', 4, ('B', 3), 2)", "['A', children=[4, ('B', 3), 2]]"),
    ("['A', 3, ['B', 1, 2]]", "[name='A', 3, ['B', 1, 2]]"),
    ("[['Safe', 3, 8], ['Random', 1, 9]]", "[['Safe', 3, 8], [name='Random', 1, 9]]"),
    ("['A', ['min', 3, 8], ['avg', 1, 9]]", "['A', min(3, 8), chance(1, 9)]"),
    ("max(E(1, 9), 4)", "max(['E', 1, 9], 4)"),
    ("chance(0.5, 8, 0.5, 4)", "chance(children=[0.5, 8, 0.5, 4])"),
    ("chance((0.3, 8), (0.6, 4))", "chance([children=[0.3, 8]], [children=[0.6, 4]])"),
    ("board = [[1, 0, 1], [-1, -1, 0], [0, 0, 0]]", "[[1, 0, 1], [-1, -1, 0], [0, 0, 0]]"),
    ("[{id: 1, parent: null, value: 3}]", "[(name='1', 3)]"),
    ("```\r\n[[x, 4], # mine\r\n [(1, 2)]]\r\n```", "[('x', 4), [[1, 2]]]"),
];

#[test]
fn a_stored_tree_keeps_the_reading_that_it_had() {
    check_rows(CHANGED, |&(text, tree)| {
        let Scene { source, drafts, version, .. } = scene(1, text);
        assert_eq!((version, drafts.tree.as_ref()), (2, Some(&source)));
        let found = reader::read(&source).map(|_| rewritten(&source));
        (source == text || found != Ok(tree.into())).then(|| format!("{text} became {source}: {found:?}"))
    });
}

#[test]
fn a_text_is_migrated_once_and_only_from_version_1() {
    for (text, _) in CHANGED {
        assert_eq!(scene(2, text).source, *text);
        let migrated = scene(1, text);
        assert_eq!(Scene::read(&serde_json::to_string(&migrated).unwrap()), Ok(migrated));
    }
}

#[test]
fn a_text_that_means_the_same_or_never_read_is_left_as_typed() {
    for text in [
        "[[3, 12], [?x, 4]] # mine",
        "(A (B 3 5) (C 2 9))",
        "max(min(a, b), min(c, d))",
        "('top', 7, ('p', 1, ('q', 3)), ('s', 2))",
        "chance((p, 8), (1-p, 2))",
        "r: [p, 3]\np=4",
        "[3,5, 2,5]",
        "[[x, 4], [",
        "nim 3 4 5",
        "%%%%%\n%P.G%%%\n%%%%%",
    ] {
        assert_eq!(scene(1, text).source, text);
    }
}

#[test]
fn a_stored_maze_keeps_its_long_row_cut() {
    assert_eq!(scene(1, "%%%%%\n%P.G%.G\n%%%%%").source, "%%%%%\n%P.G%\n%%%%%\n");
}

#[test]
fn the_frozen_scene_of_version_2_has_an_unknown_and_an_ambiguous_draft() {
    let scene = Scene::read(include_str!("../../../../tests/scenes/version-2.json")).unwrap();
    assert_eq!(rewritten(&scene.source), "max(min(3, 5), min(?x, 4))");
    assert_eq!(reader::read(&scene.drafts.tree.unwrap()).unwrap_err().readings().len(), 2);
}
