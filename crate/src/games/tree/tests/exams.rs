//! Unknowns, bounds, players and static values.

use super::{check_readings, check_refusals};
use crate::games::tree::{Linear, reader};

fn unknown_leaves(text: &str) -> Vec<Linear> {
    let (tree, _) = reader::read(text).unwrap();
    tree.walk().filter_map(|(id, _)| tree[id].unknown_value.as_deref().cloned()).collect()
}

#[test]
fn a_word_is_an_unknown_where_it_can_be_no_name() {
    check_readings(&[
        ("max(min(6, 9), min(4, x, y))", "max(min(6, 9), min(4, ?x, ?y))", ""),
        ("[[3,12,8],[x,4,6]]", "[[3, 12, 8], [?x, 4, 6]]", ""),
        ("max(min(3,5), min(x,4))", "max(min(3, 5), min(?x, 4))", ""),
        ("max(min(a, b), min(c, d))", "max(min(?a, ?b), min(?c, ?d))", ""),
        ("max(a, min(b, 3, c))", "max(?a, min(?b, 3, ?c))", ""),
        ("min(x, 4)", "min(?x, 4)", ""),
        ("(max x (min y 4))", "max(?x, min(?y, 4))", ""),
        ("[?x, ?, ?x]", "[?x, ?, ?x]", ""),
        ("[A, [B, 3, x], [C, 4, 5]]", "['A', ['B', 3, ?x], ['C', 4, 5]]", ""),
        ("[[x+1, 4], [y-1, 2]]", "[[?x+1, 4], [?y-1, 2]]", ""),
        ("[A, [B, D, E], [C, F, G]]", "['A', ['B', ?D, ?E], ['C', ?F, ?G]]", "wordAsUnknown"),
        ("[3, foo]", "[3, ?foo]", "wordAsUnknown"),
        ("b=2 ? ? 3 ?x", "[[?, ?], [3, ?x]]", ""),
        ("[('D', ?x), ['？y', 1]]", "[('D', ?x), [?y, 1]]", ""),
        ("r: [s, t, ?]\ns=?x\nt=y", "['r', ('s', ?x), ('t', ?y), ?]", ""),
        ("r: [s, s]\ns=?", "['r', ('s', ?x), ('s', ?x)]", ""),
    ]);
}

#[test]
fn a_formula_is_one_linear_leaf() {
    for (typed, text, coefficient, constant) in [
        ("?x+1", "x+1", 1.0, 1.0),
        ("−x", "-x", -1.0, 0.0),
        ("2x", "2x", 2.0, 0.0),
        ("x/2", "x/2", 0.5, 0.0),
        ("x + 1", "x + 1", 1.0, 1.0),
        ("0.1 * ?x+ 0.2x", "0.1 * x+ 0.2x", 0.3, 0.0),
        ("2(x - 1)", "2(x - 1)", 2.0, -2.0),
        ("(1-x) / 4", "(1-x) / 4", -0.25, 0.25),
    ] {
        let expected =
            Linear { constant, terms: vec![("x".into(), coefficient)], text: text.into(), is_anonymous: false };
        assert_eq!(unknown_leaves(&format!("[3, {typed}, 4]")), [expected]);
    }
    check_refusals(&[
        ("[1, x*y]", "“x*y” is not a linear formula"),
        ("[1, 1/x]", "not a linear formula"),
        ("[1, x^2]", "not a linear formula"),
        ("[1, ?+1]", "not a linear formula"),
        ("[1, ?x -1]", "“?x -1” could be one leaf or two"),
        ("b=2 1 -x", "could be one leaf or two"),
        ("[1, 25%]", "“25%” is not a number"),
    ]);
}

#[test]
fn question_marks_are_named_from_left_to_right() {
    let names = |text: &str| unknown_leaves(text).into_iter().map(|leaf| leaf.text).collect::<Vec<_>>().join(" ");
    assert_eq!(names("[?, [?, ?]]"), "x y z");
    assert_eq!(names("b=2 ? ? 3 ?x"), "y z x");
    assert_eq!(names("[?, ?, ?, ?, ?b]"), "a c d e b");
    assert_eq!(names("q=?\np=[?, 1]\nr=[p, q, ?z]"), "x y z");
    assert!(names(&format!("[{}]", "? ".repeat(27))).ends_with("x26 x27"));
}

#[test]
fn probabilities_add_up_whatever_the_unknowns_are() {
    check_readings(&[
        ("chance(p: 8, 1-p: 2)", "chance(p: 8, 1-p: 2)", ""),
        ("chance(?p: 8, 1 - ?p: 2)", "chance(p: 8, 1 - p: 2)", ""),
        ("chance(p/2: 1, (1-p)/2: 2, 50%: 3)", "chance(p/2: 1, (1-p)/2: 2, 1/2: 3)", ""),
        ("chance(p: 1, q: 2, (1-p-q): 3)", "chance(p: 1, q: 2, (1-p-q): 3)", ""),
        ("chance((p, 8), (1-p, 2))", "chance(p: 8, 1-p: 2)", "pairsAsProbabilities"),
        ("{type: chance, children: [{p: 1, value: 8}]}", "chance(1: 8)", ""),
    ]);
    check_refusals(&[
        ("chance(p: 8, q: 2)", "adding up to 1"),
        ("chance(p: 8, 0.5: 2)", "adding up to 1"),
        ("chance(p: 8, 2)", "adding up to 1"),
        ("chance(p*p: 8, 1-p*p: 2)", "not a linear formula"),
        ("max(p: 8, 1-p: 2)", "“:” does not belong"),
    ]);
}

#[test]
fn settings_come_in_any_order() {
    check_readings(&[
        ("bounds=-2..2 [1, 2]", "bounds=-2..2 [1, 2]", ""),
        ("tree = [1, 2]\nbounds = [-2, 2.5]", "bounds=-2..2.5 [1, 2]", ""),
        ("bounds＝1/2 … 2; tree = b=2 1 2", "bounds=1/2..2 [1, 2]", ""),
        ("bounds=..10 '(1 2)", "bounds=..10 [1, 2]", ""),
        ("b=2 bounds=0.. 4 7 2 9", "bounds=0.. [[4, 7], [2, 9]]", ""),
        ("players=3 [[(1,6,6), [7,1,2]]]", "players=3 [[(1, 6, 6), (7, 1, 2)]]", ""),
        ("b=2\nplayers=2\n(1,2) (3,4)", "players=2 [(1, 2), (3, 4)]", ""),
        (
            "players=2 max(('A', (1, 2)), chance((0.5, 1), (0.5, 2)))",
            "players=2 max(('A', (1, 2)), chance((0.5, 1), (0.5, 2)))",
            "",
        ),
        ("players=2\nr: [s, (3, 4)]\ns=(1, 2)", "players=2 ['r', ('s', (1, 2)), (3, 4)]", ""),
        ("max(static=4, min(static=3, 3, 5), 2)", "max(static=4, min(static=3, 3, 5), 2)", ""),
        ("['A', 3, static=4]", "['A', static=4, 3]", ""),
    ]);
    check_refusals(&[
        ("bounds=0..5 [1, 7]", "column 17: 7 is outside the bounds"),
        ("bounds=0..5 [static=-1, 1]", "column 21: -1 is outside the bounds"),
        ("bounds=5..0 [1]", "column 8: write bounds from low to high"),
        ("bounds=inf.. [?x, inf]", "write bounds"),
        ("bounds=1..2..3 [1, 2]", "“..” does not belong"),
        ("bounds=5 [1]", "write bounds"),
        ("players=1 [(1)]", "column 9: the number of players"),
        ("players=2 [(1,2), (1,2,3)]", "column 19: with 2 players, each leaf is 2 numbers"),
        ("players=2 [(1,2), 3]", "column 19: with 2 players"),
        ("players=2 [min((1,2))]", "column 12: “min” does not go with players="),
        ("players=2 [(1,?x)]", "column 15: “?x” does not go"),
        ("players=2 [static=1, (1,2)]", "column 19: “1” does not go"),
        ("players=2 bounds=0..5 [(1,2)]", "column 11: “bounds” does not go"),
        ("players=2 players=3 [(1,2)]", "“players” is defined twice"),
        ("[statik=4, 1]", "“statik” is not a field"),
    ]);
}
