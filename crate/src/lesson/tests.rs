use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::scene::quiz::QuizKind;
use crate::scene::saved::{Mode, Pace, Panel};
use crate::scene::sides::UserSide;
use crate::{Cutoff, limits};

/// Lessons are a stored format, so this file never changes.
const SAMPLE: &str = include_str!("../../tests/lessons/every-feature.md");

fn read(text: &str) -> Lesson {
    Lesson::read(text).unwrap()
}

fn fenced(settings: &str, source: &str) -> String {
    format!("# First\n\n---\n\n```prunelab {settings}\n{source}\n```\n")
}

fn complaint(text: &str) -> String {
    read(text).first_problem().map(|(page, problem)| format!("page {page}, {problem}")).unwrap_or_default()
}

fn texts(lesson: &Lesson) -> Vec<String> {
    lesson.pages.iter().map(|page| Words::plain(&page.words).trim().into()).collect()
}

#[test]
fn the_stored_sample_keeps_its_meaning() {
    let lesson = read(SAMPLE);
    assert_eq!(lesson.first_problem(), None);
    assert_eq!((lesson.title.as_str(), lesson.pages.len()), ("Pruning: a sample", 8));
    let [words, step, walk, game, compare, play, question, choice] = &lesson.pages[..] else { unreachable!() };

    assert_eq!((words.title.as_str(), words.example.scene.mode), ("Words alone", Mode::Lessons));
    let set = json!(words.words).to_string();
    for part in ["\"strong\"", "<mi>α</mi>", "https://example.org/notes", "\"start\":1", "headerRow", "data:image/png"]
    {
        assert!(set.contains(part), "{part}");
    }
    assert!(!set.contains("speaker"));

    let scene = &step.example.scene;
    assert_eq!((scene.options.cutoff, scene.view.step, step.example.walk), (Cutoff::Inclusive, Some(11), None));
    assert_eq!((scene.source.as_str(), &scene.view.selected), ("[[5, 9, 7], [3, 8, 6]]", &Some(vec![1, 1])));
    assert_eq!(step.lines, (23, 29));

    let Example { scene, walk: how, until, drag, .. } = &walk.example;
    assert_eq!((*how, *until, *drag, scene.view.step), (Some(Walk::Search), Some(4), true, Some(0)));
    assert_eq!((scene.pace, scene.panel, &*scene.options.lets["x"]), (Some(Pace::Steps), Some(Panel::Code), "1/2"));
    assert_eq!(scene.options.cutoff, Cutoff::Strict, "a page's settings stay on that page");

    let scene = &game.example.scene;
    assert_eq!((game.example.walk, scene.ply, scene.show.map), (Some(Walk::Game), 2, true));
    assert_eq!(scene.options.eval.as_deref(), Some("score - 2 * food_distance"));

    let scene = &compare.example.scene;
    assert_eq!((scene.mode, scene.rival.depth, scene.rival.agent), (Mode::Compare, Some(2), None));
    assert_eq!((play.example.scene.mode, play.example.scene.play.user), (Mode::Play, UserSide::Max));

    let ask = |page: &Page| page.example.scene.quiz.as_ref().map(|quiz| quiz.ask);
    assert_eq!((ask(question), question.example.points), (Some(QuizKind::Pruned), 2));
    assert_eq!(
        question.example.scene.source.split_whitespace().collect::<String>(),
        "[[12,13,1],[16,16,18],[12,9,15]]"
    );
    assert_eq!((question.words.len(), Words::plain(&question.explanation).trim()), (0, "Held back."));

    let choices: Vec<_> = choice.choices.iter().map(|one| (Words::plain(&one.words), one.is_right)).collect();
    assert_eq!((ask(choice), choices), (Some(QuizKind::Choice), vec![("3".into(), false), ("≤3".into(), true)]));
}

#[test]
fn a_file_reads_the_same_however_an_editor_saves_it() {
    let meaning = |text: &str| {
        let pages = read(text).pages.into_iter().map(|page| Page { lines: (0, 0), ..page });
        json!(pages.collect::<Vec<_>>())
    };
    let variants = [
        format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', "\r"),
        format!("\n\n{}\n---\n\n", SAMPLE),
        SAMPLE.trim_end().into(),
        SAMPLE.replace("\n---\n", "\n--- \t\n"),
        SAMPLE.replace("\n\n---\n\n", "\n---\n"),
        SAMPLE.replace("\n\n---\n\n", "\n\n***\n\n"),
        SAMPLE.replace("```prunelab", "``` Prunelab"),
        SAMPLE.replace("```", "~~~"),
        SAMPLE.replace("cutoff=inclusive step", "cutoff = 'inclusive',\tstep"),
        SAMPLE.replace("\"Stop Stop\"", "“Stop Stop”"),
        SAMPLE.replace("- [x]", "- [X]"),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(meaning(variant), meaning(SAMPLE), "variant {index}");
    }
}

#[test]
fn only_a_rule_of_its_own_turns_the_page() {
    assert_eq!(texts(&read("one\n---\ntwo\n---\nthree")), ["one", "two", "three"]);
    assert_eq!(texts(&read("---\n\none\n\n---\n\n---\ntwo")), ["one", "", "two"]);
    assert_eq!(texts(&read("```\n---\n```\n\n> ---")), ["---"]);
    assert_eq!(read("Underlined\n----------\nwords").title, "Underlined");
    assert_eq!(texts(&read("")), [""]);
    let board = "X | O |\n---\n  | X |\n---\n  |   | O";
    assert_eq!(read(&fenced("", board)).pages[1].example.scene.source, board);
}

#[test]
fn a_first_page_is_not_taken_for_front_matter() {
    assert_eq!(texts(&read("---\n\nNote: this is a page.\n\nIt goes on.\n\n---\ntwo"))[1], "two");
    assert_eq!(read("---\n\nNote: this is a page.\n\nIt goes on.\n\n---\ntwo").pages.len(), 2);
    assert_eq!(read("---\nQuestion: which move?\n- a\n---\ntwo").pages.len(), 2);
    assert_eq!(read("---\n# a comment\ntitle: T\nstyle: |\n  h1 {}\n---\none").title, "T");
}

#[test]
fn a_problem_names_its_page_and_line() {
    let tree = "[[1, 2], [3, 4]]";
    let cases = [
        (fenced("cutof=strict", tree), "line 5, column 13: “cutof” is not known; did you mean “cutoff”?"),
        (
            fenced("step=1 cutoff=loose", tree),
            "column 20: “cutoff” cannot be “loose” here; it is one of strict, inclusive",
        ),
        (fenced("depth=two", tree), "“depth” cannot be “two”"),
        (fenced("depth=-1", tree), "“depth” cannot be “-1”"),
        (fenced("eval", "fork"), "“eval” needs a value"),
        (fenced("depth= step=3", "fork"), "“depth” cannot be “step=3”"),
        (fenced("step=1 step=2", tree), "“step” is defined twice"),
        (fenced("eval=\"score", "fork"), "“eval” cannot be"),
        (fenced("eval=\"score +\"", "fork"), "line 5, column 13: the text ends too early"),
        (fenced("mode=autograder", tree), "“mode” cannot be “autograder”"),
        (fenced("log=x", tree), "“log” is not known"),
        (fenced("ghosts=1", tree), "line 5, column 1:"),
        (fenced("moves=North", "dither"), "line 5, column 1:"),
        (fenced("", "[[1, 2],\n [3, @]]"), "line 7, column 6:"),
        (fenced("", ""), "line 5, column 1: there is nothing to read"),
        (fenced("", "random plys=2"), "line 6, column 8: “plys” is not known; did you mean “plies”?"),
        (fenced("", "random\nplies=2"), "line 7, column 1: “plies=2” does not belong"),
        (fenced("step=8 until=3", tree), "column 20: “until” does not fit"),
        (fenced("ask=move walk", tree), "“walk” does not fit"),
        (fenced("play walk", "fork"), "“walk” does not fit"),
        (fenced("ask=move", tree) + "- [x] a", "column 13: a page asks one question"),
        ("a\n\n---\n- [x] a\n\nTwo?\n\n- [x] b".into(), "line 8, column 1: a page asks one question"),
        ("a\n\n---\n- [x] a\n- [×] b".into(), "line 5, column 1: a choice is written"),
        ("a\n\n---\n```prunlab\n[1]\n```".into(), "“prunlab” is not known; did you mean “prunelab”?"),
        ("a\n\n---\n```python\nx\n\n---\n```prunelab\n[1]\n```".into(), "line 4, column 1: this “```” is never closed"),
        (fenced("", "mediumClassic"), "line 6, column 1: there is no maze “mediumClassic” here"),
        ("a\n\n---\nSo \\(x^2\\)".into(), "line 4, column 4: mathematics goes between dollar signs"),
        (fenced("points=2", tree), "“points” does not fit"),
        (fenced("selected=[9,9]", tree), "“selected” does not fit"),
        ("a\n\n---\nwords <!-- note\n\nmore -->".into(), "line 4, column 7: this “<!--” is never closed"),
        (fenced("", "random plies=9"), "over the limit of 81"),
        (fenced("", tree) + "\n```prunelab\n[1]\n```", "line 9, column 1: this page has an example already"),
        ("a\n\n---\n```prunelab\n[1, 2]\n\n---\n# Next".into(), "line 4, column 1: this “```” is never closed"),
        ("a\n\n---\n<!-- note\n\n---\nb".into(), "line 4, column 1: this “<!--” is never closed"),
        ("a\n\n---\n- [ ] one\n- [ ] two".into(), "line 4, column 1: no choice is ticked"),
        ("a\n\n---\nSo $\\input{x}$".into(), "line 4, column 4: the formula cannot be read from “\\input{x}” on"),
        (
            "a\n\n---\n![](https://example.org/a.png)".into(),
            "line 4, column 1: the picture “https://example.org/a.png”",
        ),
        ("a\n\n---\n![](data:text/html;base64,AAAA)".into(), "is not inside the lesson"),
    ];
    for (text, expected) in cases {
        let said = complaint(&text);
        assert!(said.starts_with("page 2, ") && said.contains(expected), "{text}\n{said}");
    }
}

#[test]
fn a_faulty_page_leaves_its_words_and_the_other_pages() {
    let lesson = read("Mine\n```prunelab depth=x\nfork\n```\n---\n```prunelab\nfork\n```");
    let modes: Vec<Mode> = lesson.pages.iter().map(|page| page.example.scene.mode).collect();
    assert_eq!((modes, texts(&lesson)[0].as_str()), (vec![Mode::Lessons, Mode::Explore], "Mine"));
}

#[test]
fn an_explanation_is_held_back_wherever_it_stands() {
    let after = |settings| format!("```prunelab {settings}\n[[1, 2], [3, 4]]\n```\n> Because.");
    let under_a_choice = "- [x] one\n  > Because.\n- [ ] two".into();
    for text in [after("ask=move"), after("ask=mvoe"), after("mode=practice"), under_a_choice] {
        let Page { words, choices, explanation, .. } = &read(&text).pages[0];
        assert!(!json!((words, choices)).to_string().contains("Because"), "{text}");
        assert_eq!(Words::plain(explanation).trim(), "Because.");
    }
    assert_eq!(texts(&read(&after("walk"))), ["Because."]);
}

#[test]
fn a_random_tree_stays_the_same_when_its_page_moves() {
    let tree = |text: &str| read(text).pages.pop().unwrap().example.scene.source;
    assert_eq!(tree(&fenced("", "random")), tree("```prunelab\nrandom\n```"));
    assert_ne!(tree(&fenced("", "random")), tree(&fenced("seed=2", "random")));
}

#[test]
fn chinese_is_emphasised_and_wrapped_without_spaces() {
    let lesson = read("**注意：**下面是**“剪枝”**的\n定义，`*，`\nand more");
    let strong: Vec<_> =
        lesson.pages[0].words[0].clone().into_children().into_iter().filter(|one| one.is(Container::Strong)).collect();
    assert_eq!(Words::plain(&strong), "注意：“剪枝”");
    assert_eq!(texts(&lesson), ["注意：下面是“剪枝”的定义，*，\nand more"]);
}

#[test]
fn markup_stays_text_and_links_are_http() {
    let lesson =
        read("<script>a()</script>\n\n<b>b</b> [c](javascript:c()) [d](file:///d) [e](//e.test) <mailto:f@f.test>");
    assert_eq!(texts(&lesson), ["<script>a()</script> <b>b</b> c d e mailto:f@f.test"]);
    assert!(!json!(lesson.pages[0].words).to_string().contains("\"link\""));
    let Ok(Words::Math { mathml, .. }) = Words::math(r"\text{<img src=x> \& more}", false) else { panic!() };
    assert!(!mathml.contains("<img"));
}

#[test]
fn past_a_limit_comes_a_refusal() {
    let refusal = |text: &str| Lesson::read(text).unwrap_err().to_string();
    let pages = |count: usize| vec!["words"; count].join("\n\n---\n\n");
    assert_eq!(read(&pages(limits::LESSON_PAGES)).pages.len(), limits::LESSON_PAGES);
    assert!(refusal(&pages(limits::LESSON_PAGES + 1)).contains("pages is over the limit of 200"));
    assert!(refusal(&"a".repeat(limits::LESSON_BYTES + 1)).contains("size in bytes"));
    assert!(refusal(&">".repeat(100_000)).contains("nesting"));
    assert!(refusal("one\n\u{FFFD}").starts_with("line 2, column 1: this is not text"));
    assert!(complaint(&format!("${}$", "x".repeat(limits::MATH_CHARACTERS + 1))).contains("limit of 500"));
    let deepest = limits::MATH_CHARACTERS / 2 - 1;
    assert_eq!(complaint(&format!("${}x{}$", "{".repeat(deepest), "}".repeat(deepest))), "");
}

#[test]
fn a_lesson_is_told_from_other_markdown() {
    let agent = "```python\nclass MinimaxAgent:\n    pass\n```\n";
    assert!(recognises(SAMPLE, "") && recognises(&format!("{agent}```prunelab\nfork\n```"), "a.txt"));
    assert!(recognises("# Games\n\nSome words, and more.\n\n---\n\n- a list", "notes.MD"));
    assert!(recognises("# A title and nothing else", "notes.md"));
    assert!(!recognises("# Games\n\nSome words, and more.", "notes.txt"));
    assert!(!recognises(agent, "report.md") && !recognises("```\n[[1, 2], [3, 4]]\n```", "tree.md"));
    assert!(crate::Game::new(SAMPLE, Default::default()).is_err_and(|error| error.to_string().contains("a lesson")));
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn no_damage_makes_the_reader_panic(cuts in prop::collection::vec((0..SAMPLE.len(), 0..12usize, "[-`$#>*=\"\\[\\]{}\\\\ \n中]{0,4}"), 1..6)) {
        let mut text: Vec<char> = SAMPLE.chars().collect();
        for (start, length, inserted) in cuts {
            let start = start.min(text.len());
            text.splice(start..(start + length).min(text.len()), inserted.chars());
        }
        let text: String = text.into_iter().collect();
        for page in read(&text).pages {
            prop_assert!(page.lines.0 <= page.lines.1 && page.lines.1 <= text.lines().count() + 1);
        }
    }
}
