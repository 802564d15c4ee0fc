// Words the sentences about deepening, the table and playouts.
import type { DeepeningSentence, GameKind, MctsSentence, MoveName, PlayoutResult, Who } from "../engine";
import { t } from ".";
import { type Wordings, worded } from "./both";
import { GAMES, wordMove } from "./games";

/** No line ends inside it. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");

const inTurn = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(t.space);

export function wordDeepening(kind: GameKind, said: DeepeningSentence): string {
  const move = (via: MoveName) => wordMove(kind, via);
  const wordings: Wordings<DeepeningSentence> = {
    passStarts: ({ number, depth }) => t.passStarts(number, depth),
    tableStarts: ({ positions, mebibytes }) => t.tableStarts(positions, mebibytes),
    followsLine: ({ via }) => t.followsLine(move(via)),
    triesStoredMove: ({ via, plies, looseBound }) => t.triesStoredMove(move(via), plies, looseBound),
    meetsAgain: ({ ways: { before, now, who }, isSymmetric, inPass }) => {
      const [earlier, later] = [t.list(before.map(move)), t.list(now.map(move))];
      return t.meetsAgain(earlier && t.otherWay(who && GAMES[kind].who(who), earlier, later), isSymmetric, inPass);
    },
    tableCutoff: ({ known, test, spared }) => t.tableCutoff(known, test && unbroken(test), spared),
    leftOut: ({ nodes }) => t.leftOut(nodes),
    passEnds: ({ depth, who, via, value, change, nodes }) =>
      inTurn(t.passEnds(depth, GAMES[kind].who(who), via && move(via), value, change), t.passTook(nodes)),
    passesCost: ({ nodes, earlier }) => t.passesCost(nodes, earlier),
    seenToTheEnd: () => t.seenToTheEnd,
    tableCutoffs: ({ hits }) => t.tableCutoffs(hits),
  };
  return worded(wordings, said);
}

export function wordMcts(kind: GameKind, said: MctsSentence): string {
  const name = (who: Who) => GAMES[kind].who(who);
  const move = (via: MoveName) => wordMove(kind, via);
  const results: Wordings<PlayoutResult> = {
    outcome: ({ winner }) => t.playoutWon(winner && name(winner)),
    leaf: ({ value, range, share, whose }) => t.playoutLeaf(value, range, share, name(whose)),
    gain: ({ gain, share }) => t.playoutGain(gain, share),
  };
  const wordings: Wordings<MctsSentence> = {
    begins: ({ who, playouts, scoring }) => t.begins(name(who), playouts, scoring),
    staysAtTheRoot: ({ number }) => inTurn(t.selectStep(number), t.staysAtTheRoot),
    selects: ({ number, first: { who, via, ucb1 }, further }) =>
      inTurn(
        t.selectStep(number),
        ucb1 ? t.takesHighest(name(who), move(via), ucb1) : t.isDrawn(move(via)),
        further > 0 && t.goesFurther(further),
      ),
    expands: ({ who, via }) => t.expands(name(who), move(via), who.turn === "chance"),
    addsNothing: () => t.addsNothing,
    playsOut: ({ plies, result }) => inTurn(t.playsOut(plies), worded(results, result)),
    backsUp: ({ nodes, who, share, rest }) => t.backsUp(nodes, name(who), share, rest),
    chooses: ({ who, via, visits, playouts, mean, scoring }) =>
      t.choosesMostVisited(name(who), move(via), visits, playouts, t.meanResult(mean, scoring)),
    estimates: ({ playouts, mean, scoring, whose }) => t.estimates(playouts, t.meanResult(mean, scoring), name(whose)),
    scores: ({ score, whose, scoring, ucb1 }) =>
      inTurn(t.nodeScores(score, name(whose), scoring), ucb1 && t.nodeUcb1(ucb1)),
    notInTheTree: () => t.notInTheTree,
  };
  return worded(wordings, said);
}
