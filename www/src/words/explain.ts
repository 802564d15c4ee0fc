// Words the sentences that Rust finds about a step or a node.
import type { Caveat, Effect, GameKind, MoveName, Sentence, Statement, Who } from "../engine";
import { t } from ".";
import { type Wordings, worded } from "./both";
import { unbroken, wordDeepening, wordMcts } from "./explainBeyond";
import { GAMES, wordMove } from "./games";

/** Sentences joined for reading. Chinese sets a space between its own characters and Latin ones. */
export const joined = (...sentences: (string | false | null)[]): string =>
  sentences
    .filter(Boolean)
    .join(t.space)
    .replace(/(\p{Script=Han})(?=[A-Z\d])|([A-Z\d])(?=\p{Script=Han})/gu, t.space ? "$&" : "$& ");

const aside = (caveat: Caveat | null): string => (caveat ? (caveat.misread ? t.seen : t.truly)(caveat.known) : "");

const EFFECTS: Wordings<Effect> = {
  improves: ({ turn, bound }) => t.improves(turn === "max", bound ?? ""),
  keeps: ({ value }) => t.keeps(value),
  prefers: ({ own }) => t.prefers(own),
  declines: ({ own, kept, value }) => t.declines(own, kept, value),
  adds: ({ known }) => (known ? t.addsWithin(known) : t.adds),
  averages: ({ value }) => t.averages(value),
  endsOn: ({ value }) => t.endsOn(value),
  untold: () => t.fullStop,
};

/** All that leads up to a cut's test. */
function groundsFor(cut: Extract<Sentence, { code: "cuts" }>, game: GameKind): string {
  const { value, reason, averages } = cut;
  const isHigh = cut.kind === "β";
  const who = GAMES[game].who(cut.who);
  if (averages.length > 0) {
    const here = cut.who.turn !== "chance" && t.holdsHere(who, isHigh, value);
    const sums = averages.map((average, place) => t.boundedAverage(average, isHigh, place));
    const owned = reason && t.alreadyOwned(GAMES[game].who(reason.owner), !isHigh, reason, wordMove(game, reason.via));
    return [here, ...sums, owned ?? ""].filter((part) => part !== false).join(t.space);
  }
  if (!reason) return cut.isExtreme ? t.extremeCut(who, isHigh, value) : t.bareCut(who, value);
  const where = t.whereOwned(reason.round, reason.deep);
  const because = isHigh ? t.maxCuts : t.minCuts;
  return because(who, value, GAMES[game].who(reason.owner), reason.bound, wordMove(game, reason.via), where);
}

function wordings(kind: GameKind): Wordings<Sentence> {
  const name = (who: Who) => GAMES[kind].who(who);
  const move = (via: MoveName) => wordMove(kind, via);
  return {
    gameOver: ({ value }) => t.gameOver(value),
    starts: ({ who, moves }) => t.starts(name(who), moves),
    enters: ({ via, who, moves, window }) => t.enters(move(via), name(who), moves, t.list(window)),
    rescaled: () => t.rescaled,
    reaches: ({ via, why, value }) => t.reaches(move(via), why, value),
    takes: ({ who, value, via, caveat, effect }) =>
      t.takes(name(who), value, move(via)) + aside(caveat) + worded(EFFECTS, effect),
    tieGoesOn: ({ tie }) => t.tieGoesOn(tie),
    clamps: ({ known, value }) => t.clamps(known, value),
    cuts: (cut) =>
      (cut.skipped > 0 ? t.cutKind(cut.kind) : "") +
      groundsFor(cut, kind) +
      t.skips(unbroken(cut.test), cut.skipped, cut.saving),
    bounded: ({ range }) => t.bounded(range),
    cannotPrune: () => t.cannotPrune,
    hasStaticValue: ({ value }) => t.hasStaticValue(value),
    cutTooLate: () => t.cutTooLate,
    decides: ({ who, via, value }) => t.decides(name(who), move(via), value),
    decidesUnproven: ({ who, via, value, caveat }) =>
      t.decidesUnproven(name(who), move(via), value) + aside(caveat) + t.fullStop,
    expects({ via, account, certainty }) {
      const line = GAMES[kind].line(account, !via);
      return via ? t.expectsAfter(move(via), line, certainty) : t.expects(line, certainty);
    },
    ties: ({ moves, count, drawn }) => t.ties(moves.map(move), count, drawn),
    mayTie: ({ moves, count }) => t.mayTie(moves.map(move), count),
    passesOverWin: ({ via }) => t.passesOverWin(move(via)),
    moveWorth: ({ known }) => t.moveWorth(known),
    rootWorth: ({ value }) => t.rootWorth(value),
    notReached: () => t.nodeUnvisited,
    neverSearched: ({ peeked }) => (peeked ? t.nodePeeked(peeked) : t.nodePruned),
    leafWorth: ({ value }) => t.nodeLeaf(value),
    beingSearched: ({ who, known }) => t.nodeActive(name(who), known),
    returned: ({ who, value, caveat }) => t.nodeDone(name(who), value) + aside(caveat) + t.fullStop,
    windows: ({ entry, now }) => t.windows(t.list(entry), now && t.list(now)),
    deepening: ({ said }) => wordDeepening(kind, said),
    mcts: ({ said }) => wordMcts(kind, said),
  };
}

export const tell = (kind: GameKind, sentences: Sentence[]): string =>
  joined(...sentences.map((sentence) => worded(wordings(kind), sentence)));

const STATEMENTS: Wordings<Statement> = {
  header: ({ signature }) => `${signature}:`,
  handOver: () => t.codeWords.handOver,
  returnAtLeaf: ({ value }) => `${t.codeWords.atLeaf}: ${t.codeWords.returns} ${value}`,
  assign: ({ formula }) => formula,
  assignIf: ({ test, formula }) => `${t.codeWords.when} ${test}: ${formula}`,
  forEachChild: () => t.codeWords.each,
  returnIf: ({ test, value }) => `${t.codeWords.when} ${test}: ${t.codeWords.returns} ${value}`,
  return: ({ value }) => `${t.codeWords.returns} ${value}`,
  say: ({ phrase }) => t.phrases[phrase],
};

export const wordStatement = (statement: Statement): string => worded(STATEMENTS, statement);
