use super::maths::checked;
use super::*;
use crate::lesson::Lesson;
use crate::lesson::clicks::NodeBudget;
use crate::scene::saved::Scene;
use crate::testing::TEXTBOOK;

fn page(settings: &str, source: &str) -> String {
    format!("```prunelab {settings}\n{source}\n```\n")
}

fn clicks(settings: &str, source: &str) -> Vec<Scene> {
    Lesson::read(&page(settings, source)).unwrap().pages[0].example.clicks(&mut NodeBudget::default()).unwrap()
}

fn written(text: &str) -> Result<Deck, String> {
    deck(&Lesson::read(text).unwrap(), &Translator::english(), NodeBudget::default())
        .map_err(|problem| problem.to_string())
}

fn said_on(latex: &str, overlay: usize) -> &str {
    latex.lines().find(|line| line.starts_with(&format!("\\lessonsaid{{{overlay}}}"))).unwrap()
}

#[test]
fn a_walk_stops_at_its_pace_and_at_its_own_ends() {
    let steps = |settings| Vec::from_iter(clicks(settings, TEXTBOOK).iter().map(|click| click.view.step));
    assert_eq!(steps("step=3"), [Some(3)]);
    assert_eq!(steps("step=2 until=4"), [Some(2), Some(3), Some(4)]);
    assert_eq!(steps("walk pace=cuts cutoff=inclusive until=15"), [Some(0), Some(11), Some(15)]);
    assert_eq!((steps("walk").len(), steps("walk").pop()), (22, Some(None)));
}

#[test]
fn a_game_that_is_played_ends_where_its_walk_does() {
    let (walked, played) = (clicks("walk=game", "fork"), clicks("play", "fork"));
    assert_eq!((played.len(), &played[1].moves), (2, &walked.last().unwrap().moves));
    assert!(walked.len() > 2 && played[1].game().unwrap().play.is_finished());
    assert_eq!(clicks("play play.user=max", "fork").len(), 1);
}

#[test]
fn what_is_too_long_is_refused_with_its_page() {
    let refusal = |second: &str| written(&format!("# One\n\n---\n\n{second}")).err().unwrap();
    let walk = page("walk pace=steps until=250", "tictactoe");
    for (second, complaint) in [
        (page("walk pace=steps", "tictactoe"), "on page 2, the number of clicks in one walk is over the limit of 300"),
        ([&*walk; 4].join("\n---\n\n"), "on page 5, the number of clicks in the lesson is over the limit of 1000"),
        (page("maxNodes=10", "fork"), "on page 2, "),
        ("- a line\n".repeat(81), "on page 2, the number of lines on one slide is over the limit of 80"),
    ] {
        assert!(refusal(&second).starts_with(complaint), "{}", refusal(&second));
    }
}

#[test]
fn a_question_comes_before_its_answer_and_has_an_overlay_for_each_click() {
    let latex = written(&(page("ask=value", TEXTBOOK) + "\n> Because.")).unwrap().latex;
    assert!(said_on(&latex, 1).contains("What is the root’s value?") && !said_on(&latex, 1).contains("Because"));
    assert!(said_on(&latex, 2).contains("value is 3.") && said_on(&latex, 2).contains("Because."));
    let count = clicks("ask=value", TEXTBOOK).len();
    assert!(count > 2 && latex.contains(&format!("\\lessontitle{{}}\\only<{count}>{{}}")));
}

#[test]
fn a_question_states_its_whole_rule() {
    let asked = |settings, source| said_on(&written(&page(settings, source)).unwrap().latex, 1).to_string();
    assert!(asked("ask=move deepen table depth=2", "fork").contains("beta + deepening + table"));
    assert!(asked("ask=range agent=minimax", "[[3, 5], [?x, 9]]").contains("the first searched is chosen"));
}

#[test]
fn choices_are_numbered_and_no_overlay_repeats_the_one_before() {
    let latex = written("- [ ] No\n- [x] Yes").unwrap().latex;
    assert!(latex.contains("\\item[1.]") && latex.contains("}2.]") && latex.contains("\\only<2>{}"));
    // Two of its reasons differ only in their sentence, which the command lacks.
    let settings = "ask=move agent=mcts";
    let (count, latex) = (clicks(settings, TEXTBOOK).len(), written(&page(settings, TEXTBOOK)).unwrap().latex);
    assert!(latex.contains(&format!("\\lessontitle{{}}\\only<{}>{{}}", count - 1)));
}

#[test]
fn what_a_slide_leaves_out_is_noted() {
    let pages =
        [page("compare panel=code", TEXTBOOK), "![A cat](data:image/gif;base64,R0lGODlh)".into(), page("", "fork")];
    let Deck { notes, pictures, latex } = written(&pages.join("\n\n---\n\n")).unwrap();
    assert_eq!(
        Vec::from_iter(notes.iter().map(|(page, note)| (*page, &note[..9]))),
        [(1, "The pseud"), (2, "A picture")]
    );
    assert!(pictures.is_empty() && latex.contains("[A cat]"));
}

#[test]
fn only_a_short_first_page_of_words_is_a_title_slide() {
    let count = |text: &str| written(text).unwrap().latex.matches("[c]\n\\lessonopening").count();
    assert_eq!(count("# One\n\na\n\nb\n\n---\n\n# Two"), 1);
    for text in ["# One\n\na\n\nb\n\nc", "a", "# One\n\n- [x] a\n- [ ] b", &format!("# One\n\n{}", page("", TEXTBOOK))]
    {
        assert_eq!(count(text), 0, "{text}");
    }
}

#[test]
fn pseudocode_stands_beside_its_tree() {
    let Deck { latex, notes, .. } = written(&page("walk panel=code", TEXTBOOK)).unwrap();
    assert!(notes.is_empty() && latex.contains("for each child c of s:"));
    assert!(!written(&page("walk", TEXTBOOK)).unwrap().latex.contains("for each child"));
}

#[test]
fn a_formula_keeps_only_known_commands() {
    for (typed, set) in [
        (r"\frac12 + x^\max", r"\frac{1}{2}+x^{\max }"),
        ("a % \\end{frame}\n+ b", "a+b"),
        (r"x \lt 2, α ≤ 1", r"x<2,\alpha \leq 1"),
        (r"\text{50\% ^^5c}", r"\text{50\% \texttt{\char94}\texttt{\char94}5c}"),
        (r"x^2' f''^3", r"x^{2}{}'f''^{3}"),
    ] {
        assert_eq!(checked(typed).as_deref(), Some(set));
    }
    let refused = r"\input{x} ^^5cinput \text{\input{x}} \end{frame} \begin{frame}\end{frame} a} {a a#1 a$ a&b a\\b \left(a x\
        \begin{array}{@{\input{x}}}a\end{array} \begin{matrix}a\end{cases} \left\input\right) \sqrt[a";
    for typed in refused.split_whitespace() {
        assert_eq!(checked(typed), None, "{typed}");
    }
}

#[test]
fn a_long_walk_goes_on_in_another_frame_and_loses_no_click() {
    let latex = written(&page("walk pace=steps until=120 plies=3", "connect4 445362")).unwrap().latex;
    let count = |frame: &str| frame.split_once('>').unwrap().0.parse::<usize>().unwrap();
    let counts = Vec::from_iter(latex.split("\\lessontitle{}\\only<").skip(1).map(count));
    assert!(counts.len() > 1 && counts.iter().sum::<usize>() == 121, "{counts:?}");
}
