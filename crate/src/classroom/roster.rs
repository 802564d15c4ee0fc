//! A class's list of students, as spreadsheets and course sites save it.

use std::collections::HashMap;

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

use super::roster_columns::{Columns, Row, has_digits, looks_like_an_id};
use super::text::{decode, is_east_asian, on_one_line};
use crate::display::worded::Worded;
use crate::formats::text;
use crate::homework::{id_key, student_id};
use crate::limits;
use crate::problem::{ClassError, ClassNote, Limited, Result, excerpt};

/// The header is looked for among this many rows.
const TOP_ROWS: usize = 20;
/// A few names with no header to confirm them can be read in several encodings.
const NAMES_TO_TELL_AN_ENCODING: usize = 20;
const COLUMNS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Student {
    pub id: String,
    /// It is empty if the roster has only ids.
    pub name: String,
    /// User names and email addresses.
    pub logins: Vec<String>,
    pub canvas_id: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
pub struct Roster {
    pub students: Vec<Student>,
    #[serde(deserialize_with = "no_notes")]
    pub notes: Vec<Worded<ClassNote>>,
}

/// The page hands a roster back with its notes. Skipping the field would also take it out of the page's type.
fn no_notes<'de, D: Deserializer<'de>>(notes: D) -> std::result::Result<Vec<Worded<ClassNote>>, D::Error> {
    IgnoredAny::deserialize(notes).map(|_| Vec::new())
}

impl Roster {
    pub fn read(bytes: &[u8]) -> Result<Roster> {
        // Some registrars' “.xls” is a web page.
        if [&b"PK\x03\x04"[..], b"\xD0\xCF\x11\xE0", b"<"].iter().any(|start| bytes.starts_with(start)) {
            return Err(ClassError::Workbook.into());
        }
        text::check_size(bytes.len())?;
        let decoded = decode(bytes);
        let rows = rows_of(&text::normalize(&decoded.text)?)?;
        let (header, first) = start_of(&rows);
        let body = &rows[first..];
        if body.is_empty() {
            return Err(ClassError::NoStudents.into());
        }
        if decoded.assumed.is_some() && header.is_none() && body.len() < NAMES_TO_TELL_AN_ENCODING {
            return Err(ClassError::UnclearEncoding.into());
        }
        let columns = Columns::of(header, body).ok_or(ClassError::NoIdColumn)?;
        let (students, mut notes) = students_in(header, body, &columns)?;
        let example = excerpt(&students.first().ok_or(ClassError::NoStudents)?.id);
        notes.extend(columns.is_a_guess.then(|| ClassNote::IdColumn { column: columns.id + 1, example }));
        notes.extend(rows[..first].iter().filter(|_| header.is_none()).map(skipped));
        if let Some(encoding) = decoded.assumed {
            let mut texts = students.iter().map(|student| &student.name).chain(rows.iter().flat_map(|row| &row.cells));
            let example = excerpt(texts.find(|text| !text.is_ascii()).map_or("", String::as_str));
            notes.insert(0, ClassNote::RosterEncoding { encoding, example });
        }
        Ok(Roster { students, notes: notes.into_iter().map(Worded::from).collect() })
    }
}

fn skipped(row: &Row) -> ClassNote {
    ClassNote::SkippedRow { line: row.line, found: excerpt(row.cells.join(" ").trim()) }
}

/// The rows that are not blank, by whichever separator shows a header, or else cuts the most of the top rows.
fn rows_of(text: &str) -> Result<Vec<Row>> {
    let fit = |&separator: &u8| {
        let top: Vec<Row> = split(text, separator).take(TOP_ROWS).flatten().collect();
        let has_header = top.iter().any(|row| row.cells.len() > 1 && row.has_id_title());
        (has_header, top.iter().filter(|row| row.cells.len() > 1).count())
    };
    let declared = text.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    // Of equals the last is taken, since a comma may also stand in a name.
    let separator = declared.or(b",|;\t".iter().copied().max_by_key(fit)).unwrap_or(b',');
    let rows = split(text, separator).filter_ok(|row| declared.is_none() || row.line > 1);
    let rows: Vec<Row> = rows.take(limits::ROSTER_ROWS + 1).try_collect()?;
    if rows.len() > limits::ROSTER_ROWS { Err(Limited::RosterRows.exceeded().into()) } else { Ok(rows) }
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Result<Row>> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (separator, has_odd_quotes) = (char::from(separator), text.matches('"').count() % 2 == 1);
    let row = move |record: csv::StringRecord| {
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        // The reader counts the empty lines before a record as its own.
        let line = line + text.as_bytes()[byte..].iter().take_while(|byte| **byte == b'\n').count();
        let is_a_row = |line: &str| line.contains(separator) && line.split(separator).any(looks_like_an_id);
        let has_rows = |cell: &str| cell.lines().skip(1).any(|line| is_a_row(line) || has_odd_quotes);
        if record.iter().any(has_rows) {
            return Err(ClassError::OpenQuote { line }.into());
        }
        Ok(Row { line, cells: record.iter().take(COLUMNS).map(tidy).collect() })
    };
    reader.into_records().flatten().map(row).filter_ok(|row| row.width() > 0)
}

/// Undoes the ways of keeping a cell's leading zeros, `="007"` and `'007`, and all odd spacing.
fn tidy(cell: &str) -> String {
    let cell = cell.replace(['\u{200B}', '\u{FEFF}'], "");
    let cell = cell.trim();
    let quoted = cell.strip_prefix('=').unwrap_or(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|rest| rest.starts_with(|symbol: char| symbol.is_ascii_digit()));
    on_one_line(&quoted.filter(|inner| !inner.contains('"')).or(marked).unwrap_or(cell).split_whitespace().join(" "))
}

/// The header if there is one, and the index of the row where the students start.
fn start_of(rows: &[Row]) -> (Option<&Row>, usize) {
    let top = || rows.iter().take(TOP_ROWS);
    // A student's row may have “Student” for their role.
    let is_plainly_an_id = |cell: &String| looks_like_an_id(cell) && cell.matches(char::is_numeric).count() > 2;
    let header = (top().position(|row| row.has_id_title() && row.has_name_title()))
        .or_else(|| top().position(Row::has_id_title))
        .or_else(|| top().position(|row| row.has_name_title() && !row.cells.iter().any(is_plainly_an_id)));
    if let Some(header) = header {
        return (Some(&rows[header]), header + 1);
    }
    let is_a_table = top().filter(|row| row.width() > 1).count() * 2 > top().count();
    let has_an_id = |row: &Row| row.cells.iter().any(|cell| looks_like_an_id(cell));
    let has_ids = top().filter(|row| has_an_id(row)).count() * 2 >= top().count();
    (None, top().position(|row| (has_an_id(row) || !has_ids) && (row.width() > 1 || !is_a_table)).unwrap_or(0))
}

fn students_in(header: Option<&Row>, rows: &[Row], columns: &Columns) -> Result<(Vec<Student>, Vec<ClassNote>)> {
    let (mut students, mut notes, mut garbled) = (Vec::new(), Vec::new(), None);
    let mut lines = HashMap::new();
    let ids_have_digits = rows.iter().filter(|row| has_digits(row.cell(columns.id))).count() * 2 > rows.len();
    let usual_width = rows.iter().map(|row| row.cells.len()).sorted().nth((rows.len() - 1) / 2).unwrap_or(0);
    let width = header.map_or(usual_width, |header| header.cells.len());
    for row in rows.iter().filter(|row| header.is_none_or(|header| header.cells != row.cells)) {
        let (line, written, name) = (row.line, row.cell(columns.id), name_in(row, &columns.names));
        // Canvas's gradebook has rows of its own, and a student for trying things out.
        let is_of_canvas = |own| row.cell(own).is_empty() || (written.is_empty() && name == "Student, Test");
        if columns.canvas_id.is_some_and(is_of_canvas) {
            continue;
        }
        if is_no_student(written, &name, ids_have_digits, columns) {
            notes.push(skipped(row));
            continue;
        }
        if row.width() > width {
            return Err(ClassError::ExtraCells { line }.into());
        }
        let id = id_of(written, &name, line)?;
        if let Some(first) = lines.insert(id_key(&id), line) {
            return Err(ClassError::RepeatedId { line, first, id }.into());
        }
        garbled = garbled.or_else(|| is_garbled(&name).then(|| ClassNote::GarbledName { line, name: excerpt(&name) }));
        let filled = |column: &usize| Some(row.cell(*column).to_owned()).filter(|cell| !cell.is_empty());
        let logins = columns.logins.iter().filter_map(filled).collect();
        students.push(Student { id, name, logins, canvas_id: columns.canvas_id.as_ref().and_then(filled) });
    }
    notes.extend(garbled);
    Ok((students, notes))
}

/// Whether a row is a sum or a remark, such as a list has at its foot.
fn is_no_student(id: &str, name: &str, ids_have_digits: bool, columns: &Columns) -> bool {
    if id.is_empty() {
        return name.is_empty() || is_a_total(name);
    }
    let lacks_a_name = !columns.names.is_empty() && !name.contains(char::is_alphabetic);
    let is_prose = name.is_empty() && id.contains(|symbol| symbol == ' ' || is_east_asian(symbol));
    ids_have_digits && !looks_like_an_id(id) && (is_a_total(id) || lacks_a_name || is_prose)
}

fn is_a_total(cell: &str) -> bool {
    let word = cell.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    matches!(&*word, "total" | "count" | "average" | "合计" | "总计" | "共" | "共计" | "总人数" | "平均" | "平均分")
}

fn name_in(row: &Row, columns: &[usize]) -> String {
    let parts: Vec<&str> = columns.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()).collect();
    match parts.iter().all(|part| part.chars().all(is_east_asian)) {
        true => parts.into_iter().rev().collect(),
        false => parts.join(" "),
    }
}

fn id_of(written: &str, name: &str, line: usize) -> Result<String> {
    let found = excerpt(written);
    if written.is_empty() {
        return Err(ClassError::StudentWithoutId { line, name: excerpt(name) }.into());
    }
    if is_a_formatted_number(written) {
        return Err(ClassError::IdAsNumber { line, found }.into());
    }
    let is_spoilt = written.contains(['\u{FFFD}', '?']) || written.starts_with('#');
    student_id(written).ok().filter(|_| !is_spoilt).ok_or_else(|| ClassError::NotAnId { line, found }.into())
}

/// Such as `1.23E+11`, `20230001.0` or `20,230,001`.
fn is_a_formatted_number(id: &str) -> bool {
    let is_number = id.replace(',', ".").parse::<f64>().is_ok();
    let is_whole = id.rsplit_once(['.', ',']).is_some_and(|(_, decimals)| decimals.bytes().all(|digit| digit == b'0'));
    let is_grouped = id.contains(',') && id.bytes().all(|byte| byte == b',' || byte.is_ascii_digit());
    is_grouped || (is_number && (is_whole || id.to_lowercase().contains("e+")))
}

/// A spreadsheet writes `?` for what its code page lacks. One that misread UTF-8 saves `Ã©` for `é`, or `锟斤拷`.
fn is_garbled(name: &str) -> bool {
    let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(name);
    let is_misread = !name.is_ascii() && !is_lossy && str::from_utf8(&bytes).is_ok();
    is_misread || name.contains(['\u{FFFD}', '?', '锟', '\\'])
}
