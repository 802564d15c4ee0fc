//! The `prunelab` command: arguments in, text out.

mod arguments;
mod course;
mod games;
mod input;
mod trees;

use std::io::Write;
use std::process::ExitCode;

use arguments::{Cli, Command};
use clap::Parser;

const TESTS_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// What a command prints, and whether all went well.
struct Report {
    text: String,
    passed: bool,
}

impl From<String> for Report {
    fn from(text: String) -> Report {
        Report { text, passed: true }
    }
}

type Fallible<T = Report> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn main() -> ExitCode {
    let ran = match Cli::parse().command {
        Command::Search(arguments) => trees::search(arguments),
        Command::Export(arguments) => trees::export(arguments),
        Command::Exercise(arguments) => trees::exercise(arguments),
        Command::Play(arguments) => games::play(arguments),
        Command::Tournament(arguments) => games::tournament(arguments),
        Command::Check(arguments) => course::check(arguments),
        Command::Diagnose(arguments) => course::diagnose(arguments),
    };
    let printed = ran.and_then(|report| match writeln!(std::io::stdout(), "{}", report.text.trim_end()) {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(report.passed),
    });
    match printed {
        Ok(passed) => ExitCode::from(if passed { 0 } else { TESTS_FAILED }),
        Err(error) => {
            eprintln!("prunelab: {error}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// JSON has no infinity, and readers expect 8 rather than 8.0.
fn json_number(value: f64) -> serde_json::Value {
    match value {
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        _ if value.fract() == 0.0 && value.abs() < 9e15 => (value as i64).into(),
        _ => value.into(),
    }
}
