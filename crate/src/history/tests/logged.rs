//! Logs of searches that are not one depth-first pass, and the pictures that come of them.

use crate::figure::{Figure, Format, Request, Style, View};
use crate::history::logged::EventLog;
use crate::history::{END, History, Logged, SearchContext, Status, StepKind};
use crate::problem::{Result, SearchError};
use crate::search::mcts::WinRecord;
use crate::search::plain::{self, Correct, Event, NodeNumber, Sink, Value};
use crate::search::{Cutoff, Method, SearchSpec, Window};
use crate::story;
use crate::testing::*;

fn context(source: &str) -> SearchContext {
    history(source, "{}").context().clone()
}

fn log_of(source: &str, events: Vec<Event>) -> Result<Box<dyn History>> {
    let mut log = EventLog::new(usize::MAX);
    events.into_iter().for_each(|event| log.on_event(event, &()));
    Ok(Box::new(Logged::new(context(source), log)?))
}

fn enter(node: NodeNumber) -> Event {
    Event::Enter { node, window: Window::OPEN }
}

fn leaf(node: NodeNumber, value: Value) -> Vec<Event> {
    vec![enter(node), Event::Evaluate(value.clone()), Event::Return(value)]
}

fn generate(index: u32) -> Vec<Event> {
    vec![Event::Generate { parent: plain::ROOT, index }]
}

fn start() -> Vec<Event> {
    vec![Event::Pass { plies: 1 }, enter(plain::ROOT)]
}

/// Draws and tells every step, and gives the last picture.
fn show_every_step(history: &dyn History) -> String {
    let picture = |step| {
        assert!(!story::of(history).about_step(step).unwrap().is_empty());
        let view = View { step: Some(step), ..View::default() };
        Figure::new(&Request::new(history, &view, &Style::default())).unwrap().export(Format::Svg)
    };
    (0..=history.last_step()).map(picture).collect::<Vec<_>>().pop().unwrap()
}

#[test]
fn each_pass_has_its_own_tree() {
    let context = context("fork");
    let mut log = EventLog::new(usize::MAX);
    for plies in [1, 4] {
        let spec = SearchSpec { plies, ..context.spec };
        context
            .explorer
            .at(&[], |board| plain::search(plain::Walk::new(board, &spec, &mut log, None), &Correct))
            .unwrap()
            .unwrap();
    }
    let deepening: &dyn History = &Logged::new(context, log).unwrap();
    let [shallow, deep] = [1, 4].map(|plies| history("fork", &format!(r#"{{"plies": {plies}}}"#)));

    let second_pass = shallow.last_step() + 1;
    assert_eq!(deepening.children(&[], second_pass - 1), shallow.children(&[], END));
    assert_eq!(deepening.node(&[0], second_pass).unwrap().status, Status::Unvisited);
    assert_eq!(deepening.stats().nodes, shallow.stats().nodes + deep.stats().nodes);
    assert_eq!(deepening.pruning_step(1), deep.pruning_step(1).map(|step| step + second_pass));
    assert_eq!((deepening.value(), deepening.action()), (deep.value(), deep.action()));
    assert_eq!(show_every_step(deepening), show_every_step(&*deep));
}

#[test]
fn a_node_is_explained_by_the_cut_of_its_own_pass() {
    let context = context("[[5], [5, 1]]");
    let mut log = EventLog::new(usize::MAX);
    for cutoff in [Cutoff::Inclusive, Cutoff::Strict] {
        let spec = SearchSpec { method: Method { cutoff, ..context.spec.method }, ..context.spec };
        context
            .explorer
            .at(&[], |board| plain::search(plain::Walk::new(board, &spec, &mut log, None), &Correct))
            .unwrap()
            .unwrap();
    }
    let twice: &dyn History = &Logged::new(context, log).unwrap();
    let cut = twice.pruning_step(1).unwrap();
    assert_eq!(twice.why_pruned(&[1, 1], cut).unwrap().map(|cut| cut.step), Some(cut));
    assert_eq!(twice.why_pruned(&[1, 1], END), Ok(None));
}

#[test]
fn a_call_may_go_to_a_node_that_is_not_its_child() {
    // The first MIN node generates a successor of the root, as code that uses the wrong state does.
    let astray = [generate(0), vec![enter(1)], generate(1), leaf(2, Value::Number(9.0))].concat();
    let own = [vec![Event::Generate { parent: 1, index: 0 }], leaf(3, Value::Number(7.0))].concat();
    let events = [vec![Event::Pass { plies: 2 }, enter(plain::ROOT)], astray, own].concat();
    let history = log_of("[[7, 8], 9]", events).unwrap();
    assert_eq!(history.call_stack(2).calls, [vec![], vec![0], vec![1]]);
    assert_eq!([3, 5].map(|step| history.node(&[0], step).unwrap().label), ["", "≤7"]);
    show_every_step(&*history);
}

#[test]
fn a_capped_log_leaves_its_calls_unfinished() {
    let context = context(TEXTBOOK);
    let mut log = EventLog::new(24);
    let value = context
        .explorer
        .at(&[], |board| plain::search(plain::Walk::new(board, &context.spec, &mut log, None), &Correct))
        .unwrap();
    let capped: &dyn History = &Logged::new(context, log).unwrap();
    assert_eq!((value, capped.value(), capped.choice()), (Ok(Value::Number(3.0)), None, None));
    let labels = |path| capped.node(path, END).map(|node| (node.status, node.label)).unwrap();
    assert_eq!(labels(&[]), (Status::Active, "≥3".into()));
    assert_eq!([labels(&[0]).0, labels(&[1]).0, labels(&[2]).0], [Status::Done, Status::Active, Status::Unvisited]);
    assert!(show_every_step(capped).contains(">≥3<"));
}

#[test]
fn a_node_can_be_visited_twice_and_out_of_order() {
    let number = Value::Number;
    let visits = [generate(2), leaf(1, number(4.0)), generate(0), leaf(2, number(7.0)), leaf(1, number(4.0))];
    let events = [start(), visits.concat(), vec![Event::Return(number(7.0))]].concat();
    let history = log_of("[7, 9, 4]", events).unwrap();

    let order: Vec<_> = history.children(&[], END).unwrap().into_iter().map(|child| child.path[0]).collect();
    assert_eq!(order, [2, 0, 1]);
    let steps = |step| history.node(&[2], step).unwrap().steps;
    assert_eq!([steps(0), steps(4), steps(5)], [Some((1, 2)), Some((1, 2)), Some((5, 6))]);
    assert_eq!(history.seek(5).unwrap().kind, StepKind::Leaf);
    // Three returns, but only two of the three moves.
    assert_eq!(history.node(&[], END).unwrap().label, "≥7");
    assert_eq!(history.stats().nodes, 2);
    show_every_step(&*history);
}

#[test]
fn values_of_other_kinds_are_written_as_they_are() {
    let utilities = Value::PerPlayer(vec![1.0, 6.0, -6.0]);
    let mean = Value::Mcts(WinRecord { wins: 3.0, visits: 4 });
    let events = [start(), generate(0), leaf(1, utilities), vec![Event::Return(mean)]].concat();
    let history = log_of("[7, 9]", events).unwrap();
    assert_eq!((history.node(&[0], END).unwrap().returned, history.value()), (Some(1.0), Some(0.75)));
    let picture = show_every_step(&*history);
    assert!(picture.contains(">(1, 6, −6)<") && picture.contains(">3/4<"));
}

#[test]
fn a_log_that_makes_no_sense_is_refused() {
    let returns = Event::Return(Value::Number(0.0));
    for events in [
        vec![],
        vec![enter(plain::ROOT)],
        [start(), vec![enter(1)]].concat(),
        [start(), generate(2)].concat(),
        [start(), vec![returns.clone(), returns]].concat(),
        [start(), vec![Event::Skip(vec![2])]].concat(),
    ] {
        assert_eq!(log_of("[7, 9]", events.clone()).err(), Some(SearchError::NoSuchNode.into()), "{events:?}");
    }
}
