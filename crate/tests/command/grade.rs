//! Marking homework.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::{Ran, run};

const LESSON: &str = "```prunelab ask=pruned points=2\n[[5, 9], [5, 8], [3, 7]]\n```\n\n---\n\n- [x] Yes\n- [ ] No\n";
/// From 00771.
const RIGHT: &str = "prunelab-hand-in:1:BTAwNzcxAghiYjY2NTkxYQABBQAAAAAAAAAINGVmNzk0OGMAAQAAAAAAAAAAplmxKw:end";
/// These two prune on a tie. They are from 00772 and 771.
const TIES: &str = "prunelab-hand-in:1:BTAwNzcyAghiYjY2NTkxYQACAwUAAAAAAAAACDRlZjc5NDhjAAEAAAAAAAAAAPN33YU:end";
const STRANGER: &str = "prunelab-hand-in:1:Azc3MQIIYmI2NjU5MWEAAgMFAAAAAAAAAAg0ZWY3OTQ4YwABAAAAAAAAAADrufXg:end";
/// From 00772 too.
const BLANK: &str = "prunelab-hand-in:1:BTAwNzcyAK2QNlE:end";
/// From 00773, whose first question was another.
const EDITED: &str = "prunelab-hand-in:1:BTAwNzczAggwYmFkZjAwZAABBQAAAAAAAAAINGVmNzk0OGMAAQAAAAAAAAAADK0BOQ:end";

/// The lesson and the roster lie among the hand-ins.
fn grade(files: &[(&str, &str)], flags: &[&str]) -> Ran {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let roster = "id,name\n00771,Pupil A\n00772,=Pupil B\n00773,Pupil C\n00774,Pupil D\n";
    for (name, text) in [("lesson.md", LESSON), ("roster.csv", roster)].iter().chain(files) {
        fs::write(path(name), text).unwrap();
    }
    run(&[&["grade", &path("lesson.md"), &path(""), "--roster", &path("roster.csv")], flags].concat(), "")
}

/// Each row of the CSV up to its status.
fn rows(files: &[(&str, &str)]) -> Vec<String> {
    grade(files, &["--csv"])
        .out
        .lines()
        .skip(1)
        .map(|line| line.split(',').take(6).collect::<Vec<_>>().join(","))
        .collect()
}

#[test]
fn every_hand_in_and_every_student_has_a_row() {
    let pasted = format!("a,<p>{RIGHT}</p>\nb,{TIES}\nc,{TIES}\nd,{EDITED}\ne,{STRANGER}\nf,{}", &RIGHT[..40]);
    let expected = [
        "00771,Pupil A,2,1,3,marked",
        "771,,0,1,1,unknown",
        "00772,'=Pupil B,0,1,1,repeated",
        "00772,'=Pupil B,0,1,1,repeated",
        "00773,Pupil C,,1,1,otherQuestions",
        "00774,Pupil D,,,,missing",
        ",,,,,unknown unreadable",
        ",,,,,unknown noHandIn",
    ];
    assert_eq!(rows(&[("all.csv", &pasted), ("notes.txt", "Sorry")]), expected);
}

#[test]
fn a_senders_id_is_compared_with_the_hand_ins_but_a_sites_own_number_is_not() {
    let canvas = rows(&[("pupila_55501_9001_work.txt", RIGHT), ("pupild_55504_9004_work.txt", TIES)]);
    assert_eq!(canvas[..2], ["00771,Pupil A,2,1,3,marked", "00772,'=Pupil B,0,1,1,otherSender"]);
    assert_eq!(canvas[3], "00774,Pupil D,,,,sentAsOther");
    let named = rows(&[("00771.txt", RIGHT), ("00774.txt", TIES)]);
    assert_eq!(named[..2], canvas[..2]);
    assert_eq!(rows(&[("AI30024 week 3 00771.txt", RIGHT)])[0], canvas[0]);
}

#[test]
fn the_commonest_mistake_has_its_cause_its_students_and_an_example() {
    let files = [("a.txt", RIGHT), ("b.txt", TIES), ("c.txt", STRANGER)];
    let book: serde_json::Value = serde_json::from_str(&grade(&files, &["--json"]).out).unwrap();
    let mistake = &book["mistakes"][0];
    assert_eq!((&mistake["mistake"]["cause"], &mistake["ids"]), (&json!("prunesOnTies"), &json!(["771", "00772"])));
    assert_eq!(mistake["example"]["source"], "[[5, 9], [5, 8], [3, 7]]");
    let text = grade(&files, &[]).out;
    assert!(text.contains("Mean: 1.67 of 3") && text.contains("2  Prunes on ties"), "{text}");
}

#[test]
fn a_second_hand_in_is_told_by_its_file_and_only_the_better_counts_in_the_mean() {
    let files = [("a.txt", RIGHT), ("pupilb_55502_9001_work.txt", TIES), ("pupilb_55502_9002_work-1.txt", BLANK)];
    let text = grade(&files, &[]).out;
    assert!(text.contains("9001_work.txt)") && text.contains("work-1.txt)") && text.contains("Mean: 2 of 3"), "{text}");
}

#[test]
fn the_students_copy_is_refused() {
    let ran = grade(&[("lesson.md", &LESSON.replace("[x]", "[ ]")), ("a.txt", RIGHT)], &[]);
    assert!(ran.code == 2 && ran.err.contains("page 2"), "{}", ran.err);
}
