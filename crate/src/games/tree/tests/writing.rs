//! What is written reads back as the same tree.

use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

use crate::games::tree::{Node, NodeId, ROOT, Tree, reader, writer};
use crate::search::{Interval, Turn};
use crate::testing::seeded;

const NAMES: &[&str] = &["A", "x", "max", "None", "7", "?x", "a \"b\" \\u0041 # c", "", "静"];
const LEAVES: &[&str] = &["0", "1", "-2", "0.5", "1/3", "2/3", "inf", "?p", "1-p", "?x + 1", "(1-y)/2"];
const PROBABILITIES: [&str; 4] = ["0", "0.25: 0, 0.75: 0", "p: 0, 1-p: 0", "1/3: 0, q: 0, 2/3 - q: 0"];

#[derive(Clone, Debug)]
struct Sketch {
    node: Node,
    leaf: &'static str,
    is_weighted: bool,
    children: Vec<Sketch>,
}

fn with_children(children: impl Strategy<Value = Vec<Sketch>>) -> impl Strategy<Value = Sketch> {
    let label = |often| weighted(often, select(NAMES).prop_map(String::from));
    let kind = weighted(0.4, select(&[Turn::Max, Turn::Min, Turn::Chance, Turn::Chance]));
    let node = (kind, label(0.4), label(0.1), weighted(0.15, select(&[4.0, 0.5])));
    let node = node.prop_map(|(kind, name, action, value)| Node { kind, name, action, value, ..Node::default() });
    (node, select(LEAVES), any::<bool>(), children).prop_map(|(node, leaf, is_weighted, children)| Sketch {
        node,
        leaf,
        is_weighted,
        children,
    })
}

fn any_sketch() -> impl Strategy<Value = Sketch> {
    let inner = |child: BoxedStrategy<Sketch>| with_children(prop::collection::vec(child, 1..4));
    inner(with_children(Just(Vec::new())).prop_recursive(2, 8, 2, inner).boxed())
}

fn grow(tree: &mut Tree, parent: Option<NodeId>, sketch: &Sketch) -> NodeId {
    let mut node = sketch.node.clone();
    if tree.players.is_some() {
        node.value = None;
        node.kind = node.kind.filter(|&kind| kind != Turn::Min);
    }
    if sketch.children.is_empty() {
        let text = if tree.players.is_some() { "(0.5, -1)" } else { sketch.leaf };
        node = Node { name: node.name, action: node.action, ..reader::read_value(text, tree, true).unwrap() };
    }
    let id = tree.add(parent, node).unwrap();
    let children: Vec<NodeId> = sketch.children.iter().map(|child| grow(tree, Some(id), child)).collect();
    let models = PROBABILITIES.map(|probabilities| reader::read(&format!("chance({probabilities})")).unwrap().0);
    let model = models.iter().rfind(|model| model[ROOT].children.len() == children.len());
    let is_weighted = sketch.is_weighted && tree[id].kind == Some(Turn::Chance) && tree.players.is_none();
    if let Some(model) = model.filter(|_| is_weighted) {
        for (&child, &like) in children.iter().zip(&model[ROOT].children) {
            tree[child].probability = model[like].probability;
            tree[child].unknown_probability = model[like].unknown_probability.clone();
        }
    }
    id
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_written_tree_is_the_same_tree(sketch in any_sketch(), setting in 0..4) {
        let mut tree = Tree {
            players: (setting == 0).then_some(2),
            bounds: (setting == 1).then_some(Interval { low: -2.5, high: f64::INFINITY }),
            ..Tree::default()
        };
        grow(&mut tree, None, &sketch);
        let text = writer::write(&tree);
        let (again, _) = reader::read(&text).map_err(|problem| TestCaseError::fail(format!("{text}: {problem}")))?;
        prop_assert_eq!((again.nodes, again.bounds, again.players), (tree.nodes, tree.bounds, tree.players), "{}", text);
    }
}
