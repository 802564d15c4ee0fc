//! The hand-ins that a class sent, and their marks beside the roster.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;
use strum::IntoStaticStr;
use thiserror::Error;
use tsify::Tsify;

use super::spreadsheet::{self, Cell};
use super::{Contents, Delivery, Identity, Register, Roster, Sender, Unread, decode, roll_call};
use crate::homework::marking::{Marking, Marks, MistakeGroup, Score, ScoreKind, SetQuestion};
use crate::homework::{HandIn, id_key};
use crate::limits;
use crate::problem::{Limited, Problem};

/// What a teacher should look at before the marks are entered. The roster's remarks are in [`Identity`].
#[derive(Clone, Debug, Error, IntoStaticStr, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum MarkStatus {
    #[error("{path}: {problem}")]
    Unreadable {
        path: String,
        #[tsify(type = "Refusal")]
        problem: Problem,
    },
    #[error("nothing in what was sent is a hand-in")]
    NoHandIn,
    #[error("it was sent under the id {id}")]
    OtherSender { id: String },
    #[error("what they sent has the id {id}, and is marked in that row")]
    SentAsOther { id: String },
    #[error(
        "{count} of its answers fit no question that this lesson puts to this id: the homework is another, a question was edited, or the id was changed"
    )]
    OtherQuestions { count: usize },
    #[error("it has several answers to {count} of the questions, and the last is marked")]
    RepeatedAnswers { count: usize },
    #[error("question {} must be marked by hand", .questions.iter().join(", "))]
    Unmarked { questions: Vec<usize> },
}

/// A hand-in with its sender, or why a sender has none.
#[derive(Clone)]
pub struct Received {
    sender: Sender,
    file: String,
    pub hand_in: Option<HandIn>,
    statuses: Vec<MarkStatus>,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradebookRow {
    pub who: Identity,
    /// Its name tells a second hand-in from the first.
    pub file: String,
    pub hand_in: Option<HandIn>,
    /// There are none without a hand-in.
    pub scores: Vec<Score>,
    pub total: Option<f64>,
    pub statuses: Vec<MarkStatus>,
}

#[derive(Serialize, Tsify)]
pub struct Gradebook {
    pub questions: Vec<SetQuestion>,
    /// In the order of the ids.
    pub rows: Vec<GradebookRow>,
    pub groups: Vec<MistakeGroup>,
    /// The rows that count in a mean: each student's best, of those with marks for every question.
    pub counted: Vec<usize>,
    pub csv: String,
}

impl Delivery {
    /// There is always at least one.
    pub fn hand_ins(&self) -> Vec<Received> {
        let Contents { files, unread, .. } = self.open();
        let unreadable = |path: &str, problem| MarkStatus::Unreadable { path: path.into(), problem };
        let mut statuses = unread.into_iter().map(|Unread { path, problem }| unreadable(&path, problem)).collect_vec();
        let (mut hand_ins, mut damaged) = (Vec::<(HandIn, String)>::new(), Vec::new());
        for file in files {
            match file.read().map(|bytes| HandIn::find_in(&decode(&bytes).text)) {
                Ok(found) if hand_ins.len() + damaged.len() + found.len() > limits::HAND_INS => {
                    statuses.push(unreadable(&file.path, Limited::HandIns.exceeded().into()));
                }
                Ok(found) => {
                    let (whole, problems): (Vec<_>, Vec<_>) = found.into_iter().partition_result();
                    // A student may both paste a hand-in and attach it.
                    let is_new = |hand_in: &HandIn| hand_ins.iter().all(|(earlier, _)| earlier != hand_in);
                    let new = whole.into_iter().filter(is_new).collect_vec();
                    hand_ins.extend(new.into_iter().map(|hand_in| (hand_in, file.path.clone())));
                    damaged.extend(problems.into_iter().map(|problem| unreadable(&file.path, problem)));
                }
                Err(problem) => statuses.push(unreadable(&file.path, problem)),
            }
        }
        let Sender { label, id, name, login, canvas_id, .. } = &self.sender;
        let is_from_a_site = login.is_some() || canvas_id.is_some() || (name.is_some() && id.is_none());
        let is_a_collection = hand_ins.len() + damaged.len() > 1 && !is_from_a_site && name.is_none();
        // The name of a file of many students' hand-ins is nobody's.
        let is_shared =
            is_a_collection && !hand_ins.iter().any(|(own, _)| Some(id_key(&own.student)) == id.as_deref().map(id_key));
        let sender = if is_shared { Sender { label: label.clone(), ..Sender::default() } } else { self.sender.clone() };
        let row = |hand_in, statuses| Received { sender: sender.clone(), file: self.path.clone(), hand_in, statuses };
        if hand_ins.is_empty() && damaged.is_empty() {
            return vec![row(None, if statuses.is_empty() { vec![MarkStatus::NoHandIn] } else { statuses })];
        }
        let marked = hand_ins.into_iter().map(|(hand_in, file)| Received { file, ..row(Some(hand_in), Vec::new()) });
        let mut rows = marked.chain(damaged.into_iter().map(|status| row(None, vec![status]))).collect_vec();
        rows[0].statuses.extend(statuses);
        rows
    }
}

/// The sender's id, if that is known to be another than the hand-in's. A site's own number is no student's id.
fn other_sender(sender: &Sender, student: &str, register: Option<&Register>) -> Option<String> {
    let (own, is_a_login) = (id_key(student), sender.id == sender.login);
    let listed = register.and_then(|register| register.find(sender).ok()).map(|listed| &listed.id);
    let id = listed.or(sender.id.as_ref().filter(|_| !is_a_login))?;
    // Only a part of an id such as `cs-20231` is taken for one in a file's name.
    let is_a_part = listed.is_none() && own.contains(&id_key(id)) && id_key(&sender.label).contains(&own);
    (id_key(id) != own && !is_a_part).then(|| id.clone())
}

fn statuses_of(Marks { scores, strays, repeats, .. }: &Marks) -> impl Iterator<Item = MarkStatus> + use<> {
    let questions = (1..).zip(scores).filter(|(_, score)| score.verdict == ScoreKind::Unmarked);
    let questions = questions.map(|(number, _)| number).collect_vec();
    let statuses = [
        (*strays > 0).then_some(MarkStatus::OtherQuestions { count: *strays }),
        (*repeats > 0).then_some(MarkStatus::RepeatedAnswers { count: *repeats }),
        (!questions.is_empty()).then_some(MarkStatus::Unmarked { questions }),
    ];
    statuses.into_iter().flatten()
}

impl GradebookRow {
    /// A word for each thing to look at, or `marked`.
    pub fn status_words(&self) -> Vec<&'static str> {
        let own = self.statuses.iter().map(<&str>::from);
        let remark = self.who.remark.iter().map(|remark| remark.facts.word());
        let words = remark.chain(own).chain(self.who.late.then_some("late")).unique().collect_vec();
        if words.is_empty() { vec!["marked"] } else { words }
    }

    /// The same in sentences.
    pub fn details(&self) -> Vec<String> {
        let remark = self.who.remark.iter().map(|remark| remark.english.clone());
        remark.chain(self.statuses.iter().map(MarkStatus::to_string)).collect()
    }

    fn cells(&self, questions: usize) -> Vec<Cell> {
        let Identity { id, name, .. } = &self.who;
        let marks = (0..questions).map(|question| self.scores.get(question).and_then(|score| score.marks));
        let texts = [self.status_words().join(" "), self.details().join("; "), self.file.clone()];
        let who = [id.as_str(), name].map(Cell::from);
        who.into_iter().chain(marks.chain([self.total]).map(Cell::from)).chain(texts.map(Cell::from)).collect()
    }
}

impl Gradebook {
    /// `marking` has the marks of the hand-ins among `received`, in their order.
    pub fn new(received: Vec<Received>, marking: Marking, roster: Option<&Roster>) -> Gradebook {
        let Marking { questions, marks, mut groups } = marking;
        let (register, mut marks) = (roster.map(Register::of), marks.into_iter().enumerate());
        let (mut senders, mut rows, mut sent_as) = (Vec::new(), Vec::new(), HashMap::new());
        for Received { mut sender, file, hand_in, mut statuses } in received {
            let (member, own) = hand_in.as_ref().and_then(|_| marks.next()).unzip();
            if let Some(HandIn { student, .. }) = &hand_in {
                // The page names the file for the homework and the id, and a title tells no sender.
                if sender.label.ends_with(&format!(" {student}.txt")) {
                    sender = Sender { label: sender.label, ..Sender::default() };
                } else if let Some(id) = other_sender(&sender, student, register.as_ref()) {
                    sent_as.insert(id_key(&id), student.clone());
                    statuses.push(MarkStatus::OtherSender { id });
                    sender = Sender { label: sender.label, late: sender.late, ..Sender::default() };
                }
                sender.id = Some(student.clone());
            }
            statuses.extend(own.iter().flat_map(statuses_of));
            let (scores, total) = own.map(|own| (own.scores, own.total)).unwrap_or_default();
            senders.push(sender);
            rows.push((member, GradebookRow { who: Identity::default(), file, hand_in, scores, total, statuses }));
        }
        let called = roll_call(&senders, roster);
        rows.iter_mut().zip(called.senders).for_each(|((_, row), who)| row.who = who);
        let missing = |mut who: Identity| {
            let other = sent_as.get(&id_key(&who.id)).map(|id| MarkStatus::SentAsOther { id: id.clone() });
            who.remark.take_if(|_| other.is_some());
            GradebookRow { who, statuses: other.into_iter().collect(), ..GradebookRow::default() }
        };
        rows.extend(called.missing.into_iter().map(|who| (None, missing(who))));
        rows.sort_by_cached_key(|(_, row)| {
            let id = id_key(&row.who.id);
            (id.is_empty(), id.parse::<u128>().unwrap_or(u128::MAX), id)
        });

        let places = rows.iter().enumerate().filter_map(|(place, (member, _))| Some(((*member)?, place)));
        let places = places.sorted().map(|(_, place)| place).collect_vec();
        for group in &mut groups {
            group.members = group.members.iter().filter_map(|&member| places.get(member).copied()).sorted().collect();
        }
        let rows = rows.into_iter().map(|(_, row)| row).collect_vec();
        let numbered = (1..=questions.len()).map(|number| Cell::from(format!("Q{number}")));
        let header = ["id", "name"].map(Cell::from).into_iter().chain(numbered);
        let header = header.chain(["total", "status", "detail", "file"].map(Cell::from)).collect();
        let csv = spreadsheet::write([header].into_iter().chain(rows.iter().map(|row| row.cells(questions.len()))));
        let whole = rows.iter().enumerate().filter(|(_, row)| row.scores.iter().all(|score| score.marks.is_some()));
        let totals = whole.filter_map(|(place, row)| Some((id_key(&row.who.id), (row.total?, place))));
        let best = totals.into_grouping_map().max_by(|_, a, b| a.0.total_cmp(&b.0));
        let counted = best.into_values().map(|(_, place)| place).sorted().collect();
        Gradebook { questions, rows, groups, counted, csv }
    }
}
