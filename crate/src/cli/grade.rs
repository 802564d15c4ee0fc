//! `prunelab grade`: hand-ins to a gradebook.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::output::{Fallible, json_number};
use super::{class_files, input};
use crate::classroom::{Delivery, Gradebook, GradebookRow, Identity};
use crate::formats::text;
use crate::homework::HandIn;
use crate::homework::marking::{Grader, Marking, MistakeGroup, SetQuestion};
use crate::lesson::Lesson;
use crate::problem::Result;

/// The readable form lists no more mistakes than this.
const COMMONEST: usize = 5;
/// Nor any example of more bytes than this.
const LONGEST_EXAMPLE: usize = 500;

#[derive(Args)]
pub struct GradeArgs {
    /// The teacher's lesson, with its answers
    lesson: PathBuf,
    /// A hand-in, a folder, a course site's zip, or a file into which many are pasted
    #[arg(required = true)]
    path: Vec<PathBuf>,
    /// A spreadsheet of the students' ids and names, saved as CSV
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    json: bool,
}

/// Each thread searches the questions that are the same for everyone once.
fn mark(lesson: &Lesson, hand_ins: &[HandIn]) -> Result<Marking> {
    let shares = hand_ins.par_chunks(hand_ins.len().div_ceil(rayon::current_num_threads()).max(1));
    let mark_share =
        |share: &[HandIn]| Grader::new(lesson).map(|grader| share.iter().map(|own| grader.mark(own)).collect_vec());
    let marked: Vec<_> = shares.map(mark_share).collect::<Result<_>>()?;
    Ok(Marking::of(lesson, hand_ins, marked.into_iter().flatten().collect()))
}

pub fn grade(arguments: GradeArgs) -> Fallible {
    let read = |bytes: &[u8]| {
        let lesson = Lesson::read(&text::decode_with_fences(bytes)?)?;
        lesson.check_as_homework().map(|()| lesson)
    };
    let lesson = input::read_with(&arguments.lesson, read)?;
    let roster = arguments.roster.as_deref().map(class_files::roster).transpose()?;
    let inbox = class_files::inbox(&arguments.path)?;
    // The lesson and the roster may lie among the hand-ins.
    let own =
        arguments.roster.iter().chain([&arguments.lesson]).filter_map(|path| path.canonicalize().ok()).collect_vec();
    let is_sent =
        |delivery: &&Delivery| !Path::new(&delivery.path).canonicalize().is_ok_and(|path| own.contains(&path));
    let received: Vec<_> = inbox.deliveries.par_iter().filter(is_sent).flat_map_iter(Delivery::hand_ins).collect();
    let hand_ins = received.iter().filter_map(|received| received.hand_in.clone()).collect_vec();
    let marking = mark(&lesson, &hand_ins).map_err(|problem| format!("{}: {problem}", arguments.lesson.display()))?;
    let book = Gradebook::new(received, marking, roster.as_ref());
    Ok(match (arguments.csv, arguments.json) {
        (true, _) => book.csv,
        (_, true) => as_json(&book).to_string(),
        _ => [table(&book), totals(&book), commonest_mistakes(&book)].join("\n\n"),
    }
    .into())
}

fn as_json(Gradebook { questions, rows, groups, .. }: &Gradebook) -> Value {
    let question = |own: &SetQuestion| json!({ "page": own.page + 1, "title": own.title, "points": own.points });
    let student = |row: &GradebookRow| {
        let Identity { id, name, .. } = &row.who;
        let marks = (0..questions.len()).map(|question| row.scores.get(question)?.marks.map(json_number)).collect_vec();
        let (total, status, detail) =
            (row.total.map(json_number), row.status_words().join(" "), row.details().join("; "));
        json!({ "id": id, "name": name, "marks": marks, "total": total, "status": status, "detail": detail, "file": row.file })
    };
    let mistake = |MistakeGroup { mistake, students, members, question, example }: &MistakeGroup| {
        let ids = members.iter().map(|&member| &rows[member].who.id).unique().collect_vec();
        let example = example.as_ref().map(|scene| {
            json!({ "question": question, "source": scene.source.trim(), "options": scene.options, "step": scene.view.step })
        });
        json!({ "mistake": mistake, "message": mistake.to_string(), "count": students, "ids": ids, "example": example })
    };
    json!({
        "questions": questions.iter().map(question).collect_vec(),
        "students": rows.iter().map(student).collect_vec(),
        "mistakes": groups.iter().map(mistake).collect_vec(),
    })
}

fn written(marks: Option<f64>) -> String {
    marks.map_or("-".into(), |marks| ((marks * 100.0).round() / 100.0).to_string())
}

fn table(Gradebook { questions, rows, .. }: &Gradebook) -> String {
    let numbered = (1..=questions.len()).map(|number| format!("Q{number}"));
    let header =
        ["id".into(), "name".into()].into_iter().chain(numbered).chain(["total".into(), "status".into()]).collect_vec();
    let line = |row: &GradebookRow| {
        let marks = (0..questions.len()).map(|question| row.scores.get(question)?.marks).chain([row.total]);
        let (Identity { id, name, .. }, file, details) = (&row.who, &row.file, row.details().join("; "));
        let status = match (row.status_words().join(" "), details.is_empty(), file.is_empty()) {
            (words, true, _) => words,
            (words, false, true) => format!("{words}: {details}"),
            (words, false, false) => format!("{words}: {details} ({file})"),
        };
        [if id.is_empty() { "-" } else { id }.into(), name.clone()]
            .into_iter()
            .chain(marks.map(written))
            .chain([status])
            .collect_vec()
    };
    let lines = [header].into_iter().chain(rows.iter().map(line)).collect_vec();
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths = (0..lines[0].len() - 1).map(width).chain([0]).collect_vec();
    let padded = |(column, (cell, width)): (usize, (&String, &usize))| {
        let space = " ".repeat(width.saturating_sub(cell.width()));
        if column < 2 { format!("{cell}{space}") } else { space + cell }
    };
    lines.iter().map(|line| line.iter().zip(&widths).enumerate().map(padded).join("  ")).join("\n")
}

fn mean(marks: impl Iterator<Item = f64>) -> String {
    let (count, sum) = marks.fold((0.0, 0.0), |(count, sum), marks| (count + 1.0, sum + marks));
    written((count > 0.0).then(|| sum / count))
}

fn totals(Gradebook { questions, rows, counted, .. }: &Gradebook) -> String {
    let counted = || counted.iter().map(|&place| &rows[place]);
    let statuses = rows.iter().flat_map(GradebookRow::status_words).filter(|word| *word != "marked").counts();
    let statuses = statuses.into_iter().sorted().map(|(word, count)| format!(", {word}: {count}")).join("");
    let points: u64 = questions.iter().map(|question| u64::from(question.points)).sum();
    let of_question = |index: usize| {
        let marks = mean(counted().filter_map(|row| row.scores.get(index)?.marks));
        format!("Q{} {marks} of {}", index + 1, questions[index].points)
    };
    format!(
        "Hand-ins with marks: {}{statuses}\nMean: {} of {points} ({})",
        rows.iter().filter(|row| row.total.is_some()).count(),
        mean(counted().filter_map(|row| row.total)),
        (0..questions.len()).map(of_question).join(", ")
    )
}

fn commonest_mistakes(Gradebook { groups, .. }: &Gradebook) -> String {
    let line = |MistakeGroup { mistake, students, question, example, .. }: &MistakeGroup| {
        let example = example.iter().filter(|scene| scene.source.len() <= LONGEST_EXAMPLE).map(|scene| {
            let step = scene.view.step.map(|step| format!(" at step {step}")).unwrap_or_default();
            let source = scene.source.trim().lines().map(|line| format!("\n      {line}")).join("");
            format!(". Example from question {question}{step}:{source}")
        });
        format!("\n{students:>4}  {mistake}{}", example.format(""))
    };
    let lines = groups.iter().take(COMMONEST).map(line).join("");
    if lines.is_empty() { lines } else { format!("Commonest mistakes, by the number of students:{lines}") }
}
