//! `debug` on many files: a row for each as it finishes, and then the totals and the commonest mistakes.

use std::path::Path;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::arguments::DebugArgs;
use super::debug::{as_json, has_passed, name_of};
use super::debug_rows;
use super::output::{self, CommandOutput, Fallible};
use super::python::PythonEnvironment;
use super::recorder::LocalPython;
use super::{class_files, submissions};
use crate::classroom::code::choice::{CodeChoice, CodeVersion, NoCode};
use crate::classroom::code::rows::{CodeRow, Coursework, JudgedVersion};
use crate::classroom::code::table::{BugGroup, CodeTable};
use crate::classroom::{Delivery, Inbox};
use crate::debug::score::Questions;
use crate::teach::files::Files;

/// What is kept of a delivery.
struct Judged {
    row: CodeRow,
    /// The JSON of each version and problem, if it was asked for. As text it takes a tenth of the memory.
    files: Vec<String>,
    passed: bool,
}

struct Judge<'a> {
    arguments: &'a DebugArgs,
    coursework: Coursework,
    environment: Arc<PythonEnvironment>,
    progress: ProgressBar,
}

pub fn debug(arguments: &DebugArgs) -> Fallible {
    let inbox = class_files::inbox(&arguments.files)?;
    if let ([path], [only], false, None) =
        (&arguments.files[..], &inbox.deliveries[..], inbox.is_class, &arguments.roster)
        && CodeChoice::of(only).problems.iter().any(|problem| problem.why.facts["code"] == "otherFiles")
    {
        return Err(format!("{}: found no Python file with one of the course's agents", path.display()).into());
    }
    let roster = arguments.roster.as_deref().map(class_files::roster).transpose()?;
    let coursework = coursework(arguments, &inbox)?;
    let environment = Arc::new(PythonEnvironment::new(&arguments.python, !arguments.unconfined)?);
    let progress = ProgressBar::new(inbox.deliveries.len() as u64).with_finish(ProgressFinish::AndClear);
    progress.tick();
    let judge = Judge { arguments, coursework, environment, progress };
    // Unlike `par_iter`, this starts them in their order.
    let deliveries = inbox.deliveries.iter().enumerate().par_bridge();
    let mut judged: Vec<(usize, Judged)> = deliveries.map(|(index, own)| (index, judge.delivery(own))).collect();
    judged.sort_by_key(|(index, _)| *index);
    drop(judge);

    let all_passed = judged.iter().all(|(_, own)| own.passed);
    let (rows, files): (Vec<_>, Vec<_>) = judged.into_iter().map(|(_, own)| (Some(own.row), own.files)).unzip();
    let senders = inbox.deliveries.iter().map(|delivery| delivery.sender.clone()).collect_vec();
    let table = CodeTable::new(&senders, &rows, roster.as_ref());
    let passed = all_passed && table.rows.len() == rows.len();
    let text = match (arguments.json, arguments.csv) {
        (true, _) => json_of(&table, &files),
        (_, true) => table.csv,
        _ if inbox.is_class || roster.is_some() => debug_rows::summary(&table),
        _ => String::new(),
    };
    Ok(CommandOutput { text, passed })
}

fn coursework(arguments: &DebugArgs, inbox: &Inbox) -> Fallible<Coursework> {
    let handed_in = if inbox.is_class { &arguments.files[..] } else { &[] };
    let (tests, modules) = match &arguments.tests {
        Some(folder) => (submissions::tests_in(folder, handed_in)?, submissions::modules_near(folder, handed_in)?),
        None => Default::default(),
    };
    let questions = Questions::of(Files(&tests));
    if !questions.left_out.is_empty() {
        let names = questions.left_out.join(", ");
        output::note(format!("no score is given for {names}; only a question of tree and game tests has one here"));
    }
    Ok(Coursework { modules, tests, questions, python2: arguments.dialect.python2, standard: arguments.standard })
}

impl Judge<'_> {
    fn delivery(&self, delivery: &Delivery) -> Judged {
        let CodeChoice { versions, problems } = CodeChoice::of(delivery);
        let count = versions.len() + problems.len();
        let judged: Vec<_> = versions.into_par_iter().map(|version| self.version(version, count)).collect();
        let passed = problems.is_empty() && judged.iter().all(|(_, _, passed)| *passed);
        let (versions, mut files): (Vec<_>, Vec<_>) = judged.into_iter().map(|(own, json, _)| (own, json)).unzip();
        for problem in &problems {
            let error = format!("{}: {}", problem.path, problem.why.english);
            self.print(&error);
            files.push(json!({"file": problem.path, "error": error}).to_string());
        }
        self.progress.inc(1);
        Judged { row: CodeRow { versions, problems }, files, passed }
    }

    /// With its JSON, and whether it passed. The student sent `count` files that may be the submission.
    fn version(&self, mut version: CodeVersion, count: usize) -> (JudgedVersion, String, bool) {
        let path = Path::new(&version.path);
        if self.arguments.files.iter().any(|named| named == path) {
            version.modules = submissions::modules_beside(path).unwrap_or_default();
        }
        let mut python = LocalPython::to_judge(&self.environment, self.arguments.seconds);
        let (judged, report) = self.coursework.judge(&mut python, &version);
        self.print(&debug_rows::row(&version.code, &report, &judged, count));
        let json = self.arguments.json.then(|| with_results(as_json(&report), &judged).to_string());
        (judged, json.unwrap_or_default(), has_passed(&version.code, &report))
    }

    /// A student's words stay on their own row.
    fn print(&self, row: &str) {
        if !self.arguments.json && !self.arguments.csv {
            self.progress.suspend(|| output::print(&row.replace('\n', " ")).ok());
        }
    }
}

fn with_results(mut value: Value, judged: &JudgedVersion) -> Value {
    value["file"] = judged.path.clone().into();
    for (index, cell) in judged.cells.iter().filter(|cell| cell.is_search).enumerate() {
        let agent = &mut value["agents"][index];
        (agent["trees"], agent["wrongOn"]) = (cell.trees.into(), cell.wrong_on.into());
        if let Some(bug) = &cell.bug {
            agent["group"] = bug.key.clone().into();
        }
    }
    if let Some(score) = &judged.score {
        (value["score"], value["hiddenBug"]) = (json!(score), judged.has_hidden_bug.into());
    }
    value
}

fn json_of(table: &CodeTable, files: &[Vec<String>]) -> String {
    let entries = table.rows.iter().flat_map(|row| {
        let missing = || vec![json!({"file": null, "error": NoCode::Nothing.to_string()}).to_string()];
        row.delivery.map_or_else(missing, |index| files[index].clone()).into_iter().map(move |file| {
            let (mut value, who): (Value, _) = (serde_json::from_str(&file).unwrap_or_default(), &row.who);
            (value["submission"], value["id"], value["name"]) = (json!(who.label), json!(who.id), json!(who.name));
            (value["status"], value["late"]) = (json!(row.status), who.late.into());
            value["remark"] = json!(who.remark.as_ref().map(|remark| remark.facts.word()));
            value
        })
    });
    let group = |group: &BugGroup| {
        let members = group.members.iter().map(|&index| &table.rows[index].who.label).collect_vec();
        json!({
            "group": group.key, "name": group.name, "cause": group.cause.facts, "message": group.cause.english,
            "classes": group.classes, "count": group.count, "members": members,
            "example": group.example.as_ref().map(debug_rows::scene),
        })
    };
    let totals: Value = table.totals.iter().map(|(status, count)| (name_of(status), *count)).collect();
    let groups: Value = table.groups.iter().map(group).collect();
    format!(r#"{{"files":[{}],"groups":{groups},"totals":{totals}}}"#, entries.format(","))
}
