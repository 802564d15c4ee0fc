//! One random tree, written in every notation.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::{code_of, tree_in};
use crate::games::tree::{Node, NodeId, ROOT, Tree, reader, writer};
use crate::search::Turn;
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum Model {
    Leaf(String),
    Inner(Vec<Model>),
}

/// Each inner node has two children or more, since several notations give a lone child another meaning.
fn any_model() -> impl Strategy<Value = Model> {
    let leaf =
        select(&["1", "7", "12", "-2", "2.5", "7/3", "inf", "?x", "2y+1"]).prop_map(|value| Model::Leaf(value.into()));
    let inner = |child: BoxedStrategy<Model>| prop::collection::vec(child, 2..4).prop_map(Model::Inner);
    inner(leaf.prop_recursive(2, 12, 3, inner).boxed())
}

/// How a notation writes a node. `#` stands for its name, `@` for its kind, and `$` for its value or its children.
struct Template {
    leaf: &'static str,
    inner: &'static str,
    separator: &'static str,
    /// In adjacency, what stands before, between and after the definitions.
    table: Option<[&'static str; 3]>,
}

const fn nested(leaf: &'static str, inner: &'static str, separator: &'static str) -> Template {
    Template { leaf, inner, separator, table: None }
}

const fn table(leaf: &'static str, inner: &'static str, separator: &'static str, table: [&'static str; 3]) -> Template {
    Template { leaf, inner, separator, table: Some(table) }
}

const TEMPLATES: &[Template] = &[
    nested("$", "[$]", ", "),
    nested("$", "【$，】", "，"),
    nested("$", "{$}", ",\n"),
    nested("$", "@($)", ", "),
    nested("$", "@([$])", ", "),
    nested("$", "(@ $)", " , "),
    nested("$", "['@', $]", ", "),
    nested("$", "('@', [$])", ", "),
    nested("('#', $)", "['#', $]", ", "),
    nested("(# $)", "(# $)", " "),
    nested("#=$", "#($)", ", "),
    nested("('#', $)", "('#', None, $)", ", "),
    nested("('#', $)", "('#', 4, $)", ", "),
    nested("{\"value\": $}", "{\"type\": \"@\", \"children\": [$]}", ", "),
    nested("{name: #, value: $}", "{name: #, kids: [$]}", ",\n  "),
    table("\"#\": $", "\"#\": [$]", ", ", ["{", ", ", "}"]),
    table("#=$", "#: [$]", ", ", ["", "\n", ""]),
    table("# = $", "#: $", " ", ["", "\n", "\n"]),
    table("# = $", "# = @($) => 4", ", ", ["", "\n", ""]),
];

impl Template {
    /// Gives what stands for the node in its parent. In adjacency that is its name, and it adds to `definitions`.
    fn write(&self, model: &Model, depth: usize, count: &mut usize, definitions: &mut Vec<String>) -> String {
        *count += 1;
        let name = format!("N{count}");
        let (template, contents) = match model {
            Model::Leaf(value) => (self.leaf, value.clone()),
            Model::Inner(children) => {
                let mut written = children.iter().map(|child| self.write(child, depth + 1, count, definitions));
                (self.inner, written.join(self.separator))
            }
        };
        let text = template.replace('#', &name).replace('@', ["max", "min"][depth % 2]).replace('$', &contents);
        if self.table.is_none() {
            return text;
        }
        definitions.push(text);
        name
    }

    fn text(&self, model: &Model) -> String {
        let mut definitions = Vec::new();
        let root = self.write(model, 0, &mut 0, &mut definitions);
        self.table.map_or(root, |[before, between, after]| format!("{before}{}{after}", definitions.join(between)))
    }
}

fn matches(tree: &Tree, id: NodeId, model: &Model, depth: usize) -> bool {
    let node = &tree[id];
    match model {
        Model::Leaf(value) => node.children.is_empty() && writer::leaf_text(tree, id).as_ref() == Some(value),
        Model::Inner(children) => {
            node.kind.is_none_or(|kind| kind == [Turn::Max, Turn::Min][depth % 2])
                && node.children.len() == children.len()
                && node.children.iter().zip(children).all(|(&child, model)| matches(tree, child, model, depth + 1))
        }
    }
}

/// Whether `text` is written as a text that holds the same nodes.
fn reads_back(text: &str) -> bool {
    let nodes = |tree: &Tree| {
        let without_ids = |(id, depth): (NodeId, usize)| (depth, Node { children: Vec::new(), ..tree[id].clone() });
        tree.walk().map(without_ids).collect::<Vec<_>>()
    };
    let tree = tree_in(text);
    nodes(&tree_in(&writer::write(&tree))) == nodes(&tree)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_notation_gives_the_same_tree_and_reads_back(model in any_model()) {
        for template in TEMPLATES {
            let text = template.text(&model);
            prop_assert!(matches(&tree_in(&text), ROOT, &model, 0), "{}", text);
            prop_assert!(reads_back(&text), "{}", text);
        }
    }

    #[test]
    fn a_row_of_leaves_and_a_set_of_edges_give_the_same_tree(leaves in prop::collection::vec(-9..9i32, 4)) {
        let [a, b, c, d] = leaves[..] else { unreachable!() };
        let inner = |pair: &[i32]| Model::Inner(pair.iter().map(|leaf| Model::Leaf(leaf.to_string())).collect());
        let model = Model::Inner(leaves.chunks(2).map(inner).collect());
        let edges = format!("{{(R,MAX),(P,MIN)}} {{(R,P),(R,Q),(P,{a}),(P,{b}),(Q,{c}),(Q,{d})}}");
        for text in [format!("b=2 {a} {b} {c} {d}"), edges] {
            prop_assert!(matches(&tree_in(&text), ROOT, &model, 0) && reads_back(&text), "{}", text);
        }
    }
}

/// Pieces of every notation, which make mostly nonsense.
const PIECES: &str = "[ ] [ ] ( ) ( ) { } , , : = ; => 1 0 -2 0.5 1/2 3,5 x X p 1-p ? ?x 'A' '3' B E max min chance avg \
    None + / .. static= children= name= value: b=2 players=2 bounds=0.. (1,2) (0.5,3) [1] [1,2] r: #\n \n ' （ − \u{AD}";

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_damaged_text_is_refused_or_reads_back(
        pieces in prop::collection::vec((select(PIECES.split(' ').collect::<Vec<_>>()), select(&["", " ", " ", ", "])), 1..8),
        frame in select(&[("", ""), ("[", "]"), ("chance(", ")"), ("{", "}"), ("r: [x, ", "]\nx=?")]),
    ) {
        let inside: String = pieces.into_iter().flat_map(|(piece, gap)| [piece, gap]).collect();
        let text = format!("{}{inside}{}", frame.0, frame.1);
        match reader::read(&text) {
            Ok(_) => prop_assert!(reads_back(&text), "{}", text),
            Err(problem) => {
                for reading in problem.readings() {
                    let is_usable = reader::read(&reading.source).err().is_none_or(|next| {
                        !next.readings().is_empty() || code_of(next.cause()).starts_with("ambiguous")
                    });
                    prop_assert!(reading.source != text && is_usable, "{} became {}", text, reading.source);
                }
            }
        }
    }
}
