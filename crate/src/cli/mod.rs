//! The `prunelab` command: arguments in, text out.

mod arguments;
mod course;
mod debug;
mod input;
mod output;
mod play;
pub(crate) mod python;
mod sandbox;
mod search;
mod search_details;
mod solve;
mod submissions;
mod unused_flags;

use std::process::ExitCode;

use arguments::{Cli, Command};
use clap::Parser;

const TESTS_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// What a command prints, and whether all went well.
struct CommandOutput {
    text: String,
    passed: bool,
}

impl From<String> for CommandOutput {
    fn from(text: String) -> CommandOutput {
        CommandOutput { text, passed: true }
    }
}

type Fallible<T = CommandOutput> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn main() -> ExitCode {
    let complaint = match Cli::try_parse() {
        Ok(cli) => match run(cli.command) {
            Ok(code) => return code,
            Err(error) => format!("prunelab: {error}"),
        },
        Err(misuse) if misuse.use_stderr() => misuse.to_string(),
        Err(help) => help.exit(),
    };
    output::print_error(&complaint);
    ExitCode::from(BAD_INPUT)
}

fn run(command: Command) -> Fallible<ExitCode> {
    let report = match command {
        Command::Search(arguments) => search::search(arguments),
        Command::Solve(arguments) => solve::solve(arguments),
        Command::Export(arguments) => search::export(arguments),
        Command::Exercise(arguments) => search::exercise(arguments),
        Command::Play(arguments) => play::play(arguments),
        Command::Tournament(arguments) => play::tournament(arguments),
        Command::Check(arguments) => course::check(arguments),
        Command::Diagnose(arguments) => course::diagnose(arguments),
        Command::Debug(arguments) => debug::debug(arguments),
    }?;
    output::print(&report.text)?;
    Ok(ExitCode::from(if report.passed { 0 } else { TESTS_FAILED }))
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
