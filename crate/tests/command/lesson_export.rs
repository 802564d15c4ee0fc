//! Beamer slides, set by the real LaTeX. `npm test` runs the ignored ones when it is installed.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::run;

const TREE: &str = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const PICTURE: &str = "![A dot](data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC)";

/// The text of each page. Nothing may stick out of its slide.
fn set_in(folder: &Path, latex: &str) -> Vec<String> {
    let run = |program: &str, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).current_dir(folder).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        assert!(output.status.success() && !text.contains("Overfull \\vbox"), "{text}");
        text
    };
    run(latex, &["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "lesson.tex"]);
    run("pdftotext", &["lesson.pdf", "-"]).split_terminator('\u{c}').map(String::from).collect()
}

fn set(source: &str, latex: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lesson.tex"), source).unwrap();
    set_in(folder.path(), latex)
}

fn deck(lesson: &str, latex: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(&["export", "-", "--format=beamer", "--out", folder.path().to_str().unwrap()], lesson);
    assert_eq!(ran.code, 0, "{}", ran.err);
    set_in(folder.path(), latex)
}

#[test]
#[ignore = "needs LaTeX and pdftotext"]
fn latex_sets_a_tour_as_one_frame_in_any_deck() {
    let tour = run(&["export", "-", "--format=beamer"], TREE).out;
    assert_eq!((tour.matches("\\begin{frame}").count(), set(&tour, "pdflatex").len()), (1, 22));
    let maze = run(&["export", "fork", "--format=beamer", "--board"], "").out;
    let pasted = &maze[maze.find("% ===== Paste from").unwrap()..maze.find("% ===== Paste up").unwrap()];
    let own = format!(
        "\\documentclass{{beamer}}\\usetheme{{Warsaw}}\\usepackage{{tikz}}\\begin{{document}}\n{pasted}\\end{{document}}"
    );
    assert!(set(&own, "pdflatex").iter().all(|page| page.contains("Score 0")));
}

#[test]
#[ignore = "needs LaTeX and pdftotext"]
fn latex_sets_a_strangers_words_as_text() {
    let hostile = r"\input{absent}\end{frame}^^5cbye%#&~_";
    let lesson = format!(
        "# `{hostile}`\n\n{hostile} [`{hostile}`](<https://example.org/{hostile}>) {PICTURE}\n\n```\n{hostile}\n```\n\n---\n\n\
         | `{hostile}` | [b] |\n|-|-|\n| [1] | $$x$$ |\n\n- [a]\n  - <2>\n    - c\n      - d\n        > e\n\n---\n\n\
         $a % \\end{{frame}}$ $\\mathscr{{A}}$ $$\\begin{{cases}} a & b \\\\ c \\end{{cases}}$$\n\n---\n\n\
         - [ ] No\n- [x] Yes\n\n> Secret\n\n```prunelab\n[('%}}', 1), 2]\n```"
    );
    let pages = deck(&lesson, "pdflatex");
    assert_eq!(pages.len(), 5);
    assert_eq!(pages[0].replace([' ', '\n'], "").matches(hostile).count(), 4, "{}", pages[0]);
    assert!(pages[2].contains(r"\mathscr{A}") && !pages[3].contains("Secret") && pages[4].contains("Secret"));
}

#[test]
#[ignore = "needs xelatex, the font pzdr and pdftotext"]
fn xelatex_sets_a_lesson_in_chinese() {
    let pages = deck(
        &format!(
            "# 剪枝\n\n**吃豆人**[先走](https://example.org)，$\\text{{值}} \\le 3$。\n\n```prunelab until=1\n{TREE}\n```"
        ),
        "xelatex",
    );
    assert!(pages.len() == 2 && pages.iter().all(|page| page.contains("吃豆人")), "{pages:?}");
}

#[test]
fn missing_sentences_are_noted_once_and_only_where_there_would_be_some() {
    let notes =
        |text: &str| run(&["export", "-", "--format=beamer"], text).err.matches("sentences about steps").count();
    let page = |settings: &str| format!("# One\n\n```prunelab {settings}\nfork\n```\n");
    assert_eq!([notes(&[page("walk"), page("")].join("\n---\n\n")), notes(TREE), notes(&page("play"))], [1, 1, 0]);
}

#[test]
fn pictures_need_a_folder_and_nothing_in_it_is_written_over() {
    let lesson = |words: &str| format!("{words} {PICTURE}\n\n```prunelab\n{TREE}\n```");
    assert!(run(&["export", "-", "--format=beamer"], &lesson("One")).err.contains("--out"));
    let folder = tempfile::tempdir().unwrap();
    let export =
        |words| run(&["export", "-", "--format=beamer", "--out", folder.path().to_str().unwrap()], &lesson(words));
    assert_eq!([export("One").code, export("One").code, export("Two").code], [0, 0, 2]);
    assert!(fs::read_to_string(folder.path().join("lesson.tex")).unwrap().contains("One"));
    assert!(fs::read(folder.path().join("picture-1.png")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_flag_without_effect_and_a_lesson_with_a_problem_are_refused() {
    let lesson = format!("# One\n\n---\n\n```prunelab\n{TREE}\n```");
    for (flags, input, complaint) in [
        (&["--format=svg"][..], &*lesson, "only with --format beamer"),
        (&["--format=beamer"], &lesson.replace("prunelab", "prunelab depht=2"), "page 2, line 5"),
        (&["--format=beamer", "--step=1"], TREE, "--step"),
        (&["--format=svg", "--board"], TREE, "no board"),
        (&["--format=dot", "--board"], "tictactoe", "no graph"),
        (&["--format=beamer", "--out=slides"], TREE, "only for a lesson"),
    ] {
        let ran = run(&[&["export", "-"], flags].concat(), input);
        assert!(ran.code == 2 && ran.err.contains(complaint), "{flags:?}: {}", ran.err);
    }
}
