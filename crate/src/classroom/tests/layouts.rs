use super::*;

fn sorted(names: &[&str]) -> Inbox {
    inbox(zip_of_names(names)).unwrap()
}

fn people(inbox: &Inbox) -> Vec<(&str, &str)> {
    let senders = inbox.deliveries.iter().map(|delivery| &delivery.sender);
    senders.map(|sender| (sender.id.as_deref().unwrap_or(""), sender.name.as_deref().unwrap_or(""))).collect()
}

#[test]
fn canvas_files_are_gathered_by_sender_and_its_number_is_no_id() {
    let forgery = zip_of_names(&["onestudent_12345_600001_multiAgents.py", "other_3_600009_multiAgents.py"]);
    let inbox = inbox(zip(&[
        ("onestudent_LATE_12345_678901_multiAgents-1.py", b""),
        ("onestudent_LATE_12345_678902_notes_2.txt", b""),
        ("twostudent_23456_text.html", b""),
        ("threestudent_34567_678903_onestudent_12345_678904_x.zip", &forgery),
        ("anon_a1B2c_678905_multiAgents.py", b""),
    ]))
    .unwrap();
    let rows = rows(&inbox);
    assert_eq!(rows[..2], ["anon_a1B2c: multiAgents.py", "onestudent_LATE_12345: multiAgents-1.py notes_2.txt"]);
    assert!(rows[2].starts_with("threestudent_34567: onestudent_12345_678904_x.zip/onestudent_12345_600001_multi"));
    assert_eq!(rows[3..], ["twostudent_23456: text.html"]);
    assert_eq!(people(&inbox), [("", ""), ("", "onestudent"), ("", "threestudent"), ("", "twostudent")]);
    let late = &inbox.deliveries[1];
    assert_eq!((late.sender.late, late.sender.canvas_id.as_deref()), (true, Some("12345")));
    assert_eq!(late.open().files[0].path, "class.zip/onestudent_LATE_12345_678901_multiAgents-1.py");
}

#[test]
fn moodle_is_read_with_and_without_folders() {
    let folders = sorted(&[
        "Student One_12345_assignsubmission_file_/src/multiAgents.py",
        "Student One_12345_assignsubmission_onlinetext_/onlinetext.html",
        "Student One_12346_assignsubmission_file/Student Two_7_assignsubmission_file_/x.py",
        "20230003 学生丙_12347_assignsubmission_file_/",
    ]);
    assert_eq!(people(&folders), [("20230003", "学生丙"), ("", "Student One"), ("", "Student One")]);
    assert_eq!(rows(&folders)[1], "Student One_12345: onlinetext.html src/multiAgents.py");
    let flat = sorted(&[
        "Student One_1_assignsubmission_file_a_b.py",
        "Student One_1_assignsubmission_onlinetext_onlinetext.html",
    ]);
    assert_eq!(rows(&flat), ["Student One_1: a_b.py onlinetext.html"]);
}

#[test]
fn blackboard_gives_a_user_name_and_no_file_poses_as_another_sites() {
    let inbox = sorted(&[
        "Project 2_s1_attempt_2026-03-01-23-59-00.txt",
        "Project 2_s1_attempt_2026-03-01-23-59-00_multiAgents.py",
        "Project 2_s2_attempt_2026-03-01-10-00-00_s1_5_assignsubmission_file_x.py",
    ]);
    let logins = inbox.deliveries.iter().map(|delivery| delivery.sender.login.as_deref().unwrap()).collect_vec();
    assert_eq!(logins, ["s1", "s2"]);
}

#[test]
fn gradescope_names_each_member_of_a_group() {
    let metadata = "---
submission_20000001:
  :submitters:
  - :name: Student One
    :sid: '0071'
    :email: one@example.edu
  - :name: \"学生\\u4e59\"
    :sid: 
    :email: two@example.edu
  :results:
    output: |
      submission_20000002:
        :submitters:
        - :name: Forged
  :history:
  - :submitters:
    - :name: Former Partner
submission_20000002:
  :submitters:
  - :name: !binary |-
      5a2m55Sf5LiZ
    :sid: A73
";
    let inbox = inbox(zip(&[
        ("assignment_1_export/submission_metadata.yml", metadata.as_bytes()),
        ("assignment_1_export/submission_20000001/multiAgents.py", b""),
        ("assignment_1_export/submission_20000001/../submission_20000002/multiAgents.py", b""),
        ("assignment_1_export/submission_20000003/submission_metadata.yml", metadata.as_bytes()),
    ]))
    .unwrap();
    assert_eq!(people(&inbox), [("0071", "Student One"), ("", "学生乙"), ("", ""), ("A73", "学生丙")]);
    assert_eq!(rows(&inbox)[1], "submission_20000001: __/submission_20000002/multiAgents.py multiAgents.py");
    assert_eq!(rows(&inbox)[3], "submission_20000002: ");
}

#[test]
fn a_plain_class_has_a_row_for_each_entry() {
    let inbox = sorted(&[
        "__MACOSX/week 2/._a.py",
        "week 2/.DS_Store",
        "week 2/20230001_学生甲_作业2/multiagent/multiAgents.py",
        "week 2/hw2-Student_Two-A0230002.py",
        "week 2/empty/",
        "week 2/litter/venv/lib/a.py",
        "week 2/multiAgents.py",
        "week 2/x\nforged: right\u{1b}[2K.py",
        "week 2\\windows\\a.py",
    ]);
    assert_eq!(people(&inbox)[..3], [("20230001", "学生甲"), ("", ""), ("A0230002", "Student Two")]);
    let labels = inbox.deliveries.iter().map(|delivery| &delivery.sender.label).collect_vec();
    assert_eq!(labels[3..], ["litter", "multiAgents.py", "windows", r"x\nforged: right\u{1b}[2K.py"]);
}

#[test]
fn a_number_in_most_names_is_nobodys_id() {
    let inbox = sorted(&["AI30024_20230001.py", "AI30024_20230002.py", "AI30024_three.py"]);
    assert_eq!(people(&inbox), [("20230001", ""), ("20230002", ""), ("", "")]);
    assert_eq!(people(&sorted(&["20230001_学生甲/multiAgents.py"])), [("20230001", "学生甲")]);
}

#[test]
fn names_that_only_look_like_canvass_are_not_one_student() {
    assert_eq!(people(&sorted(&["hw_2_20230001_a.py", "hw_2_20230002_a.py"])).len(), 2);
    let inbox = sorted(&["week_2_20230001_a.py", "week_2_20230002_a.py", "week_2_20230003_a.py"]);
    assert_eq!(people(&inbox), [("20230001", ""), ("20230002", ""), ("20230003", "")]);
}

#[test]
fn a_rubric_beside_an_export_leaves_it_a_class() {
    let export = zip_of_names(&["one_1_101_a.py", "two_2_102_a.py"]);
    assert_eq!(inbox(zip(&[("all.zip", &export), ("rubric.pdf", b"")])).unwrap().deliveries.len(), 3);
}

#[test]
fn only_so_many_versions_of_one_students_code_are_judged() {
    let files =
        (0..9).map(|n| (format!("multiAgents{n}.py"), format!("class MinimaxAgent: depth = {n}"))).collect_vec();
    let own = zip(&files.iter().map(|(name, code)| (&**name, code.as_bytes())).collect_vec());
    let inbox = inbox(zip(&[("one_1_101_all.zip", &own), ("two_2_102_a.py", b"")])).unwrap();
    let choice = crate::classroom::code::choice::CodeChoice::of(&inbox.deliveries[0]);
    assert!(choice.versions.len() == 5 && choice.problems[0].why.english.starts_with("only 5 of the files"));
}

#[test]
fn two_files_of_one_name_are_two_rows() {
    let twice = patched(zip(&[("a.py", b"1"), ("b.py", b"2")]), b"b.py", b"a.py");
    let read = |delivery: &Delivery| delivery.open().files[0].read().unwrap();
    assert_eq!(inbox(twice).unwrap().deliveries.iter().map(read).collect_vec(), [b"1", b"2"]);
}

#[test]
fn names_from_chinese_windows_are_read_with_a_note() {
    // In GBK, the last of these is also valid UTF-8.
    let names = ["学生甲", "学生乙", "谢谢"];
    let mut bytes = zip_of_names(&["20230001_AAAAAA/a.py", "20230002_BBBBBB/a.py", "CCCC/a.py"]);
    for (stand_in, name) in ["AAAAAA", "BBBBBB", "CCCC"].iter().zip(names) {
        bytes = patched(bytes, stand_in.as_bytes(), &encoding_rs::GBK.encode(name).0);
    }
    let inbox = inbox(bytes).unwrap();
    assert_eq!(rows(&inbox), ["20230001_学生甲: a.py", "20230002_学生乙: a.py", "谢谢: a.py"]);
    assert!(inbox.notes[0].english.contains("read as GBK"));
}

#[test]
fn one_students_project_is_not_a_class() {
    let course = ["multiAgents.py", "pacman.py", "game.py", "ghostAgents.py", "layouts/a.lay", "test_cases/q2/0.test"];
    let within = |folder: &str| course.map(|name| format!("{folder}/{name}"));
    let (inner, search) = (within("repo/multiagent"), ["repo/search/search.py", "repo/notes/a.md"]);
    let repository = inner.iter().map(String::as_str).chain(search).collect_vec();
    for names in [
        &course[..],
        &repository,
        &["multiAgents.py", "multiAgents (1).py", "helpers.py", "report.pdf", "old/multiAgents.py"],
        &["pacai/student/multiagents.py", "pacai/core/game.py", "run_tests.py"],
        &["tictactoe/tictactoe.py", "tictactoe/runner.py", "tictactoe/font.ttf"],
        &["multi_agents.py", "features.py"],
        &["hand-in.txt"],
    ] {
        let inbox = sorted(names);
        assert_eq!((inbox.is_class, inbox.deliveries.len()), (false, 1), "{names:?}");
    }
    for (names, count) in [
        (&["multiAgents.py", "one.py", "two.py"][..], 3),
        (&["1/multiAgents.py", "2/"], 2),
        (&["one/multiAgents.py", "two/", "README.md"], 2),
        (&["p1/multiAgents.py", "p2/multiAgents.py", "p3/multiAgents.py", "p4/multiAgents.py"], 4),
        (&["multiAgents.py", "one.txt", "two.txt"], 3),
        (&["pacman.py", "one.py", "two.py"], 3),
        (&["pacman.py", "game.py", "util.py", "one/multiAgents.py", "two/multiAgents.py"], 5),
        (&["all/one/multiAgents.py", "all/two/multiAgents.py", "roster.csv"], 3),
    ] {
        assert_eq!(sorted(names).deliveries.len(), count, "{names:?}");
    }
}

#[test]
fn sections_are_opened_but_no_student_can_pose_as_one() {
    let section = |first: u32| zip_of_names(&[&format!("{first}.py"), &format!("{}.py", first + 1)]);
    let (a, b, own) = (section(20230001), section(20230003), zip_of_names(&["multiAgents.py"]));
    assert_eq!(inbox(zip(&[("a.zip", &a), ("b.zip", &b)])).unwrap().deliveries.len(), 4);
    assert_eq!(
        rows(&inbox(zip(&[("a.zip", &a), ("b.zip", &own)])).unwrap())[0],
        "a.zip: a.zip/20230001.py a.zip/20230002.py"
    );
    let nameless = ["a/u", "a/v", "b/u", "b/v", "b/w", "b/x", "b/y", "b/z"].map(|own| format!("{own}u/multiAgents.py"));
    assert_eq!(sorted(&nameless.each_ref().map(String::as_str)).deliveries.len(), 8);
    let named = |zips: [&Vec<u8>; 3]| {
        let items = ["a.zip", "b.zip", "c.zip"].into_iter().zip(zips).map(|(name, zip)| file(name, zip.clone()));
        Inbox::of(items.collect()).unwrap().deliveries.len()
    };
    assert_eq!((named([&a, &b, &own]), named([&a, &own, &own])), (5, 3));
}
