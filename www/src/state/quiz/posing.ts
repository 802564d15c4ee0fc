// Poses any scene's question. It reads no state.

import {
  type Game,
  markQuiz,
  type PosedQuiz,
  poseQuiz,
  type QuizResponse,
  type Scene,
  type Search,
} from "../../engine";

/** A page's choices, if the scene is a lesson's. */
type Choices = { isRight: boolean }[];

export interface Asking {
  game: Game;
  search: Search;
  scene: Scene;
  choices: Choices;
}

/** A lesson's text may be megabytes long, and is no part of the question. */
const argumentsOf = ({ game, search, scene, choices }: Asking): Parameters<typeof poseQuiz> => [
  game,
  search,
  { ...scene, lesson: null },
  Uint8Array.from(choices, ({ isRight }) => Number(isRight)),
];

/** It throws a refusal. */
export const posedQuiz = (asking: Asking): PosedQuiz => poseQuiz(...argumentsOf(asking));

export const markOf = (asking: Asking, response: QuizResponse) => markQuiz(...argumentsOf(asking), response);
