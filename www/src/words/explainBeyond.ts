// Words the sentences about deepening, the table and playouts.
import type { DeepeningSentence, GameKind, MctsSentence, MoveName, PlayoutResult, Who } from "../engine";
import { t } from ".";
import { type Wordings, worded } from "./both";
import { GAMES, wordMove } from "./games";

/** No line ends inside it. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");

const inTurn = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(t.search.space);

export function wordDeepening(kind: GameKind, said: DeepeningSentence): string {
  const move = (via: MoveName) => wordMove(kind, via);
  const wordings: Wordings<DeepeningSentence> = {
    passStarts: ({ number, depth }) => t.deepening.passStarts(number, depth),
    tableStarts: ({ positions, mebibytes }) => t.deepening.tableStarts(positions, mebibytes),
    followsLine: ({ via }) => t.deepening.followsLine(move(via)),
    triesStoredMove: ({ via, plies, looseBound }) => t.deepening.triesStoredMove(move(via), plies, looseBound),
    meetsAgain: ({ ways: { before, now, who }, isSymmetric, inPass }) => {
      const [earlier, later] = [t.search.list(before.map(move)), t.search.list(now.map(move))];
      return t.deepening.meetsAgain(
        earlier && t.deepening.otherWay(who && GAMES[kind].who(who), earlier, later),
        isSymmetric,
        inPass,
      );
    },
    tableCutoff: ({ known, test, spared }) => t.deepening.tableCutoff(known, test && unbroken(test), spared),
    leftOut: ({ nodes }) => t.deepening.leftOut(nodes),
    passEnds: ({ depth, who, via, value, change, nodes }) =>
      inTurn(
        t.deepening.passEnds(depth, GAMES[kind].who(who), via && move(via), value, change),
        t.deepening.passTook(nodes),
      ),
    passesCost: ({ nodes, earlier }) => t.deepening.passesCost(nodes, earlier),
    seenToTheEnd: () => t.deepening.seenToTheEnd,
    tableCutoffs: ({ hits }) => t.deepening.tableCutoffs(hits),
  };
  return worded(wordings, said);
}

export function wordMcts(kind: GameKind, said: MctsSentence): string {
  const name = (who: Who) => GAMES[kind].who(who);
  const move = (via: MoveName) => wordMove(kind, via);
  const results: Wordings<PlayoutResult> = {
    outcome: ({ winner }) => t.mcts.playoutWon(winner && name(winner)),
    leaf: ({ value, range, share, whose }) => t.mcts.playoutLeaf(value, range, share, name(whose)),
    gain: ({ gain, share }) => t.mcts.playoutGain(gain, share),
  };
  const wordings: Wordings<MctsSentence> = {
    begins: ({ who, playouts, scoring }) => t.mcts.begins(name(who), playouts, scoring),
    staysAtTheRoot: ({ number }) => inTurn(t.mcts.selectStep(number), t.mcts.staysAtTheRoot),
    selects: ({ number, first: { who, via, ucb1 }, further }) =>
      inTurn(
        t.mcts.selectStep(number),
        ucb1 ? t.mcts.takesHighest(name(who), move(via), ucb1) : t.mcts.isDrawn(move(via)),
        further > 0 && t.mcts.goesFurther(further),
      ),
    expands: ({ who, via }) => t.mcts.expands(name(who), move(via), who.turn === "chance"),
    addsNothing: () => t.mcts.addsNothing,
    playsOut: ({ plies, result }) => inTurn(t.mcts.playsOut(plies), worded(results, result)),
    backsUp: ({ nodes, who, share, rest }) => t.mcts.backsUp(nodes, name(who), share, rest),
    chooses: ({ who, via, visits, playouts, mean, scoring }) =>
      t.mcts.choosesMostVisited(name(who), move(via), visits, playouts, t.mcts.meanResult(mean, scoring)),
    estimates: ({ playouts, mean, scoring, whose }) =>
      t.mcts.estimates(playouts, t.mcts.meanResult(mean, scoring), name(whose)),
    scores: ({ score, whose, scoring, ucb1 }) =>
      inTurn(t.mcts.nodeScores(score, name(whose), scoring), ucb1 && t.mcts.nodeUcb1(ucb1)),
    notInTheTree: () => t.mcts.notInTheTree,
  };
  return worded(wordings, said);
}
