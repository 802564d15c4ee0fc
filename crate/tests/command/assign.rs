//! What `assign` puts in each student's link. The page's own tests open such links.

use serde_json::json;

use crate::link::scene_in;
use crate::{Ran, run};

const LESSON: &str = "```prunelab ask=pruned\nrandom\n```\n\n> Because.\n\n---\n\nWhich?\n\n- [ ] This\n- [x] That\n";

fn assign(lesson: &str, roster: Option<&[u8]>, flags: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, roster.unwrap_or_default()).unwrap();
    let roster = roster.map_or(Vec::new(), |_| vec!["--roster", file.path().to_str().unwrap()]);
    run(&[&["assign", "-", "--base", "https://example.org/"], &roster[..], flags].concat(), lesson)
}

#[test]
fn a_link_holds_the_students_id_but_neither_their_name_nor_an_answer() {
    let ran = assign(LESSON, Some("Week 3\n学号;姓名\n007;甲\n8;=1+1\n".as_bytes()), &["--csv"]);
    let rows: Vec<Vec<&str>> = ran.out.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0], ["\u{FEFF}id", "name", "link"]);
    assert_eq!([&rows[1][..2], &rows[2][..2]], [["007", "甲"], ["8", "'=1+1"]]);
    let scene = scene_in(rows[1][2]);
    assert_eq!(scene["lesson"]["homework"], json!({"student": "007"}));
    assert!(["甲", "Because", "[x]"].iter().all(|secret| !scene.to_string().contains(secret)), "{scene}");
}

#[test]
fn without_a_roster_there_is_one_link_for_the_class() {
    assert_eq!(scene_in(assign(LESSON, None, &[]).out.trim())["lesson"]["homework"], json!({"student": ""}));
}

#[test]
fn a_lesson_that_cannot_be_marked_is_refused() {
    for (lesson, why) in [("# Words", "asks no question"), ("# One\n---\n- [ ] This", "on page 2, no choice is ticked")]
    {
        let ran = assign(lesson, None, &[]);
        assert!(ran.code == 2 && ran.err.contains(why), "{}", ran.err);
    }
}
