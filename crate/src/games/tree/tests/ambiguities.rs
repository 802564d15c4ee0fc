//! Texts that get a choice and no answer.

use super::{check_readings, check_rows, code_of, rewritten};
use crate::games::tree::reader;

/// A text, the code of its refusal, and the text of each reading.
const CHOICES: &[(&str, &str, &[&str])] = &[
    (
        "[[(10,1),(8,3)],[(2,4),(15,9)]]",
        "ambiguousTree",
        &["[[[10,1],[8,3]],[[2,4],[15,9]]]", "players=2 [[(10,1),(8,3)],[(2,4),(15,9)]]"],
    ),
    (
        "# mine\nt = [(1,2),（3,4）]",
        "ambiguousTree",
        &["# mine\nt = [[1,2],[3,4]]", "# mine\nplayers=2 t = [(1,2),（3,4）]"],
    ),
    (
        "[0 [0 [3] [5]] [0 [2] [9]]]",
        "ambiguousTree",
        &["[children=[0 [0 [3] [5]] [0 [2] [9]]]]", "[static=0 [static=0 3 5] [static=0 2 9]]"],
    ),
    ("[1[3][5]]", "ambiguousTree", &["[children=[1[3][5]]]", "[static=1 3 5]"]),
    ("('A', 4, ('B', 3), 2)", "ambiguousTree", &["('A', children=[4, ('B', 3), 2])", "('A', static=4, ('B', 3), 2)"]),
    ("['A', 3, ['B', 1, 2]]", "ambiguousTree", &["['A', children=[3, ['B', 1, 2]]]", "['A', static=3, ['B', 1, 2]]"]),
    ("('MIN', 0, [3, 5])", "ambiguousTree", &["('MIN', children=[0, [3, 5]])", "('MIN', static=0, children=[3, 5])"]),
    (
        "(0 (0 3 5) (0 2 9))",
        "ambiguousTree",
        &["(children=[0 (0 3 5) (0 2 9)])", "(static=0 (static=0 3 5) (static=0 2 9))"],
    ),
    (
        "[[3, 12], [X, 4], [Y, 1]]",
        "ambiguousTree",
        &[r#"[[3, 12], ["X", 4], ["Y", 1]]"#, "[[3, 12], [?X, 4], [?Y, 1]]"],
    ),
    ("[x, 4, 6]", "ambiguousTree", &[r#"["x", 4, 6]"#, "[?x, 4, 6]"]),
    ("['A', [x, 4], [3, 5]]", "ambiguousTree", &[r#"['A', ["x", 4], [3, 5]]"#, "['A', [?x, 4], [3, 5]]"]),
    ("max(E(1, 9), 4)", "ambiguousTree", &["max((name=E, 1, 9), 4)", "max(chance(1, 9), 4)"]),
    (
        "[['Safe', 3, 8], ['Random', 1, 9]]",
        "ambiguousTree",
        &[r#"[['Safe', 3, 8], [name="Random", 1, 9]]"#, r#"[['Safe', 3, 8], [type="Random", 1, 9]]"#],
    ),
    (
        "['A', ['min', 3, 8], ['avg', 1, 9]]",
        "ambiguousTree",
        &[r#"['A', ['min', 3, 8], [type="avg", 1, 9]]"#, r#"['A', ['min', 3, 8], [name="avg", 1, 9]]"#],
    ),
    ("chance(8 (0.9), 2 (0.1))", "ambiguousTree", &["chance(children=[8 (0.9), 2 (0.1)])", "chance(0.9: 8, 0.1: 2)"]),
    ("chance((0.9) 8, (0.1) 2)", "ambiguousTree", &["chance(children=[(0.9) 8, (0.1) 2])", "chance(0.9: 8, 0.1: 2)"]),
    ("chance(0.5, 8, 0.5, 4)", "ambiguousTree", &["chance(children=[0.5, 8, 0.5, 4])", "chance(0.5: 8, 0.5: 4)"]),
    (
        "chance([8, 4], [1/4, 3/4])",
        "ambiguousTree",
        &["chance(children=[[8, 4], [1/4, 3/4]])", "chance([1/4: 8, 3/4: 4])"],
    ),
    (
        "[3, [(0.5, 8), (0.5, 4)]]",
        "ambiguousTree",
        &["[3, [children=[(0.5, 8), (0.5, 4)]]]", "[3, [type=chance, (0.5, 8), (0.5, 4)]]"],
    ),
    ("chance([0.5, 8, 0.5, 4])", "ambiguousTree", &["chance(children=[0.5, 8, 0.5, 4])", "chance([0.5: 8, 0.5: 4])"]),
    ("3,5\t2,5", "ambiguousNumber", &["[3.5\t2.5]", "[3, 5\t2, 5]"]),
    ("[3,5, 2,5]", "ambiguousNumber", &["[3.5, 2.5]", "[3, 5, 2, 5]"]),
    ("[[3,5 2,5], [1,5]]", "ambiguousNumber", &["[[3.5 2.5], [1.5]]", "[[3, 5 2, 5], [1, 5]]"]),
    ("b=2 3,5\n2,5", "ambiguousNumber", &["b=2 3.5\n2.5", "b=2 3, 5\n2, 5"]),
    ("A: 1,5 2,5", "ambiguousNumber", &["A: 1.5 2.5", "A: 1, 5 2, 5"]),
    ("[3,5; 2,5]", "ambiguousNumber", &["[3.5, 2.5]"]),
    ("[1,000, 2]", "ambiguousNumber", &["[1000, 2]", "[1.000, 2]", "[1, 000, 2]"]),
    ("[1 000, 2]", "ambiguousNumber", &["[1000, 2]", "[1, 000, 2]"]),
    ("[1, x -1]", "ambiguousFormula", &["[1, x, -1]", "[1, x - 1]"]),
    ("[[None,8],[5,6]]", "notALeaf", &[r#"[["None",8],[5,6]]"#, "[[?,8],[5,6]]"]),
    ("chance((0.3, 8), (0.6, 4))", "badProbabilities", &["chance(children=[(0.3, 8), (0.6, 4)])"]),
    ("board = [[1, 0, 1], [-1, -1, 0], [0, 0, 0]]", "boardAsTree", &["tree = [[1, 0, 1], [-1, -1, 0], [0, 0, 0]]"]),
];

#[test]
fn an_ambiguous_text_is_refused_with_each_way_to_write_it() {
    check_rows(CHOICES, |&(text, code, sources)| {
        let Err(problem) = reader::read(text) else { return Some(format!("{text} was answered")) };
        let found: Vec<&str> = problem.readings().iter().map(|reading| &*reading.source).collect();
        (code_of(problem.cause()) != code || found != sources).then(|| format!("{text} gave {problem}"))
    });
}

#[test]
fn each_reading_is_another_tree_and_asks_no_more() {
    for (text, _, sources) in CHOICES {
        let trees: std::collections::HashSet<String> = sources.iter().map(|source| rewritten(source)).collect();
        assert_eq!(trees.len(), sources.len(), "{text}");
    }
}

#[test]
fn two_kinds_of_ambiguity_are_asked_about_in_turn() {
    let choose_last = |text: &str| reader::read(text).unwrap_err().readings().last().unwrap().source.clone();
    assert_eq!(choose_last(&choose_last("[[X, 4], chance(0.5, 8, 0.5, 4)]")), "[[?X, 4], chance(0.5: 8, 0.5: 4)]");
}

#[test]
fn a_text_with_one_possible_reading_is_answered() {
    check_readings(&[
        ("[[3,12, 8],[2,4,6]]", "[[3, 12, 8], [2, 4, 6]]", ""),
        ("[[3,5],[2,9]]", "[[3, 5], [2, 9]]", ""),
        ("[1.5,2 3]", "[1.5, 2, 3]", ""),
        ("b=2 4,7", "[4, 7]", ""),
        ("[(1, 2), (3, 4, 5)]", "[[1, 2], [3, 4, 5]]", ""),
        ("((1, 2), (3, 4))", "[[1, 2], [3, 4]]", ""),
        ("[min((1, 2), (3, 4))]", "[min([1, 2], [3, 4])]", ""),
        ("[3, [1, 2]]", "[3, [1, 2]]", ""),
        ("[[Node.1, 3], 4]", "[('Node.1', 3), 4]", ""),
        ("[[1, 0, 1], [-1, -1, 0], [0, 0, 0]]", "[[1, 0, 1], [-1, -1, 0], [0, 0, 0]]", ""),
        ("chance([0.2, 0.9], [0.4, 0.7])", "chance([children=[0.2, 0.9]], [children=[0.4, 0.7]])", ""),
    ]);
}

#[test]
fn the_message_shows_each_reading() {
    let message = "line 1, column 2: “(1,2)” could be read in two ways
  For subtrees, write:
    [[1,2],
     [3,4]]
  For each player's utility, write:
    players=2 [(1,2),
     (3,4)]";
    assert_eq!(reader::read("[(1,2),\n (3,4)]").unwrap_err().to_string(), message);
}

#[test]
fn unknowns_that_stand_where_names_would_get_a_note() {
    let texts = ["[[b 3 5] [c 2 9]]", "[[3, 5], [c, 2, 9]]", "[[a, b], [c, d]]", "[[?b 3 5] [?c 2 9]]"];
    assert_eq!(texts.map(super::notes), ["wordAsUnknown", "", "", ""]);
}
