// Every word on the page. `t.open` is in the reader's language, and what reads it is redrawn when that changes.
import { autograderWords } from "./autograder";
import { boardWords } from "./boards";
import { type Both, inLanguage } from "./both";
import { codeWords } from "./code";
import { deepeningWords } from "./deepening";
import { examWords } from "./exams";
import { frameWords } from "./frame";
import { labWords } from "./lab";
import { mctsWords } from "./mcts";
import { practiceWords } from "./practice";
import { searchWords } from "./search";
import { treeWords } from "./trees";
import { workWords } from "./work";

const entries = {
  ...frameWords,
  ...searchWords,
  ...practiceWords,
  ...labWords,
  ...autograderWords,
  ...codeWords,
  ...workWords,
  ...treeWords,
  ...examWords,
  ...boardWords,
  ...deepeningWords,
  ...mctsWords,
};

type Words = { [Key in keyof typeof entries]: (typeof entries)[Key]["en"] };

export const t = new Proxy({} as Words, { get: (_, key: keyof Words) => inLanguage(entries[key] as Both<unknown>) });
