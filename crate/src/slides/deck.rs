//! A lesson as a Beamer deck: a frame for each page, and an overlay for each of its clicks.

use std::ops::Range;

use itertools::Itertools;

use super::messages::{LeftOut, Message, Translator};
use super::prose::{self, Prose};
use super::renderer::{Overlay, SlideOptions, SlideRenderer};
use crate::display::marks::Mark;
use crate::display::numerals;
use crate::display::palette::Theme;
use crate::figure::Figure;
use crate::figure::tikz::overlays::overlaid;
use crate::figure::tikz::text::{escaped, packages_for};
use crate::lesson::clicks::{NodeBudget, Searched, error_on_page};
use crate::lesson::{Choice, Container, Lesson, Page, Walk, Words};
use crate::limits;
use crate::problem::{Limited, Result};
use crate::scene::SearchRole;
use crate::scene::quiz::QuizClick;
use crate::scene::saved::{Mode, Panel, Scene};

const PREAMBLE: &str = include_str!("preamble.tex");
/// A picture's height with no words around it, what each of their lines takes, and the least that it keeps.
const HEIGHTS: [f64; 3] = [450.0, 26.0, 260.0];
/// The most of a slide that words take from a picture.
const WORDS_SHARE: f64 = 0.5;
const TITLE_CHARACTERS: usize = 120;
const GROWTH_DEPTHS: usize = 9;

pub struct Deck {
    pub latex: String,
    /// The files that it includes, by their names.
    pub pictures: Vec<(String, Vec<u8>)>,
    /// What the slides leave out, with the number of its page.
    pub notes: Vec<(usize, String)>,
}

struct Writer<'w> {
    translator: &'w Translator<'w>,
    prose: Prose,
    budget: NodeBudget,
}

fn left_out_of(scene: &Scene, has_unknowns: bool) -> Vec<LeftOut> {
    let is_in = |mode, panel| scene.mode == mode && scene.panel == Some(panel);
    let is_plain = scene.quiz.is_none() && matches!(scene.mode, Mode::Explore | Mode::Compare);
    let all = [
        (LeftOut::Pseudocode, is_plain && is_in(Mode::Compare, Panel::Code)),
        (LeftOut::Map, is_plain && scene.show.map),
        (LeftOut::Heat, is_in(Mode::Explore, Panel::Formula) && scene.lab.heat),
        (LeftOut::NumberLine, is_plain && has_unknowns),
        (LeftOut::SecondGame, scene.mode == Mode::Play && scene.play.second_game.is_some()),
        (LeftOut::Tournament, is_in(Mode::Play, Panel::Tournament)),
        (LeftOut::Plot, is_in(Mode::Compare, Panel::Growth)),
        (LeftOut::Practice, scene.mode == Mode::Practice),
    ];
    all.into_iter().filter_map(|(what, holds)| holds.then_some(what)).collect()
}

fn marks_of(figures: &[Figure]) -> impl Iterator<Item = &Mark> {
    figures.iter().flat_map(Figure::marks)
}

impl Writer<'_> {
    /// The deepest of the depths, for each search.
    fn growth(&mut self, scene: &Scene) -> Result<Words> {
        let curves = scene.clone().game_to_draw()?.growth().curves;
        let points = || curves.iter().flat_map(|curve| &curve.points);
        self.budget.add(points().map(|&(_, nodes)| nodes).sum())?;
        let depths = points().map(|&(plies, _)| plies).sorted().dedup().tail(GROWTH_DEPTHS).collect_vec();
        let row = |tag, name: Message, cell: &dyn Fn(u32) -> String| {
            let texts = [self.translator.text(name)].into_iter().chain(depths.iter().map(|&plies| cell(plies)));
            let cells =
                texts.map(|text| Words::Container { tag: Container::Cell, children: vec![Words::Text { text }] });
            Words::Container { tag, children: cells.collect() }
        };
        let mut children = vec![row(Container::HeaderRow, Message::Growth, &|plies| plies.to_string())];
        for curve in curves.iter().filter(|curve| !curve.points.is_empty()) {
            let nodes = |plies| {
                curve.points.iter().find(|point| point.0 == plies).map(|point| numerals::number(point.1 as f64))
            };
            let name = Message::Curve { order: curve.order, is_own: curve.is_own };
            children.push(row(Container::Row, name, &|plies| nodes(plies).unwrap_or_default()));
        }
        Ok(Words::Container { tag: Container::Table, children })
    }

    fn quiz(&mut self, page: &Page, renderer: &SlideRenderer, searched: &Searched) -> Result<Vec<Overlay>> {
        let (scene, search) = (&page.example.scene, searched.searches().main);
        let choices = page.choices.iter().map(|choice| choice.is_right).collect_vec();
        let posed = scene.pose(&searched.game, search, &choices)?;
        // A page with choices has its own question, and marks its answer among them.
        let say = |message| Vec::from_iter(choices.is_empty().then(|| self.translator.text(message)));
        let answer = say(Message::Answer { posed: &posed });
        let mut overlays = Vec::new();
        for (index, QuizClick { picture, holding }) in posed.clicks.iter().enumerate() {
            let held = holding.clone().map(|held| self.budget.search(&scene.holding(held))).transpose()?;
            let search = held.as_ref().unwrap_or(searched).searches().main;
            let mut said = if index == 0 { say(Message::Question { posed: &posed }) } else { answer.clone() };
            said.extend(
                holding.iter().map(|(unknown, value)| self.translator.text(Message::Holding { unknown, value })),
            );
            if index > 1 {
                said.push(renderer.sentence(search, &picture.view, None)?);
            }
            overlays.push(renderer.of_quiz(search, picture, said)?);
        }
        Ok(overlays)
    }

    fn overlays(&mut self, page: &Page, clicks: &[Scene], renderer: &SlideRenderer) -> Result<Vec<Overlay>> {
        let scene = &page.example.scene;
        match (scene.mode, scene.panel) {
            (Mode::Lessons, _) | (Mode::Compare, Some(Panel::Growth)) => {
                return Ok(clicks.iter().map(|_| Overlay::default()).collect());
            }
            (Mode::Play, _) => {
                return clicks.iter().map(|click| renderer.position(&click.clone().game_to_draw()?)).collect();
            }
            _ => {}
        }
        let mut searched = self.budget.search(scene)?;
        if scene.quiz.is_some() {
            return self.quiz(page, renderer, &searched);
        }
        if scene.mode == Mode::Practice {
            return Ok(vec![renderer.blank(scene, &searched.game, searched.searches().main)?]);
        }
        let mut overlays = Vec::new();
        for click in clicks {
            if click.ply != searched.game.play.plies() {
                searched = self.budget.search(click)?;
            }
            let peek = click.view.peek.clone().filter(|_| click.mode != Mode::Compare).map(SearchRole::Peek);
            let peek =
                peek.map(|role| self.budget.spend(|progress| searched.game.history(&role, progress))).transpose()?;
            let mut overlay = renderer.step(click, &searched.game, searched.searches(), peek.as_deref())?;
            let moves = searched.game.timeline(0).decision;
            if page.example.walk == Some(Walk::Game) && moves > 0 {
                overlay.said.insert(0, self.translator.text(Message::AfterMoves { moves }) + " ·");
            }
            overlays.push(overlay);
        }
        Ok(overlays)
    }

    /// The right ones are marked from the second click on. A label takes no room, so nothing moves.
    fn choices(&mut self, page: &Page) -> String {
        let item = |(choice, number): (&Choice, usize)| {
            let words = self.prose.blocks(&choice.words, 1);
            match choice.is_right {
                true => format!(
                    "\\item[\\only<2->{{\\color{{lessonright}}$\\checkmark$\\,}}{number}.] \\textcolor<2->{{lessonright}}{{\\parbox[t]{{\\linewidth}}{{\\raggedright {words}\\strut}}}}\n"
                ),
                false => format!("\\item[{number}.] \\parbox[t]{{\\linewidth}}{{\\raggedright {words}\\strut}}\n"),
            }
        };
        let items: String = page.choices.iter().zip(1..).map(item).collect();
        if items.is_empty() {
            items
        } else {
            format!("\\begin{{itemize}}\\setlength{{\\itemsep}}{{0pt}}\n{items}\\end{{itemize}}\n")
        }
    }

    fn frames(&mut self, lesson: &Lesson, page: &Page, clicks: &[Scene]) -> Result<String> {
        let scene = &page.example.scene;
        let of_choices: usize = page.choices.iter().map(|choice| prose::lines(&choice.words).max(1)).sum();
        let lines = prose::lines(&page.words) + of_choices + prose::lines(&page.explanation);
        if lines + prose::lines(&page.heading) > limits::SLIDE_LINES {
            return Err(Limited::SlideLines.exceeded().into());
        }
        if page.is_title_page {
            let (title, words) = (self.prose.inline(&page.heading), self.prose.blocks(&page.words, 0));
            return Ok(format!("\\begin{{frame}}[c]\n\\lessonopening{{{title}}}{{%\n{words}}}\n\\end{{frame}}\n"));
        }
        let [highest, of_a_line, lowest] = HEIGHTS;
        let options = SlideOptions { board: true, sentence: true, theme: Theme::Light };
        let renderer = SlideRenderer {
            translator: self.translator,
            options,
            height: (highest - of_a_line * lines as f64).max(lowest),
        };
        let game = scene.clone().game_to_draw()?;
        let left_out = left_out_of(scene, !game.unknowns().is_empty());
        self.prose.left_out.extend(&left_out);

        // As on the page, an example without a heading stands under the lesson's title.
        let is_untitled = page.heading.is_empty() && scene.mode != Mode::Lessons;
        let short = || escaped(&lesson.title.chars().take(TITLE_CHARACTERS).collect::<String>());
        let title = if is_untitled { short() } else { self.prose.inline(&page.heading) };
        let mut words = self.prose.blocks(&page.words, 0) + &self.choices(page);
        if left_out.contains(&LeftOut::Plot) {
            let table = self.growth(scene)?;
            words += &self.prose.blocks(&[table], 0);
        } else if left_out.contains(&LeftOut::Tournament) {
            words += &format!(
                "\\textcolor{{lessonmuted}}{{{}}}",
                self.translator.latex(Message::LeftOut { what: LeftOut::Tournament })
            );
        } else if scene.quiz.is_none() && matches!(scene.mode, Mode::Explore | Mode::Practice | Mode::Play) {
            words +=
                &format!("{{\\scriptsize\\color{{lessonmuted}}{}\\par}}\n", escaped(&renderer.settings(scene, &game)?));
        }
        let explanation = self.prose.blocks(&page.explanation, 0);
        let (mut rows, mut said) = (Vec::<Vec<Figure>>::new(), Vec::new());
        for (index, overlay) in self.overlays(page, clicks, &renderer)?.into_iter().enumerate() {
            // The later clicks have the search's own sentence, where there is one.
            let is_explained = index == 1 || (index > 1 && overlay.said.last().is_some_and(String::is_empty));
            let text = escaped(overlay.said.join(" ").trim_end_matches([' ', '·']));
            let text =
                if is_explained && !explanation.is_empty() { format!("{text}\\par {explanation}") } else { text };
            // A click must change something. The second marks the right choices.
            let is_repeated = (index > 1 || page.choices.is_empty())
                && said.last() == Some(&text)
                && rows.last().is_some_and(|last| marks_of(last).eq(marks_of(&overlay.figures)));
            if is_repeated {
                continue;
            }
            said.push(text);
            rows.push(overlay.figures);
        }

        let frame = |overlays: Range<usize>, picture: Option<String>| {
            let (count, (size, share)) =
                (overlays.len(), if picture.is_some() { ("\\small", WORDS_SHARE) } else { ("\\normalsize", 1.0) });
            let told = said[overlays].iter().zip(1..).filter(|(text, _)| !text.is_empty());
            let sentences: String =
                told.map(|(text, overlay)| format!("\\lessonsaid{{{overlay}}}{{{text}}}%\n")).collect();
            let picture = picture.map(|tikz| format!("\\lessonpicture{{%\n{tikz}}}%\n")).unwrap_or_default();
            format!(
                "\\begin{{frame}}[t]\n\\lessontitle{{{title}}}\\only<{count}>{{}}%\n{sentences}\
                 \\lessonwords{{{share}}}{{{size}\n{words}}}%\n{picture}\\lessonend\n\\end{{frame}}\n"
            )
        };
        let pictures = overlaid(&rows).into_iter().map(|picture| frame(picture.overlays, Some(picture.tikz)));
        Ok(pictures.reduce(|all, next| all + &next).unwrap_or_else(|| frame(0..said.len(), None)))
    }
}

/// A refusal names the page.
pub fn deck(lesson: &Lesson, translator: &Translator, mut budget: NodeBudget) -> Result<Deck> {
    let clicks = lesson.clicks(&mut budget)?;
    let mut writer = Writer { translator, prose: Prose::default(), budget };
    let (mut body, mut notes) = (String::new(), Vec::new());
    for ((page, clicks), number) in lesson.pages.iter().zip(clicks).zip(1..) {
        let frames = writer.frames(lesson, page, &clicks).map_err(|problem| error_on_page(number, problem))?;
        body += &format!("\n% {number}\n");
        for note in writer.prose.left_out.drain(..).map(|what| translator.text(Message::LeftOut { what })).unique() {
            body += &format!("% {note}\n");
            notes.push((number, note));
        }
        body += &frames;
    }
    let latex = format!(
        "\\documentclass[aspectratio=169]{{beamer}}\n\\usepackage{{adjustbox, array, booktabs, tikz}}\n{}{PREAMBLE}\n\
         \\begin{{document}}\n{body}\n\\end{{document}}\n",
        packages_for(&body)
    );
    Ok(Deck { latex, pictures: writer.prose.pictures, notes })
}
