//! Trees as courses and students write them.

use super::{check_readings, check_refusals, notes, rewritten};
use crate::formats::kind::kind_of;
use crate::games::tree::{PROFILE, reader};
use crate::testing::game;

#[test]
fn each_form_has_its_value_and_its_notes() {
    for (text, value, noted) in [
        ("(max (min 3 5) (min 2 9))", 3.0, ""),
        ("[MAX [MIN 3 5] [MIN 2 9]]", 3.0, ""),
        ("max(min([3,5]), min([2,9]))", 3.0, "listAsChildren"),
        ("['MIN', ['MAX', 3, 5], ['MAX', 2, 9]]", 5.0, ""),
        ("('min', [('max', [3, 5]), ('max', [2, 9])])", 5.0, "listAsChildren"),
        ("['max', ['chance', 1, 19], ['chance', 6, 8]]", 10.0, ""),
        ("max(chance((0.25, 8), (0.75, 4)), 3)", 5.0, "pairsAsProbabilities"),
        ("max(mean(min(1,2), min(5,6)), 0)", 3.0, ""),
        ("max(avg(min(1,2), min(5,6)), exp(0, 1), expect(0, 1))", 3.0, ""),
        ("('top', None, ('p', None, ('q', 3), ('r', 8)), ('s', None, ('t', 5), ('u', 9)))", 5.0, ""),
        ("('top', 7, ('p', 1, ('q', 3), ('r', 8)), ('s', 2, ('t', 5), ('u', 9)))", 5.0, "staticValues"),
        ("r: [p, q]\np: [s, t]\ns=3\nt=8\nq=5", 5.0, ""),
        ("{(R,MAX),(P,MIN),(Q,MIN)} {(R,P),(R,Q),(P,3),(P,8),(Q,5),(Q,9)}", 5.0, ""),
        (r#"{"type":"MAX","children":[{"type":"MIN","children":[{"value":3},{"value":8}]},{"value":2}]}"#, 3.0, ""),
        (r#"{"name":"A","children":[{"name":"B","children":[{"value":3},{"value":8}]},{"value":2}]}"#, 3.0, ""),
        ("kids = {'r': ['p', 'q'], 'p': ['s', 't']}\nworth = {'s': 3, 't': 8, 'q': 2}", 3.0, ""),
        ("[[float('inf'), 4], [2, 7]]", 4.0, ""),
        ("[[math.inf, np.inf, 4], [-float(\"inf\"), float('-inf'), 7]]", 4.0, ""),
        ("[[—5, 3], [2, 9]]", 2.0, ""),
        ("[[\u{200B}‐5,\u{A0}3\u{2060}], [\u{FEFF}2, 18 / 2]\u{200E}]", 2.0, ""),
        ("[[3,12,8],[x,4,6]]", 4.0, "wordAsName"),
        ("[[None,8],[5,6]]", 8.0, "wordAsName"),
        ("[[(10,1),(8,3)],[(2,4),(15,9)]]", 8.0, "tuplesAsSubtrees"),
        ("leaves = [4, 8, 1, 7, 6, 2, 9, 3]", 9.0, "oneLayer"),
        ("[0 [0 [3] [5]] [0 [2] [9]]]", 0.0, "labelsAsLeaves"),
    ] {
        assert_eq!((game(text, "{}").decide().unwrap().value, &*notes(text)), (value, noted), "{text}");
    }
}

#[test]
fn a_keyword_is_known_however_it_is_written() {
    for text in [
        "(MAX(MIN 3 5)(MIN 2 9))",
        "'(max (min 3 5) (min 2 9))",
        "Maximize(Minimize(3, 5), minimiser (2, 9))",
        "MaxNode([min_node(3, 5), MinNode(2, 9)])",
        "极大（最小值（3，5），极小节点（2、9））",
        "【“最大”，【“最小”，3，5】，【“最小”，2，9】】",
        "['ＭＡＸ', [' min ', 3, 5], ['Min node', 2, 9]]",
        "{'max': [{'min': [3, 5]}, {'min': [2, 9]}]}",
        "{isMax: true, kids: [{player: 'Min', kids: ['3', '5']}, {isMax: false, value: null, kids: [2, 9]}]}",
        "const tree = max{min{3, 5}, // left\u{2028}min{2, 9}};",
    ] {
        assert_eq!(rewritten(text), "max(min(3, 5), min(2, 9))", "{text}");
    }
}

#[test]
fn a_choice_between_readings_is_noted() {
    check_readings(&[
        ("[min (3, 5), 2]", "[min(3, 5), 2]", "kindOfNextList"),
        ("[min (3, 5), min (2, 9)]", "[min(3, 5), min(2, 9)]", ""),
        ("[MAX [MIN 3 5], 2]", "max(min(3, 5), 2)", "kindOfOwnList"),
        ("(min (3 5) (2 9))", "min([3, 5], [2, 9])", ""),
        ("(A MAX (B MIN 3 5) (MIN C 2 9))", "max('A', min('B', 3, 5), min('C', 2, 9))", ""),
        ("['max', ['ghost', 3, 5], 2]", "max(['ghost', 3, 5], 2)", "kindBesideName"),
        ("['A', ['Safe', 3], ['Random', 1, 9]]", "['A', ('Safe', 3), [name='Random', 1, 9]]", "nameNotKind"),
        ("[A, [Average, 1, 9], [C, 2, 3]]", "['A', [name='Average', 1, 9], ['C', 2, 3]]", "nameNotKind"),
        ("['max', ['B', 2, 3], ['avg', 1, 9]]", "max(['B', 2, 3], chance(1, 9))", "kindBesideName"),
        ("['min1', 3, 5]", "['min1', 3, 5]", "nameNotKind"),
        ("{'min': [3, 5]}", "[name='min', 3, 5]", "nameNotKind"),
        ("['1', 3, 5]", "[name='1', 3, 5]", "numberAsName"),
        ("['A', 3, ['B', 1, 2]]", "[name='A', 3, ['B', 1, 2]]", "labelsAsLeaves"),
        ("('A', 3, [('B', 1), ('C', 2)])", "['A', static=3, ('B', 1), ('C', 2)]", "listAsChildren staticValues"),
        ("chance([8, 1/4], [4, 3/4])", "chance(1/4: 8, 3/4: 4)", "pairsAsProbabilities"),
        ("chance((0.3, 8), (0.6, 4))", "chance([children=[0.3, 8]], [children=[0.6, 4]])", "pairsAsSubtrees"),
        ("chance(0.5, 8, 0.5, 4)", "chance(0.5, 8, 0.5, 4)", "probabilitiesAsLeaves"),
        ("chance([8, 4], [0.25, 0.75])", "chance([8, 4], [0.25, 0.75])", "probabilitiesAsLeaves"),
        ("min = [3, 5]", "[3, 5]", "nameNotKind"),
        ("('MIN', None, ('q', 3), ('r', 8))", "min(('q', 3), ('r', 8))", ""),
        ("(0 (0 3 5) (0 2 9))", "[0, [0, 3, 5], [0, 2, 9]]", "labelsAsLeaves"),
        ("chance([0, 8], [1, 4])", "chance([0, 8], [1, 4])", ""),
        ("[[0.5, 8], [0.5, 4]]", "[[0.5, 8], [0.5, 4]]", "pairsAsSubtrees"),
        ("{value: 0, depth: 1, children: [1, 2]}", "[static=0, 1, 2]", "fieldIgnored staticValues"),
        ("[\u{AD}5, 3]", "[5, 3]", "softHyphen"),
    ]);
}

#[test]
fn nodes_are_defined_in_any_order_and_manner() {
    check_readings(&[
        ("a: [b, c]\nb=3\nc=5", "['a', ('b', 3), ('c', 5)]", ""),
        ("B = [3, 5]; A = min(B, 2)", "min('A', ['B', 3, 5], 2)", ""),
        ("{'A': ['min', 'B', 5], 'B': ('chance', [4, 7])}", "min('A', chance('B', 4, 7), 5)", "listAsChildren"),
        ("r: chance(1/3: s, 2/3: s)\ns: 4", "chance('r', 1/3: ('s', 4), 2/3: ('s', 4))", ""),
        ("{(R,P),(R,2),(P,3)} {(min,R)}", "min('R', ['P', [3]], 2)", ""),
        ("{'A': {'B': {'D': 3, 'E': 5}, 'C': [2, 9]}}", "['A', ['B', ('D', 3), ('E', 5)], ['C', 2, 9]]", ""),
        ("{'A': {'left': 'B', 'right': 'B'}, 'B': 1}", "['A', ('B', move='left', 1), ('B', move='right', 1)]", ""),
        ("t = {'A': ['B'], 'B': []}\nv = {'A': 1, 'B': 2}", "['A', static=1, ('B', 2)]", "staticValues"),
        ("{'1': ['2', '7'], '2': 5}", "[name='1', (name='2', 5), 7]", ""),
        (r#"{"name": "\u6839", "children": [{"action": "go", "utility": 1}]}"#, "['根', (move='go', 1)]", ""),
        ("{'A': ['kids', 5], 'kids': [3, 8]}", "['A', ['kids', 3, 8], 5]", ""),
        ("A: B C\nB: 3 5\nC: min 2, 9", "['A', ['B', 3, 5], min('C', 2, 9)]", ""),
        ("a = b, 7; b = 3, 5", "['a', ['b', 3, 5], 7]", ""),
        ("A(B(3, 5), C(D(2, 1), 9))", "['A', ['B', 3, 5], ['C', ['D', 2, 1], 9]]", ""),
        ("[[E=3, F=5], C: [G: 2, P=9]]", "[[('E', 3), ('F', 5)], ['C', ('G', 2), ('P', 9)]]", ""),
        ("[B(3 5) C(2 9)]", "[['B', 3, 5], ['C', 2, 9]]", ""),
        ("max(E(1, 9), 4)", "max(['E', 1, 9], 4)", "nameNotKind"),
        ("chance(E=3, F=5)", "chance(('E', 3), ('F', 5))", ""),
        ("min: [[3, 5], [2, 9]]", "min([3, 5], [2, 9])", ""),
        ("{{3, 5}, {2, 9}}", "[[3, 5], [2, 9]]", ""),
    ]);
}

#[test]
fn what_is_not_read_is_named() {
    check_refusals(&[
        ("3,5\t2,5", "“3,5” could be one number or several"),
        ("[3,5, 2,5]", "“3,5” could be one number or several"),
        ("[3,5; 2,5]", "“3,5” could be one number or several"),
        ("b=2 3,5\n2,5", "“3,5” could be one number or several"),
        ("max(median(1,5,9), 2)", "column 5: “median” is not a kind of node; write max"),
        ("(max (median 1 5 9) 2)", "“median” is not a kind of node"),
        ("[best(1, 5), 2]", "“best” is not a kind of node"),
        ("{type: 'ghost', children: [1]}", "“ghost” is not a kind of node"),
        ("MAX\n  MIN\n    3\n    5", "an indented outline cannot be read; write the tree as [["),
        ("A:\n  B:\n    C: 3\n    D: 5", "an indented outline"),
        ("- A\n- 3", "an indented outline"),
        ("\\Tree [.A [.B 3 5 ] 2 ]", "qtree"),
        ("[.A [.B 3 5 ] 2 ]", "qtree"),
        ("\\begin{forest} [0 [3] [5]] \\end{forest}", "LaTeX"),
        ("digraph G { a -> b; }", "DOT"),
        ("A -> B C", "arrows"),
        ("<max><leaf>3</leaf></max>", "XML"),
        ("{0: [1, 2], 1: [3, 4]}", "numbers for names"),
        ("{children: [{value: 1, left: {value: 2}}]}", "“left” is not a field"),
        ("{children: [{cost: 3, depth: 1}]}", "“cost” is not a field"),
        ("{type: 'min', values: [3, 5]}", "“values” is not a field"),
        ("[1 000, 2]", "“1 000” could be one number"),
        ("[8, None]", "“None” is not a leaf's value"),
        ("[3, 5, MIN]", "“MIN” does not belong"),
        ("((3,5)B,(2,9)C)", "“B” does not belong"),
        ("[3 - 5, 1]", "“3 - 5” is not a number"),
        ("[9, 14//2,\n8]", "“14//2” is not a number"),
        ("depth=1 [[3, 5], [2, 9]]", "“depth” does not belong"),
        ("max(0.5*min(2,4)+0.5*min(7,4), 3)", "“0.5*min(2,4)” does arithmetic on a subtree"),
        ("[0.5 * min (2, 4), 3]", "arithmetic on a subtree"),
        ("[-max(2, 9), 3]", "arithmetic on a subtree"),
        ("[min(2, 4)/2, 3]", "/2"),
        ("[min(2, 4)+1, 3]", "arithmetic on a subtree"),
        ("[min(2, 4) + 1, 3]", "arithmetic on a subtree"),
        ("A: B C\nB: 3 5", "“C” has no value"),
        ("A: 1 2\nB: 3 5", "could each be the root"),
        ("A: 1 2\nA: 3 5", "“A” is defined twice"),
        ("A: 1,5 2,5", "could be one number or several"),
        ("[np.nan, 1]", "“np.nan” is not a number"),
        ("{A: [(B, 3)], B: 1}", "“(” does not belong"),
        ("{A: [1], B: [C], C: [B]}", "the root does not lead to “B”"),
        ("r: [s]\ns=1\ns=2", "line 3, column 1: “s” is defined twice"),
    ]);
}

#[test]
fn an_offer_rewrites_the_text() {
    for (text, label, source) in [
        ("[[3,12,8],[x,4,6]]", "?x", "[[3,12,8],[?x,4,6]]"),
        ("[A, [None,8], [5,6]]", "?", "[A, [?,8], [5,6]]"),
        ("# mine\nt = [(1,2),(3,4)]", "players=2", "# mine\nplayers=2 t = [(1,2),(3,4)]"),
        ("('MIN', 0, [3, 5])", "static=0", "('MIN', static=0, children=[3, 5])"),
        ("leaves = [4, 8, 1, 7]", "b=2", "b=2 leaves = [4, 8, 1, 7]"),
        ("[1 [2 [3] [5]] [9]]", "static=1", "[static=1 [static=2 [3] [5]] [9]]"),
    ] {
        assert_eq!(reader::offers(text), [reader::TreeOffer { label: label.into(), source: source.into() }]);
        assert!(reader::offers(source).iter().all(|offer| offer.label != label), "{source}");
    }
}

#[test]
fn a_tree_is_not_taken_for_another_kind_of_file() {
    for text in [
        "chance(\n25%: 8,\n75%: 2\n)",
        "{\nclass: \"3\",\nA: [class, 1]\n}",
        "{\"source\": [\"version\", 3], \"version\": 4}",
        "# *** PASS: q2\n[1, 2]",
        "####\n# P #\n####\n[P, 1, 2]",
        "tictactoe = [1, 2]",
    ] {
        assert_eq!(kind_of(text), Ok(PROFILE.kind), "{text}");
    }
}
