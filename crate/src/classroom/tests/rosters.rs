use itertools::Itertools;

use crate::classroom::roll_call::Remark;
use crate::classroom::spreadsheet::{self, Cell};
use crate::classroom::{Roster, Sender, roll_call};

/// The students, and then the notes; or the refusal.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let listed = |roster: Roster| {
        let students = roster.students.iter().map(|student| format!("{}={}", student.id, student.name)).join("; ");
        students + &roster.notes.iter().map(|note| format!(" ({})", note.english)).join("")
    };
    Roster::read(bytes.as_ref()).map_or_else(|problem| problem.to_string(), listed)
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let plain = "id,name\n0071,学生甲\n0072,Student Two\n";
    let utf16 = format!("\u{FEFF}{}", plain.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(read(utf16), "0071=学生甲; 0072=Student Two");
    for text in [
        plain,
        "\u{FEFF}Student ID;Full name\r\n0071;学生甲\r\n;\r\n0072; Student\u{A0}Two \r\n",
        "sep=|\nName|SID\n学生甲|=\"0071\"\nStudent Two|'0072",
        "CS 188, spring,,\n\n序号,学号 (Student ID),姓 名\n1,００７１,学生甲\n2,0072,\"Student\nTwo\"\n",
        "First name,Last name,ID number,Email address\n生甲,学,0071,a@example.edu\nStudent,Two,0072,b@example.edu\n",
        "Student,ID,SIS User ID,SIS Login ID,Section,P2 (5)\n,,,,,Manual Posting\n    Points Possible,,,,,25\n\
         学生甲,901,0071,s1,A,\nStudent Two,902,0072,s2,A,\n\"Student, Test\",903,,f00d,A,\n",
    ] {
        assert_eq!(read(text), "0071=学生甲; 0072=Student Two", "{text}");
    }
}

#[test]
fn a_students_role_is_no_header() {
    assert!(
        read("20230001,Pupil A,Student\n20230002,Pupil B,Student\n").starts_with("20230001=Pupil A; 20230002=Pupil B")
    );
}

#[test]
fn what_was_assumed_is_noted() {
    assert!(read(encoding_rs::GBK.encode("71,学生甲\n72,学生乙\n").0).contains("too short to tell its encoding"));
    let gbk = encoding_rs::GBK.encode("学号,姓名\n71,学生甲\n").0;
    assert!(read(gbk).starts_with("71=学生甲 (the roster is not in UTF-8, and was read as GBK; if “学生甲”"));
    for (text, expected) in [
        ("1,One,0071\n2,Two,0072\n", "0071=One; 0072=Two (the ids were taken from column 3"),
        ("0071;One, Student\n0072;Two, Student\n", "0071=One, Student; 0072=Two, Student (the ids"),
        ("abc\nxyz\n", "abc=; xyz= (the ids"),
        ("Kennung\n0071\n0072\n", "0071=; 0072= (the ids were taken from column 1, which starts with 0071) (line 1"),
        ("id,name\n71,One\n72,Two\n\n合计,2\n", "71=One; 72=Two (line 5, “合计 2”, was not taken"),
        ("id,name\n71,???\n", "71=??? (the name “???” on line 2 looks garbled"),
        ("id,name\n71,Zoë\n72,ZoÃ«\n", "71=Zoë; 72=ZoÃ« (the name “ZoÃ«” on line 3 looks garbled"),
    ] {
        assert!(read(text).starts_with(expected), "{}", read(text));
    }
}

#[test]
fn a_roster_that_would_be_misread_is_refused() {
    for (text, expected) in [
        ("PK\x03\x04", "this is a workbook"),
        ("id,name\n", "the roster lists no students"),
        ("name\nStudent One\n", "no one column"),
        ("0071,9001,One\n0072,9002,Two\n", "no one column"),
        ("id,name\n1.23E+11,One\n", "on line 2, the id has become the number 1.23E+11"),
        ("id;name\n1,23E+11;One\n", "on line 2, the id has become"),
        ("id,name\n71,One\n\n,Two\n", "on line 4, “Two” has no id"),
        ("id,name\na71,One\nA71,Two\n", "the id A71 is on line 2 and again on line 3"),
        ("name,id\nOne, Student,71\n", "line 2 has more cells"),
        ("id,name\n71,\"One\n72,Two\n", "on line 2, a quotation mark"),
        ("id,name\n#REF!,One\n", "on line 2, “#REF!” cannot"),
    ] {
        assert!(read(text).starts_with(expected), "{text}: {}", read(text));
    }
}

#[test]
fn nobody_is_dropped_or_merged() {
    let roster = "Student,ID,SIS User ID,SIS Login ID\n\"One, Student\",901,0020231,s1\n\"Two, Student\",902,20232,s2\n\
                  学生丙,903,20233,s3\n学生丙,904,20234,s4\nStudent Five,905,20235,five@example.edu\nSix,906,20236,s6\n";
    let roster = Roster::read(roster.as_bytes()).unwrap();
    let at_canvas = |number: &str, name: &str| Sender {
        canvas_id: Some(number.into()),
        name: Some(name.into()),
        ..Sender::default()
    };
    let senders = [
        Sender::called("20231.py"),
        Sender::called("hw2_student_two.zip"),
        at_canvas("902", "renamed"),
        Sender::called("学生丙.py"),
        at_canvas("904", "学生丙"),
        Sender::called("five.py"),
        at_canvas("20236", "six"),
    ];
    let call = roll_call(&senders, Some(&roster));
    let found = call.senders.iter().map(|who| (&*who.id, who.remark.clone().map(|remark| remark.facts))).collect_vec();
    let near = |id: &str| Some(Remark::Unknown { near: Some(id.into()) });
    let twice = ("20232", Some(Remark::Repeated { count: 2 }));
    let ambiguous = ("", Some(Remark::Ambiguous { count: 2 }));
    assert_eq!(
        found,
        [
            ("20231", near("0020231")),
            twice.clone(),
            twice,
            ambiguous,
            ("20234", None),
            ("20235", None),
            ("", near("20236"))
        ]
    );
    assert_eq!(call.missing.iter().map(|who| &who.id).collect_vec(), ["0020231", "20233", "20236"]);
    assert_eq!(call.missing[1].remark.as_ref().unwrap().facts, Remark::Ambiguous { count: 2 });
}

#[test]
fn moodles_number_tells_namesakes_apart() {
    let roster = "Identifier,Full name,ID number\nParticipant 503,Pupil A,71\nParticipant 504,Pupil A,72\n";
    let roster = Roster::read(roster.as_bytes()).unwrap();
    let names = ["504", "9"].map(|number| format!("Pupil A_{number}_assignsubmission_file_/a.py"));
    let deliveries = super::inbox(super::zip_of_names(&[&names[0], &names[1]])).unwrap().deliveries;
    let call = roll_call(&deliveries.into_iter().map(|delivery| delivery.sender).collect_vec(), Some(&roster));
    assert_eq!(call.senders.iter().map(|who| &who.id).collect_vec(), ["72", ""]);
}

#[test]
fn a_spreadsheet_keeps_text_as_text_and_numbers_as_numbers() {
    let row =
        vec!["0071".into(), "学生, 甲".into(), "=1+1".into(), "\n-2".into(), Cell::from(-2.5), None::<f64>.into()];
    assert_eq!(spreadsheet::write([row]), "\u{FEFF}0071,\"学生, 甲\",'=1+1,' -2,-2.5,\n");
}
