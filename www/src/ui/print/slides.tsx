// Slides: a page for each click. A lesson's page is laid out once, so its picture holds still from click to click.

import { render } from "preact";
import { clicksThrough, cloneHandle, type Scene } from "../../engine";
import type { Lesson, Page } from "../../state/lesson/lessons";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Prose } from "../lessons/Prose";
import { framedTree, type Room } from "./figures";
import { FITS, fitted } from "./fitting";
import { type Content, PaperSlide } from "./PaperSlide";
import { Choices, Drawing } from "./Parts";
import { type Press, Unprintable, whyUnprinted } from "./press";
import { type Asked, askedOn, holding, isQuestion, requestFor, type Shot } from "./questions";
import { stillOf } from "./stills";

export const SLIDE_WIDTH = 1280;
/** As for an export to Beamer. */
const MOST_SLIDES = 1000;
/** A figure's smallest type is then 16 pixels. */
const SCALE = 1.15;
/** Sets a slide out of sight, to find the size of its words and the room that they leave. */
async function laidOut(content: Content, theme: Room["theme"]) {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.className = "paper slide-probe";
  try {
    render(<PaperSlide {...content} />, probe);
    await Promise.allSettled(Array.from(probe.querySelectorAll("img"), (image) => image.decode()));
    const words = probe.querySelector(".prose") as HTMLElement;
    const fit = fitted(words);
    const { clientWidth: width = 0, clientHeight: height = 0 } = probe.querySelector(".paper-stage") ?? {};
    const layout = { "--fit": fit ?? Math.min(...FITS), height: content.kind ? undefined : `${words.offsetHeight}px` };
    return { layout, room: { width, height, scale: SCALE, theme }, fits: fit !== undefined };
  } finally {
    render(null, probe);
    probe.remove();
  }
}

async function add(press: Press, content: Content): Promise<void> {
  const { pages } = press.printed;
  pages.push(<PaperSlide key={pages.length} {...content} />);
  await press.pause();
}

/** Only a walk or a game needs a search to tell its clicks. */
const clicksOn = async (press: Press, { scene, walk, until, drag, points }: Page): Promise<Scene[]> =>
  walk || scene.mode === "play"
    ? ((await press.inWorker("clicks", { scene, walk, until, drag, points })) as Scene[])
    : [scene];

/** The settings stand beside the heading, and may take a line of the room. */
async function addClicks(press: Press, content: Content, clicks: Scene[], theme: Room["theme"]): Promise<boolean> {
  const trial = { width: SLIDE_WIDTH, height: SLIDE_WIDTH / 2, scale: SCALE, theme };
  const { settings } = await stillOf(press, clicks[0] as Scene, trial);
  const { layout, room, fits } = await laidOut({ ...content, settings }, theme);
  for (const [index, scene] of clicks.entries())
    await add(press, { folio: index + 1, ...content, layout, ...(await stillOf(press, scene, room)) });
  return fits;
}

/** The question, its answer, and then the steps that show why. A sheet of Practice has no click that answers it. */
async function addQuestion(press: Press, content: Content, page: Page, asked: Asked): Promise<boolean> {
  const { asks, rule, answer, blank, key, posed } = asked;
  const worded = (isRevealed: boolean): Content => ({
    ...content,
    settings: rule,
    words: (
      <>
        {content.words}
        {!blank && asks && <p class="paper-asks">{asks}</p>}
        <Choices page={page} isRevealed={isRevealed} />
        {isRevealed && !blank && <p class="paper-asks">{answer}</p>}
        {isRevealed && <Prose words={page.explanation} />}
      </>
    ),
  });
  const { layout, room, fits } = await laidOut(worded(posed !== undefined), "light");
  const addShot = async (isRevealed: boolean, shot: Shot | undefined, said: string) => {
    const drawn = shot && framedTree(await requestFor(press, shot), room);
    const picture = <div class="paper-row">{drawn && <Drawing of={drawn} room={room} />}</div>;
    await add(press, { ...worded(isRevealed), layout, picture, said: <p class="paper-asks">{said}</p> });
  };
  await addShot(false, blank, asks);
  if (!posed) return fits;
  await addShot(true, key, answer);
  for (const { step, holding: held } of posed.why) {
    const scene = holding(page.scene, Object.fromEntries(held ? [held] : []));
    const at = { ...scene, panel: null, view: { ...scene.view, step, selected: null } };
    const { picture, said } = await stillOf(press, at, room, posed.pictures.explained);
    await add(press, { ...worded(true), layout, picture, said });
  }
  return fits;
}

async function addWords(press: Press, content: Content): Promise<boolean> {
  const { layout, fits } = await laidOut(content, "light");
  await add(press, { ...content, layout });
  return fits;
}

async function addPage(press: Press, { title }: Lesson, page: Page, number: number): Promise<void> {
  const { scene, heading, words, problem } = page;
  const hasExample = scene.mode !== "lessons";
  const isOpening = number === 1 && heading.length > 0 && !scene.quiz && words.length <= 2;
  const content: Content = {
    heading: heading.length > 0 ? <Prose words={heading} /> : hasExample && title,
    words: <Prose words={words} />,
    folio: number,
    kind: hasExample ? undefined : isOpening ? "words-alone opening" : "words-alone",
  };
  try {
    if (problem) throw new Unprintable(wordRefusal(problem));
    const fits = isQuestion(page)
      ? await addQuestion(press, content, page, await askedOn(press, page))
      : hasExample
        ? await addClicks(press, content, await clicksOn(press, page), "light")
        : await addWords(press, content);
    if (!fits) press.noted(t.print.page(number), t.print.tooManyWords);
  } catch (error) {
    const why = press.noted(t.print.page(number), whyUnprinted(error));
    await addWords(press, { ...content, words: [content.words, why], kind: "words-alone" });
  }
}

export async function makeSlides(press: Press, lesson: Lesson): Promise<void> {
  for (const [index, page] of lesson.pages.entries()) {
    press.printed.progress = index / lesson.pages.length;
    if (press.printed.pages.length >= MOST_SLIDES) {
      const why = press.noted(t.print.page(index + 1), t.print.tooManySlides(MOST_SLIDES));
      return add(press, { heading: lesson.title, words: why, kind: "words-alone" });
    }
    await addPage(press, lesson, page, index + 1);
  }
}

/** From the start of the search, at the pace of the clicker. */
export async function makeTour(press: Press, shown: Scene, isGrey: boolean): Promise<void> {
  const view = { ...shown.view, step: 0, selected: null, peek: null, opened: [], closed: [] };
  const [mode, panel] = [
    shown.mode === "compare" ? "compare" : "explore",
    shown.panel === "code" ? "code" : null,
  ] as const;
  const scene: Scene = { ...shown, mode, panel, view, lesson: null, quiz: null };
  try {
    const { main, rival } = await press.search(scene);
    const clicks = clicksThrough(main, rival && cloneHandle(rival), scene) as Scene[];
    await addClicks(press, { heading: null }, clicks, isGrey ? "grey" : "light");
  } catch (error) {
    press.printed.problems.push(whyUnprinted(error));
  }
}
