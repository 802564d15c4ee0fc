//! Trees as courses and students write them.

use super::{check_readings, check_refusals, notes, rewritten};
use crate::formats::kind::kind_of;
use crate::games::tree::{PROFILE, reader};
use crate::testing::game;

#[test]
fn each_form_has_its_value_and_its_notes() {
    for (text, value, noted) in [
        ("[[4,7],[2,[9,1]],5]", 5.0, ""),
        ("'((4 7) (2 9))", 4.0, ""),
        ("['A', ['B', ('D', 4)], ('C', 2)]", 4.0, ""),
        ("max(min(4, 7), chance(0.25: 8, 0.75: 2))", 4.0, ""),
        ("b=2 4 7 2 9", 4.0, ""),
        (r#"{"A": ["B", 5], "B": [4, 7]}"#, 5.0, ""),
        ("tree = ［［−1.5，∞，］，［４.５，inf］］; # mine", 4.5, ""),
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
        ("[[3,12, 8],[2,4,6]]", 3.0, ""),
        ("A: B C\nB: D=3 E=5\nC: F=2 G=9", 3.0, ""),
        ("P = min(6, 4) => 4\nQ = min(1, 8) = 1\nR = max(P, Q)", 4.0, "resultsIgnored"),
        (r#"{"title": "quiz", "root": {"type": "MAX", "children": [[3, 8], 2]}}"#, 3.0, "fieldIgnored"),
        ("leaves = [4, 8, 1, 7, 6, 2, 9, 3]", 9.0, "oneLayer"),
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
fn the_words_and_numbers_that_start_a_list_are_told_apart() {
    check_readings(&[
        ("[min (3, 5), 2]", "[min(3, 5), 2]", ""),
        ("[min (3, 5), min (2, 9)]", "[min(3, 5), min(2, 9)]", ""),
        ("[MAX [MIN 3 5], 2]", "max(min(3, 5), 2)", ""),
        ("(min (3 5) (2 9))", "min([3, 5], [2, 9])", ""),
        ("(a (b 3 5) (c 2 9))", "['a', ['b', 3, 5], ['c', 2, 9]]", ""),
        ("[(b min 3 5), (C min 2 9)]", "[min('b', 3, 5), min('C', 2, 9)]", ""),
        ("(A MAX (B MIN 3 5) (MIN C 2 9))", "max('A', min('B', 3, 5), min('C', 2, 9))", ""),
        ("['max', ['ghost', 3, 5], 2]", "max(['ghost', 3, 5], 2)", ""),
        ("['A', ['Safe', 3], ['Random', 1, 9]]", "['A', ('Safe', 3), [name='Random', 1, 9]]", "nameNotKind"),
        ("[A, [Average, 1, 9], [C, 2, 3]]", "['A', [name='Average', 1, 9], ['C', 2, 3]]", "nameNotKind"),
        ("['max', ['B', 2, 3], ['avg', 1, 9]]", "max(['B', 2, 3], chance(1, 9))", ""),
        ("['min1', 3, 5]", "['min1', 3, 5]", "nameNotKind"),
        ("{'min': [3, 5]}", "[name='min', 3, 5]", "nameNotKind"),
        ("['1', 3, 5]", "[name='1', 3, 5]", "numberAsName"),
        ("('A', 3, [('B', 1), ('C', 2)])", "['A', static=3, ('B', 1), ('C', 2)]", "staticValues listAsChildren"),
        ("chance([8, 1/4], [4, 3/4])", "chance(1/4: 8, 3/4: 4)", "pairsAsProbabilities"),
        ("min = [3, 5]", "[3, 5]", "nameNotKind"),
        ("('MIN', None, ('q', 3), ('r', 8))", "min(('q', 3), ('r', 8))", ""),
        ("chance([0, 8], [1, 4])", "chance([0, 8], [1, 4])", ""),
        ("[[0.5, 8], [0.5, 4]]", "[[0.5, 8], [0.5, 4]]", ""),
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
        ("a: b c\nb: d=3, e=5\nc: F=2", "['a', ['b', ('d', 3), ('e', 5)], ['c', ('F', 2)]]", ""),
        ("A: C D E=2 F=1\nC: 3 5\nD=4", "['A', ['C', 3, 5], ('D', 4), ('E', 2), ('F', 1)]", ""),
        ("A: C D, C=3, D=5", "['A', ('C', 3), ('D', 5)]", ""),
        ("A: B=3 C=5", "['A', ('B', 3), ('C', 5)]", ""),
        ("A: B C\nB: 1,2\nC: 3 4", "['A', ['B', 1, 2], ['C', 3, 4]]", ""),
        ("r: [s, t], s=3, t=5", "['r', ('s', 3), ('t', 5)]", ""),
        ("tree: list = [1, 2]", "[1, 2]", ""),
        ("R = max(P, 2) = max(4, 2) = 4; P = min(6, 4)", "max('R', min('P', 6, 4), 2)", "resultsIgnored"),
        ("{name: 'quiz', tree: [[1, 2], 3], year: 2024}", "[[1, 2], 3]", "fieldIgnored"),
        ("{root: [a, 2], a: 3}", "['root', ('a', 3), 2]", ""),
        ("A: B C\nB: 3 5\nC: min 2, 9", "['A', ['B', 3, 5], min('C', 2, 9)]", ""),
        ("a = b, 7; b = 3, 5", "['a', ['b', 3, 5], 7]", ""),
        ("A(B(3, 5), C(D(2, 1), 9))", "['A', ['B', 3, 5], ['C', ['D', 2, 1], 9]]", ""),
        ("[[E=3, F=5], C: [G: 2, P=9]]", "[[('E', 3), ('F', 5)], ['C', ('G', 2), ('P', 9)]]", ""),
        ("[B(3 5) C(2 9)]", "[['B', 3, 5], ['C', 2, 9]]", ""),
        ("chance(E=3, F=5)", "chance(('E', 3), ('F', 5))", ""),
        ("min: [[3, 5], [2, 9]]", "min([3, 5], [2, 9])", ""),
        ("{{3, 5}, {2, 9}}", "[[3, 5], [2, 9]]", ""),
    ]);
}

#[test]
fn what_is_not_read_is_named() {
    check_refusals(&[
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
        ("graph TD\n  A --> B\n  A --> C", "a Mermaid chart cannot be read; write the tree as [["),
        ("flowchart LR\n  A((MAX)) --- B[3]", "Mermaid"),
        ("    A\n   / \\\n  B   C\n / \\  |\n3   5 2", "a drawing in / and \\ cannot be read; write the tree as [["),
        ("id,parent,value\n1,,\n2,1,3\n3,1,5", "rows of id and parent cannot be read; write the tree as [["),
        ("A\t\t\nB\tA\t3\nC\tA\t5", "rows of id and parent"),
        ("[{id: 1, parent: null}, {id: 2, parent: 1, value: 3}]", "rows of id and parent"),
        ("[{id: 1, parent: null, value: 0}, {id: 2, parent: 1, value: 3}]", "rows of id and parent"),
        ("[[None,8],[5,6]]", "“None” is not a leaf's value; write a number, or ? for an unknown"),
        ("4 7 2 9", "a list of 4 numbers has no shape"),
        ("[1, NaN]", "“NaN” is not a number"),
        ("{first: 'MIN', root: [1, 2]}", "neither children nor a value"),
        ("{A: [3, 5], B: 4}", "could each be the root"),
        ("<max><leaf>3</leaf></max>", "XML"),
        ("{0: [1, 2], 1: [3, 4]}", "numbers for names"),
        ("{children: [{value: 1, left: {value: 2}}]}", "“left” is not a field"),
        ("{children: [{cost: 3, depth: 1}]}", "“cost” is not a field"),
        ("{type: 'min', values: [3, 5]}", "“values” is not a field"),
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
        ("R = max(1, 2) = 2 3", "column 19: “3” does not belong"),
        ("A: static=3 B=1", "“static” does not belong"),
        ("b=2\n1 2\n2 1\n1 1", "6 leaves do not fill"),
        ("A: 1 2\nB: 3 5", "could each be the root"),
        ("A: 1 2\nA: 3 5", "“A” is defined twice"),
        ("[np.nan, 1]", "“np.nan” is not a number"),
        ("{A: [(B, 3)], B: 1}", "“(” does not belong"),
        ("{A: [1], B: [C], C: [B]}", "the root does not lead to “B”"),
        ("r: [s]\ns=1\ns=2", "line 3, column 1: “s” is defined twice"),
    ]);
}

#[test]
fn one_layer_of_leaves_is_offered_a_branching_factor() {
    let offer = reader::TreeOffer { label: "b=2".into(), source: "# mine\nb=2 leaves = [4, 8, 1, 7]".into() };
    assert_eq!(reader::offers(&offer.source), []);
    assert_eq!(reader::offers("# mine\nleaves = [4, 8, 1, 7]"), [offer]);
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
