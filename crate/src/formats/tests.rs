use proptest::prelude::*;

use super::kind::kind_of;
use super::text;
use crate::games::pacman::{self, lay};
use crate::games::tree::{reader, writer};
use crate::problem::{At, BoardError, InputError, LimitError, Limited, Note, Place};
use crate::testing::*;
use crate::{Game, Options, limits};

const MAZE: &str = "%%%%%\n%P.G%\n%%%%%\n";

fn rewritten(text: &str) -> String {
    writer::write(&reader::read(text).unwrap().0)
}

fn message(source: &str) -> String {
    Game::new(source, Options::default()).err().unwrap().to_string()
}

#[test]
fn every_notation_of_a_tree_is_read() {
    for text in [
        "[[4,7],[2,-9.5]]",
        "'((4 7) (2 -9.5))",
        "tree = [(4, 7,), [2, −9.5],];  # a comment",
        "【［４，７］，（2，-9.5）】",
        "b=2 4 7 2 -9.5",
        &text::clean("```python\r\n[[4, 7], [2, -9.5]]\r\n```").unwrap(),
    ] {
        assert_eq!(rewritten(text), "[[4, 7], [2, -9.5]]", "{text}");
    }
    assert_eq!(rewritten("['A', ['B', ('D', 4)], ('C', ∞)]"), r#"["A", ["B", ("D", 4)], ("C", inf)]"#);
    assert_eq!(rewritten(r#"{"A": ["B", 5], "B": [4, 7]}"#), r#"["A", ["B", 4, 7], 5]"#);
    let layered = "max(min(4, 7), chance(0.25: 8, 0.75: 2))";
    assert_eq!(rewritten(layered), layered);
}

#[test]
fn a_bad_tree_names_the_cause_and_the_place() {
    for (text, expected) in [
        ("[[1, 2],\n [3, nan]]", "line 2, column 6: “nan” is not a number"),
        ("[[1, 2], [3", "line 1, column 10: this “[” is never closed"),
        ("[1, 2)", "line 1, column 6: “)” does not belong here"),
        ("[1, []]", "line 1, column 5: this node has neither"),
        ("3 12 8", "line 1, column 1: a list of 3 numbers has no shape"),
        ("b=2 1 2 3", "line 1, column 3: 3 leaves do not fill"),
        ("[1,000, 2]", "line 1, column 2: “1,000” could be one number or several"),
        ("chance(0.5: 1, 0.4: 2)", "line 1, column 7: give every child"),
        (r#"{"A": ["B"], "B": ["A"]}"#, "“A” leads back to itself"),
        (r#"{"A": ["B"]}"#, "line 1, column 8: “B” has no value"),
        ("[1] \u{1B}[2J", "line 1, column 5: “\u{FFFD}” does not belong"),
        (" \n", "there is nothing to read"),
    ] {
        assert!(message(text).starts_with(expected), "{text}: {}", message(text));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_written_tree_reads_back(text in any_tree(&["(", "('n\"\\\\ #', ", "max(", "min(B, ", "chance("])) {
        let once = rewritten(&text);
        prop_assert_eq!(rewritten(&once), &*once);
        prop_assert_eq!(game(&once, "{}").decide(), game(&text, "{}").decide());
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{MAZE}").encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let texts = [
        format!("\u{FEFF}{MAZE}"),
        MAZE.replace('\n', "\r\n"),
        MAZE.replace('\n', "\r"),
        format!("\n\n  {}", MAZE.replace('\n', " \n  ")),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(lay::read(&text::decode(&bytes).unwrap()), lay::read(MAZE));
    }
    assert_eq!(rewritten(&text::decode(b"# \xb2\xa9\xde\xc4\n[1, 2]").unwrap()), "[1, 2]");
    assert_eq!(
        reader::read(&text::decode(b"['\xb2\xa9', 1, 2]").unwrap()).unwrap_err().cause(),
        &InputError::NotText.into()
    );
}

#[test]
fn what_is_assumed_about_a_maze_is_noted() {
    for (text, note) in [
        ("%%%%%\n%P.G%%%\n%%%%%", Note::LongRow { row: 2, width: 5 }),
        ("Level 12\n%%%%%\n%P.G%\n%%%%%\n3 lives", Note::SkippedLines { count: 2 }),
        ("#####\n#P.G#\n#####", Note::HashWalls),
    ] {
        assert_eq!(kind_of(text), Ok(pacman::PROFILE.kind));
        assert_eq!(lay::read(text), Ok((lay::read(MAZE).unwrap().0, vec![note])));
    }
    let notes = |text| lay::read(text).unwrap().1;
    assert_eq!(notes("%P.X7%"), [Note::UnknownCells { characters: "7 X".into() }]);
    assert_eq!((notes("%P G%"), notes("%P%.%")), (vec![Note::NoFood], vec![Note::UnreachableFood]));
}

#[test]
fn more_ghosts_than_the_course_keeps_are_noted() {
    let notes = |options| game("%P.GGGGGG%", options).notes;
    assert_eq!(notes("{}"), [Note::ManyGhosts { count: 6 }]);
    assert_eq!(notes(r#"{"ghosts": 5}"#), [Note::ManyGhosts { count: 5 }]);
    assert_eq!(notes(r#"{"ghosts": 4}"#), []);
}

/// Each row draws on few symbols, so that many have no wall, or only floor.
fn any_grid() -> impl Strategy<Value = Vec<String>> {
    (1..=9usize).prop_flat_map(|width| {
        let rows = [" ", "%", "% ", ". ", ".o", "1-4 ", "P ", "%.oPG1-4 "]
            .map(|cells| prop::string::string_regex(&format!("[{cells}]{{{width}}}")).unwrap());
        prop::collection::vec(prop::strategy::Union::new(rows), 1..=5)
    })
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn any_grid_is_read_as_it_was_written(rows in any_grid()) {
        let written = text::clean(&lay::write(&rows)).unwrap();
        prop_assert_eq!(kind_of(&written), Ok(pacman::PROFILE.kind));
        prop_assert_eq!(lay::read_grid(&written).unwrap().rows, rows);
    }
}

#[test]
fn an_erased_wall_is_a_row_but_an_underline_is_not() {
    let rows = ["     ", "%P.G%", "  .  "].map(String::from);
    assert_eq!(lay::write(&rows), "-   -\n%P.G%\n- . -\n");
    for line in ["-----", "- - -", "- 1 -", "1 2 3"] {
        let read = lay::read(&format!("Title\n{line}\n{MAZE}{line}"));
        assert_eq!(read, Ok((lay::read(MAZE).unwrap().0, vec![Note::SkippedLines { count: 3 }])));
    }
}

#[test]
fn a_bad_maze_names_the_cause() {
    let short = lay::read("%%%%%\n%P.%\n%%%%%").unwrap_err();
    assert_eq!(short, BoardError::ShortRow { row: 2, found: 4, width: 5 }.at(Place { line: 2, column: 5 }));
    assert_eq!(refusal("%%%\n%.%\n%%%", "{}"), BoardError::NoPacman.into());
    assert_eq!(refusal("%%%%\n%PP%\n%%%%", "{}"), BoardError::SeveralPacmen { count: 2 }.into());
}

#[test]
fn ghosts_are_sorted_by_digit_then_x_then_y() {
    assert_eq!(lay::read("%2G.%\n%PG1%").unwrap().0.starts, [(1, 0), (2, 0), (2, 1), (3, 0), (1, 1)]);
}

#[test]
fn each_limit_holds_exactly() {
    let plain = |source: String| (source, r#"{"plies": 1}"#.to_string());
    type InputOfSize<'f> = &'f dyn Fn(usize) -> (String, String);
    let cases: [(Limited, usize, InputOfSize); 8] = [
        (Limited::FileBytes, limits::FILE_BYTES, &|bytes| plain(format!("[1]{}", " ".repeat(bytes - 3)))),
        (Limited::MazeSide, 256, &|width| plain(format!("%P{}%", ".".repeat(width - 3)))),
        (Limited::MazeSide, 256, &|height| plain(format!("%P%\n{}", "%.%\n".repeat(height - 1)))),
        (Limited::Ghosts, 32, &|ghosts| plain(format!("%P.{}%", "G".repeat(ghosts)))),
        (Limited::TreeNodes, 1_000_000, &|nodes| plain(format!("[{}]", "1 ".repeat(nodes - 1)))),
        (Limited::TreeDepth, 256, &|depth| (format!("{}1{}", "[".repeat(depth), "]".repeat(depth)), "{}".into())),
        (Limited::Plies, 256, &|plies| ("%P%.%".into(), format!(r#"{{"plies": {plies}}}"#))),
        (Limited::Rounds, 1_000_000, &|rounds| (MAZE.into(), format!(r#"{{"maxRounds": {rounds}}}"#))),
    ];
    for (what, limit, sized) in cases {
        let ((source, json), (too_large, too_much)) = (sized(limit), sized(limit + 1));
        assert!(game(&source, &json).decide().unwrap().nodes > 0);
        assert_eq!(refusal(&too_large, &too_much), LimitError::OverLimit { what, limit }.into());
    }
}
