//! The `assign` command: links that open a lesson as homework.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;

use super::output::Fallible;
use super::{class_files, input, link};
use crate::classroom::spreadsheet;
use crate::formats::text;
use crate::homework::students_copy;
use crate::scene::saved::{Bookmark, Homework};

#[derive(Args)]
pub struct AssignArgs {
    /// A lesson with questions
    lesson: PathBuf,
    /// A CSV file of the class, for a link each [default: one link, at which students type their id]
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Where the page is: an http, https or file address, or a relative one
    #[arg(long, value_name = "URL")]
    base: String,
    /// Print CSV, for a mail merge
    #[arg(long, requires = "roster")]
    csv: bool,
}

pub fn assign(AssignArgs { lesson, roster, base, csv }: AssignArgs) -> Fallible {
    link::check_base(&base)?;
    let copy = input::read_with(&lesson, |bytes| students_copy(&text::decode_with_fences(bytes)?))?;
    let link_for = |id: &str| {
        let homework = Some(Homework { student: id.into() });
        link::link_to(&link::scene_at(Bookmark { text: copy.clone(), homework, ..Bookmark::default() }), &base)
    };
    let for_anyone = link_for("")?;
    link::note_length(&for_anyone);
    let Some(roster) = roster else { return Ok(for_anyone.into()) };
    let students = class_files::roster(&roster)?.students;
    let links: Vec<String> = students.par_iter().map(|student| link_for(&student.id)).collect::<Fallible<_>>()?;
    let rows = students.into_iter().zip(links).map(|(student, link)| [student.id, student.name, link]);
    if csv {
        let header = ["id", "name", "link"].map(String::from);
        return Ok(spreadsheet::write([header].into_iter().chain(rows).map(|row| row.map(Into::into).into())).into());
    }
    Ok(rows.map(|row| row.join("\t") + "\n").collect::<String>().into())
}
