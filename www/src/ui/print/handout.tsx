// A handout has each page of a lesson once, and a worksheet has exercises. The answers to both are kept apart.

import type { ComponentChildren } from "preact";
import type { Scene } from "../../engine";
import { same } from "../../state/core/same";
import type { Lesson, Page } from "../../state/lesson/lessons";
import { played } from "../../state/scene/scenes";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Prose } from "../lessons/Prose";
import { framedTree, type Room, wholeTree } from "./figures";
import { Article, Choices, Drawing, NameLine } from "./Parts";
import { type Press, Unprintable, whyUnprinted } from "./press";
import { type Asked, askedOn, askedSheet, isQuestion, requestFor, type Shot } from "./questions";
import { showsTree, stillOf } from "./stills";

/** Within the margins of A4, which is narrower than Letter. */
const ROOM: Room = { width: 686, height: 230, scale: 0.64, theme: "grey", isCompact: true };
/** A tree to write on is larger. Two fit on a sheet of Letter. */
const TO_WRITE_ON: Room = { ...ROOM, height: 355, scale: 1 };
/** Within the margins of Letter on its side, which is shorter than A4. */
const LANDSCAPE: Room = { ...TO_WRITE_ON, width: 948, height: 520 };
/** A wider figure gets a landscape page, so that its type stays legible. */
const WIDEST_UPRIGHT = 1100;
/** Past this its smallest type is under 5 points even there. */
const WIDEST_LEGIBLE = 2000;

const headingOf = ({ heading }: Page) => heading.length > 0 && <Prose words={heading} />;

const wordsOf = ({ words }: Page) =>
  words.length > 0 && (
    <div class="prose">
      <Prose words={words} />
    </div>
  );

/** A tree whose every leaf must show is never folded. Any other is, if it is wide. */
async function pictureOf(press: Press, shot: Shot | undefined, within: Room) {
  if (!shot) return {};
  const request = await requestFor(press, shot);
  const { sheet, hidesSearch, letters = [] } = shot.style;
  const isWhole = letters.length > 0 || (!hidesSearch && (sheet || shot.scene.mode === "practice"));
  const drawn = isWhole ? wholeTree(request, within) : framedTree(request, ROOM);
  const isWide = isWhole && drawn.width > WIDEST_UPRIGHT;
  const picture = (
    <div class="paper-row">
      <Drawing of={drawn} room={isWide ? LANDSCAPE : isWhole ? within : ROOM} />
    </div>
  );
  return { picture, width: isWide ? "wide" : undefined, isIllegible: drawn.width > WIDEST_LEGIBLE };
}

interface Numbered {
  label: string;
  aside?: ComponentChildren;
  /** What follows the rule, such as a seed. */
  remark?: string;
  page?: Page;
}

async function addQuestion(press: Press, asked: Asked, { label, aside, remark, page }: Numbered): Promise<void> {
  const { pages, answers, problems } = press.printed;
  const room = asked.posed ? { ...TO_WRITE_ON, scale: 0.7 } : TO_WRITE_ON;
  const blank = await pictureOf(press, asked.blank, room);
  const key = await pictureOf(press, asked.key, asked.posed ? { ...room, scale: 0.6 } : room);
  if (blank.isIllegible) problems.push(t.print.problemOn(label, t.print.printsSmall));
  const heading = page && headingOf(page);
  const rule = <p class="paper-settings">{[asked.rule, remark].filter(Boolean).join(" · ")}</p>;
  pages.push(
    <Article key={label} {...{ label, heading, aside }} class={blank.width}>
      {page && wordsOf(page)}
      {asked.asks && asked.asks !== page?.title && <p>{asked.asks}</p>}
      {rule}
      {blank.picture}
      {page && <Choices page={page} isRevealed={false} />}
      {asked.line && <p class="blank-line to-answer">{asked.line}</p>}
    </Article>,
  );
  answers.push(
    <Article key={label} {...{ label, heading }} class={key.width}>
      <p class="paper-asks">{asked.answer}</p>
      {page && <Choices page={page} isRevealed />}
      {page && wordsOf({ ...page, words: page.explanation })}
      {rule}
      {key.picture}
    </Article>,
  );
}

/** A walk through a search shows where it ends, and one through a game shows its first decision, finished. */
function sceneOn({ scene, walk, until }: Page): Scene {
  if (!walk || scene.view.step === until) return scene;
  const view = { ...scene.view, step: walk === "search" ? until : null, selected: null, peek: null };
  return { ...scene, view: { ...view, opened: [], closed: [] } };
}

async function exampleOn(press: Press, page: Page): Promise<ComponentChildren> {
  if (page.scene.mode === "lessons") return null;
  const { settings, picture, said } = await stillOf(press, sceneOn(page), ROOM);
  return (
    <>
      <p class="paper-settings">{settings}</p>
      <div class="paper-stage">{picture}</div>
      <div class="paper-said">{said}</div>
    </>
  );
}

/** What fixes a tree's leaves. Any search of the same tree gives something away. */
function treeOf(scene: Scene) {
  const { depth, plies, eval: formula, root } = scene.options;
  return [scene.source.replace(/\s+/g, ""), played(scene), depth, plies, formula, root];
}

const worksThrough = (page: Page, question: Page): boolean =>
  showsTree(page.scene) && sceneOn(page).view.step !== 0 && same(treeOf(page.scene), treeOf(question.scene));

async function addPage(press: Press, lesson: Lesson, page: Page, number: number): Promise<void> {
  const { pages, answers } = press.printed;
  const earlier = lesson.pages.slice(0, number - 1).filter(isQuestion);
  const label = isQuestion(page) ? t.print.question(earlier.length + 1) : undefined;
  const question = label ? 0 : earlier.findLastIndex((question) => worksThrough(page, question)) + 1;
  let example: ComponentChildren;
  try {
    if (page.problem) throw new Unprintable(wordRefusal(page.problem));
    const aside = <p>{t.print.points(page.points)}</p>;
    if (label) return await addQuestion(press, await askedOn(press, page), { label, aside, page });
    example = await exampleOn(press, page);
  } catch (error) {
    example = press.noted(t.print.page(number), whyUnprinted(error));
  }
  // The title stands above the first page already.
  const heading = (number > 1 || page.title !== lesson.title) && headingOf(page);
  (question ? answers : pages).push(
    <Article
      key={number}
      label={question ? t.print.page(number) : label}
      heading={heading}
      class={example ? "" : "words-alone"}
    >
      {wordsOf(page)}
      {example}
    </Article>,
  );
  if (question)
    pages.push(
      <Article key={number}>
        <p class="paper-settings">{t.print.withAnswers(number, question)}</p>
      </Article>,
    );
}

export async function makeHandout(press: Press, lesson: Lesson): Promise<void> {
  const questions = lesson.pages.filter(isQuestion);
  const points = questions.reduce((sum, { points }) => sum + points, 0);
  const isFirstQuestionsTitle = questions[0] === lesson.pages[0] && questions[0]?.title === lesson.title;
  press.printed.pages.push(
    <div key="title" class="paper-opening">
      <h2 class="paper-title">{isFirstQuestionsTitle ? "" : lesson.title}</h2>
      {questions.length > 0 && (
        <div class="row">
          <p class="grow paper-settings">{t.print.inAll(questions.length, points)}</p>
          <NameLine />
        </div>
      )}
    </div>,
  );
  for (const [index, page] of lesson.pages.entries()) {
    press.printed.progress = index / lesson.pages.length;
    await addPage(press, lesson, page, index + 1);
    await press.pause();
  }
}

export async function makeWorksheet(press: Press, scenes: Scene[], seed?: Scene["practice"]["seed"]): Promise<void> {
  const remark = seed === undefined ? undefined : `${t.frame.seed} ${seed}`;
  for (const [index, scene] of scenes.entries()) {
    press.printed.progress = index / scenes.length;
    const label = t.print.exercise(index + 1);
    try {
      await addQuestion(press, await askedSheet(press, scene), { label, remark, aside: <NameLine /> });
    } catch (error) {
      press.printed.pages.push(<Article key={label}>{press.noted(label, whyUnprinted(error))}</Article>);
    }
    await press.pause();
  }
}
