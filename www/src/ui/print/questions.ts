// A page that asks something, as the slides and the handout both need it.

import type { FigureRequest, PosedQuiz, Scene, Style } from "../../engine";
import type { Page } from "../../state/lesson/lessons";
import { posedQuiz } from "../../state/quiz/posing";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { wordAnswer, wordQuestion, wordRule } from "../../words/quiz";
import type { Press } from "./press";
import { canOf, exerciseOf } from "./sheets";
import { wordSettings } from "./stills";

/** A picture of a scene's search. */
export interface Shot extends Pick<FigureRequest, "view" | "style"> {
  scene: Scene;
}

export interface Asked {
  /** Empty where the page's own words ask it. */
  asks: string;
  rule: string;
  /** The label of the line to answer on, unless the answer goes on the tree or among the choices. */
  line?: string;
  answer: string;
  /** A question of words alone has neither. */
  blank?: Shot;
  key?: Shot;
  posed?: PosedQuiz;
}

export const isSheet = ({ mode, practice }: Scene): boolean => mode === "practice" && practice.task === "solve";

export const isQuestion = ({ scene }: Pick<Page, "scene">): boolean => scene.quiz !== null || isSheet(scene);

export const holding = (scene: Scene, held: Record<string, string> = {}): Scene => ({
  ...scene,
  options: { ...scene.options, let: { ...scene.options.let, ...held } },
});

export async function askedSheet(press: Press, scene: Scene): Promise<Asked> {
  const searched = await press.search(scene);
  const { asks, line, answer, blank, key, held } = await exerciseOf(press, searched);
  const isInOrder = scene.options.order === "given" && canOf(searched).prunes;
  const shot = (style: Style, of: Scene): Shot => ({ scene: of, view: {}, style });
  return {
    asks,
    rule: joined(isInOrder && t.practice.leftToRight, wordSettings(searched)),
    line,
    answer,
    blank: shot(blank, scene),
    key: shot(key, holding(scene, held)),
  };
}

export async function askedOn(press: Press, page: Page): Promise<Asked> {
  const { scene, choices, heading, words } = page;
  if (!scene.quiz) return askedSheet(press, scene);
  const { game, main } = await press.search(scene);
  const posed = posedQuiz({ game, search: main, scene, choices });
  const { question, pictures } = posed;
  const isChoice = question.code === "choice";
  const asksItself = isChoice && !question.hasSeveral && heading.length + words.length > 0;
  const hasExample = scene.mode !== "lessons";
  return {
    asks: asksItself ? "" : wordQuestion(posed),
    rule: hasExample ? wordRule(posed) : "",
    line: isChoice ? undefined : t.print.answerLine,
    answer: wordAnswer(posed),
    blank: hasExample ? { scene, ...pictures.hidden } : undefined,
    key: hasExample ? { scene, ...pictures.revealed } : undefined,
    posed,
  };
}

export async function requestFor(press: Press, { scene, view, style }: Shot): Promise<FigureRequest> {
  return { search: (await press.search(scene)).main, view, style: { ...style, board: true } };
}
