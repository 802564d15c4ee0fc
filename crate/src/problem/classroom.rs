//! What is wrong with a class's files or its roster, and what was assumed in reading them.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(not(feature = "debugger"), allow(dead_code))]
pub enum ClassError {
    #[error("this zip is damaged, or was cut short")]
    DamagedZip,
    #[error("this zip needs a password")]
    EncryptedZip,
    #[error("this kind of archive cannot be opened; unpack it, or pack it as an ordinary zip")]
    OtherArchive,
    #[error("this is a link, which is followed only if you name it")]
    FileIsLink,
    #[error("this cannot be read: {reason}")]
    UnreadableFile { reason: String },
    #[error("this is a workbook, not a CSV file; save it as “CSV UTF-8”")]
    Workbook,
    #[error("the roster is not in UTF-8, and is too short to tell its encoding; save it as “CSV UTF-8”")]
    UnclearEncoding,
    #[error("no one column holds the students' ids; give that column the title “ID” or “学号”")]
    NoIdColumn,
    #[error("the roster lists no students")]
    NoStudents,
    #[error("on line {line}, “{name}” has no id; give one, or delete the line")]
    StudentWithoutId { line: usize, name: String },
    #[error("on line {line}, the id has become the number {found}; format the column as text, and enter the ids again")]
    IdAsNumber { line: usize, found: String },
    #[error("on line {line}, “{found}” cannot be a student's id")]
    NotAnId { line: usize, found: String },
    #[error("the id {id} is on line {first} and again on line {line}")]
    RepeatedId { line: usize, first: usize, id: String },
    #[error("line {line} has more cells than the others; put a name that has a comma in quotes")]
    ExtraCells { line: usize },
    #[error("on line {line}, a quotation mark is not closed, and takes in the lines after it")]
    OpenQuote { line: usize },
}

#[cfg(feature = "debugger")]
#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ClassNote {
    #[error(
        "the roster is not in UTF-8, and was read as {encoding}; if “{example}” is garbled, save it as “CSV UTF-8”"
    )]
    RosterEncoding { encoding: &'static str, example: String },
    #[error("some files' names are not in UTF-8, and were read as {encoding}, such as “{example}”")]
    NamesEncoding { encoding: &'static str, example: String },
    #[error("the name “{name}” on line {line} looks garbled; export the roster again as “CSV UTF-8”")]
    GarbledName { line: usize, name: String },
    #[error("the ids were taken from column {column}, which starts with {example}")]
    IdColumn { column: usize, example: String },
    #[error("line {line}, “{found}”, was not taken for a student")]
    SkippedRow { line: usize, found: String },
}
