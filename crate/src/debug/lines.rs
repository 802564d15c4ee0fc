//! The few lines that led to a departure. The line at which a search goes wrong holds the bug only half the time, so
//! the test that led there, the last assignments and the calls on the way are shown with it.

use super::calls::Time;
use super::departure::{Departure, Reading};
use super::faults::FaultKind;
use super::recording::{Event, LineFacts, LineNumber};

const MOST_LINES: usize = 6;

/// A line, as it ran at some time.
#[derive(Clone, Copy)]
struct Ran {
    line: LineNumber,
    time: Time,
}

struct Trail<'r> {
    reading: &'r Reading<'r>,
}

/// The departure's own line first, then the others by how near they lie to it.
pub fn leading_to(departure: &Departure, reading: &Reading) -> Vec<LineNumber> {
    let Some(line) = departure.line else { return Vec::new() };
    let mut lines = vec![line];
    if departure.time < reading.walk.calls.events.len() {
        let trail = Trail { reading };
        let own = Ran { line, time: departure.time };
        let named = trail.choice_of_evaluation(own).into_iter().chain(trail.unreached_function(departure, own));
        for line in named.chain(trail.suspects(departure, own).iter().map(|ran| ran.line)) {
            if lines.len() < MOST_LINES && line > 0 && !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    lines
}

impl Trail<'_> {
    fn suspects(&self, departure: &Departure, own: Ran) -> Vec<Ran> {
        let sources = self.sources(own);
        let tests = self.tests_in_visit(departure.visit, own.time);
        let calls = self.calls_on_the_way(own.time);
        let first = |lines: &[Ran], count: usize| lines.iter().copied().take(count).collect::<Vec<_>>();
        let sources_of = |lines: &[Ran]| lines.iter().flat_map(|&ran| self.sources(ran)).collect::<Vec<_>>();
        let parts = match departure.fault.kind() {
            FaultKind::Crash => {
                let call = first(&calls, 1);
                let opening_test = tests.last().copied().into_iter().collect();
                vec![
                    self.last_return(own),
                    first(&sources, 2),
                    call.clone(),
                    opening_test,
                    first(&sources_of(&call), 2),
                ]
            }
            FaultKind::WrongState => vec![first(&sources, 1)],
            FaultKind::TooDeep | FaultKind::TooShallow => {
                vec![first(&tests, 2), first(&calls, 3), sources_of(&calls), tests, calls]
            }
            FaultKind::LeafNotEvaluated => vec![first(&tests, 3), first(&calls, 1)],
            FaultKind::ChildSkipped | FaultKind::CutMissed => {
                vec![first(&tests, 2), sources_of(&first(&tests, 1)), sources, first(&calls, 1)]
            }
            FaultKind::WrongWindow => vec![sources, self.since_last_child(own)],
            FaultKind::WrongValue => {
                vec![
                    sources.clone(),
                    self.first_values(own),
                    self.guards(&sources),
                    first(&tests, 1),
                    sources_of(&sources),
                    first(&calls, 1),
                ]
            }
            FaultKind::WrongMove => {
                let result = self.last_return(own);
                vec![sources.clone(), self.guards(&sources), result.clone(), sources_of(&result), sources_of(&sources)]
            }
            FaultKind::WrongIndex => vec![first(&sources, 1), first(&calls, 2), sources_of(&first(&calls, 1))],
        };
        parts.concat()
    }

    /// Inside an evaluation function of the student's own, the line that names it for the search.
    fn choice_of_evaluation(&self, own: Ran) -> Option<LineNumber> {
        let calls = &self.reading.walk.calls;
        let frame = calls.outward(calls.frame_at[own.time]).filter(|frame| frame.evaluates()).last()?;
        let naming =
            self.reading.program.lines.iter().filter(|facts| facts.reads.iter().any(|name| name == frame.function));
        let lines: Vec<LineNumber> = naming.map(|facts| facts.line).collect();
        if lines.contains(&frame.line) { Some(frame.line) } else { lines.first().copied() }
    }

    /// Where an error quotes a name that it cannot find, the nearest function of that name.
    fn unreached_function(&self, departure: &Departure, own: Ran) -> Option<LineNumber> {
        let failure = self.reading.run.recording.failure().filter(|_| departure.fault.kind() == FaultKind::Crash)?;
        let quoted =
            self.reading.program.functions.iter().filter(|(name, _)| failure.message.contains(&format!("'{name}'")));
        quoted.map(|&(_, line)| line).min_by_key(|line| line.abs_diff(own.line))
    }

    fn facts(&self, ran: &Ran) -> Option<&LineFacts> {
        self.reading.program.facts(ran.line)
    }

    fn is_test(&self, ran: &Ran) -> bool {
        self.facts(ran).is_some_and(|facts| facts.tests)
    }

    /// The lines that ran up to `time`, latest first.
    fn back_from(&self, time: Time) -> impl Iterator<Item = Ran> {
        let events = self.reading.walk.calls.events[..=time].iter().enumerate().rev();
        events
            .filter_map(|(time, event)| if let Event::Line { line } = *event { Some(Ran { line, time }) } else { None })
    }

    fn earlier_in_frame(&self, from: Ran) -> impl Iterator<Item = Ran> {
        let frame_at = &self.reading.walk.calls.frame_at;
        let in_frame = self.back_from(from.time).filter(move |ran| frame_at[ran.time] == frame_at[from.time]);
        in_frame.skip_while(move |ran| ran.line == from.line)
    }

    /// For each name that a line reads, the line that last wrote it.
    fn sources(&self, of: Ran) -> Vec<Ran> {
        let calls = &self.reading.walk.calls;
        let mut wanted: Vec<&String> = self.facts(&of).map(|facts| facts.reads.iter().collect()).unwrap_or_default();
        let mut found = Vec::new();
        let mut from = of;
        for frame in calls.outward(calls.frame_at[of.time]) {
            for ran in self.earlier_in_frame(from) {
                let before = wanted.len();
                wanted.retain(|name| !self.facts(&ran).is_some_and(|facts| facts.writes.contains(name)));
                found.extend((wanted.len() < before).then_some(ran));
            }
            // What is neither set here nor passed in may belong to a function around this one.
            wanted.retain(|name| frame.arguments.iter().all(|argument| argument.name != **name));
            from = Ran { line: frame.line, time: frame.called };
        }
        found
    }

    /// For each name that a line reads, the line of its call that first wrote it, such as `best = 999`.
    fn first_values(&self, of: Ran) -> Vec<Ran> {
        let writes = |ran: &Ran, name: &String| self.facts(ran).is_some_and(|facts| facts.writes.contains(name));
        let names = self.facts(&of).into_iter().flat_map(|facts| &facts.reads);
        names.filter_map(|name| self.earlier_in_frame(of).filter(|ran| writes(ran, name)).last()).collect()
    }

    /// The tests that ran just before these lines.
    fn guards(&self, of: &[Ran]) -> Vec<Ran> {
        of.iter().filter_map(|&ran| self.earlier_in_frame(ran).take(3).find(|ran| self.is_test(ran))).collect()
    }

    /// Each once, latest first.
    fn tests_in_visit(&self, visit: usize, time: Time) -> Vec<Ran> {
        let walk = &self.reading.walk;
        let own = std::iter::successors(Some(visit), |&visit| walk.visits[visit].caller);
        let owner = own.into_iter().find(|&visit| walk.visits[visit].frame.is_some()).unwrap_or(0);
        distinct(
            self.back_from(time).filter(|ran| [visit, owner].contains(&walk.visit_at[ran.time]) && self.is_test(ran)),
        )
    }

    /// Each once, innermost first.
    fn calls_on_the_way(&self, time: Time) -> Vec<Ran> {
        let calls = &self.reading.walk.calls;
        let frames = calls.outward(calls.frame_at[time]).filter(|frame| frame.caller.is_some());
        distinct(frames.map(|frame| Ran { line: frame.line, time: frame.called }))
    }

    /// The line that made the last result to have come back to this frame.
    fn last_return(&self, to: Ran) -> Vec<Ran> {
        let walk = &self.reading.walk;
        let called = walk.calls.frames.iter().filter(|frame| frame.caller == walk.calls.frame_at[to.time]);
        let last = called.filter_map(|frame| frame.returned).rfind(|returned| returned.time <= to.time);
        let made = last.map(|returned| walk.made_at(returned));
        made.map(|returned| Ran { line: returned.line, time: returned.time }).into_iter().collect()
    }

    /// What the frame did with its last child's value.
    fn since_last_child(&self, from: Ran) -> Vec<Ran> {
        self.earlier_in_frame(from)
            .take_while(|ran| ran.line != from.line)
            .filter(|ran| self.facts(ran).is_some())
            .collect()
    }
}

fn distinct(lines: impl Iterator<Item = Ran>) -> Vec<Ran> {
    let mut found: Vec<Ran> = Vec::new();
    for ran in lines {
        if found.iter().all(|other| other.line != ran.line) {
            found.push(ran);
        }
    }
    found
}
