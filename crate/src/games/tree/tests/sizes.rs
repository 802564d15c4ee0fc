//! Large and deep input.

use crate::games::tree::reader;
use crate::limits;
use crate::problem::Limited;

#[test]
fn each_limit_holds_exactly() {
    type OfSize = fn(usize) -> String;
    let cases: [(Limited, usize, OfSize); 7] = [
        (Limited::Unknowns, limits::UNKNOWNS, |count| format!("[{}]", "? ".repeat(count))),
        (Limited::Players, limits::PLAYERS, |count| format!("players={count} [({})]", "1 ".repeat(count))),
        (Limited::ExamTreeNodes, limits::EXAM_TREE_NODES, |count| format!("[{}?x]", "1 ".repeat(count - 2))),
        (Limited::ExamTreeNodes, limits::EXAM_TREE_NODES, |count| {
            format!("bounds=0.. r: [{}]", "1 ".repeat(count - 1))
        }),
        (Limited::TreeDepth, limits::TREE_DEPTH, |depth| nested("{children: [", "]}", depth)),
        (Limited::TreeDepth, limits::TREE_DEPTH, |depth| nested("('A', [", "])", depth)),
        (Limited::TreeDepth, limits::TREE_DEPTH, |depth| nested("('chance', [(1, ", ")])", depth)),
    ];
    let check = move || {
        for (what, limit, sized) in cases {
            assert_eq!(reader::read(&sized(limit)).err(), None);
            assert_eq!(reader::read(&sized(limit + 1)).err(), Some(what.exceeded().into()));
        }
    };
    // As much stack as wasm has.
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

fn nested(opener: &str, closer: &str, depth: usize) -> String {
    format!("{}1{}", opener.repeat(depth), closer.repeat(depth))
}
