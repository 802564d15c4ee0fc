// The tab Play: watching, playing the computer, and looking back.
import { expect, test } from "vitest";
import { openTab } from "./browser.js";

const inPlay = (source, fields) => openTab({ source, mode: "play", ...fields });

/** Until the computer has replied, and every worker is done. */
async function settle(tab) {
  await tab.wait();
  await tab.finish();
}

async function play(tab, ...moves) {
  for (const move of moves) {
    tab.page.playMove(move);
    await settle(tab);
  }
}

test("a chosen maze comes with settings that play well, and keeps those that the user chose", async () => {
  const tab = await inPlay("fork");
  const chosen = (name) => {
    tab.page.openSource(tab.page.builtInMaze(name));
    return [tab.scene.options.depth, tab.scene.options.eval];
  };
  expect([chosen("arcade"), chosen("plaza")]).toEqual([
    [2, "better"],
    [4, "better"],
  ]);
  await tab.finish();
  tab.page.configure({ depth: 1 });
  tab.page.chooseEvaluation("score");
  expect(chosen("garden")).toEqual([1, "score"]);
});

test("one's own move shows while a slow search runs, and no second one is taken before the reply", async () => {
  const tab = await inPlay("connect4", { options: { plies: 8 }, play: { user: "max", strength: "custom" } });
  expect(tab.page.isPending.value).toBe(true);
  for (const column of ["4", "4"]) tab.page.playMove(column);
  expect(tab.page.shown.value).toMatchObject({ isUsersTurn: false, lastMove: "4" });
  expect(tab.page.shown.value.position.columns[3]).toBe("Y");
  await settle(tab);
  expect(tab.scene.moves).toMatch(/^4 \d$/);
});

test("Undo takes back a move with its reply, and a reload still gets the reply", async () => {
  const tab = await inPlay("tictactoe", { play: { user: "max", strength: "hard" } });
  await play(tab, "1");
  tab.page.playMove("2");
  await settle(await tab.reload());
  expect(tab.scene.moves).toBe("1 5 2 3");
  await play(tab, "7");
  tab.page.undo();
  await settle(tab);
  expect([tab.scene.moves, tab.page.readDocument(tab.document("Game 1")).moves]).toEqual(["1 5 2 3", "1 5 2 3"]);
});

test("a reply that is no longer wanted is not played, and one that fails can be tried again", async () => {
  const tab = await inPlay("tictactoe", { options: { plies: 1 }, play: { user: "max" } });
  await play(tab, "1");
  tab.page.playMove("9");
  await tab.wait();
  tab.page.newGame();
  await settle(tab);
  expect(tab.scene.moves).toBe("");
  tab.page.playMove("1");
  await tab.wait();
  await tab.killWorkers();
  await settle(tab);
  expect([tab.scene.moves, typeof tab.page.replyFailure.value]).toEqual(["1", "function"]);
  tab.page.retryReply();
  await settle(tab);
  expect(tab.scene.ply).toBe(2);
});

test("where workers are forbidden, the computer still replies", async () => {
  const tab = await inPlay("nim 1 2", { play: { user: "min" } });
  await tab.wait();
  await tab.killWorkers();
  expect(tab.scene.ply).toBe(1);
});

test("nothing is given away until it is asked for, and no question plays a move", async () => {
  const tab = await inPlay("tictactoe", { play: { user: "max", strength: "hard" } });
  const { page } = tab;
  await play(tab, "1", "2");
  const game = tab.scene;
  expect([page.analysis.value.evaluations, page.advice.value]).toEqual([[], {}]);
  page.advance();
  page.switchPlaying();
  page.ask("hint");
  await settle(tab);
  expect(page.advice.value.value).toMatchObject({ action: "7", proof: { forced: "draw" } });
  page.ask("why");
  await settle(tab);
  page.showSearch(page.openQuestion.value.ply, page.advice.value.value.search.options);
  await tab.finish();
  expect([tab.scene.mode, page.result.value.action]).toEqual(["explore", "3"]);
  page.switchMode("play");
  expect(tab.scene).toEqual(game);
  await play(tab, "7");
  expect(page.advice.value).toEqual({});
});

test("a lost game is reviewed only when the user asks", async () => {
  const tab = await inPlay("tictactoe", { play: { user: "max", strength: "hard" } });
  await play(tab, "1", "2", "4");
  expect([tab.page.shown.value.ending, tab.page.review.value]).toEqual(["minWins", {}]);
  tab.page.askForReview();
  await settle(tab);
  expect(tab.page.turningPoint.value).toMatchObject({ code: "blunder", ply: 4, played: "4", instead: "7" });
});

test("the graph has each decision's own value, also after the game has taken another way", async () => {
  const tab = await inPlay("garden", { options: { eval: "better" } });
  const values = [];
  const playOn = async (moves) => {
    for (let move = 0; move < moves; move++) {
      values[tab.page.decision.value] = tab.page.result.value.value;
      tab.page.advance();
      await tab.finish();
    }
  };
  await playOn(6);
  tab.page.goToDecision(2);
  tab.page.playSelectedMove("Stop");
  await playOn(4);
  expect(tab.page.analysis.value.evaluations.map(({ value }) => value)).toEqual(values);
});

test("a second game is the one that its Pacman plays alone, and goes on after the first has ended", async () => {
  const [source, options] = ["plaza", { depth: 2, eval: "better", maxRounds: 45 }];
  const secondGame = { agent: "alphabeta", depth: 4 };
  const tab = await inPlay(source, { options, play: { secondGame } });
  const alone = (options) => tab.engine.playSeeds(new tab.engine.Game(source, options), 0, 1)[0];
  const [first, second] = [alone(options), alone({ ...options, ...secondGame })];
  expect(second.rounds).toBeGreaterThan(first.rounds);
  tab.page.switchPlaying();
  while (tab.page.playing.value) await settle(tab);
  expect([tab.scene.moves, tab.page.secondGame.value.moves]).toEqual([first.moves, second.moves]);
  await settle(await tab.reload());
  expect([tab.page.sharedDecision.value, tab.page.secondGoesOn.value]).toEqual([second.rounds, false]);
  tab.page.previousMove();
  expect(tab.page.secondShown.value).toMatchObject({ decision: second.rounds - 1, ending: null });
});

test("a game that an earlier release kept opens in Play, with the user to move", async () => {
  const tab = await openTab({ source: "fork" });
  const scene = { version: 2, source: "tictactoe", moves: "1 5 9", ply: 3 };
  const game = { id: "old", kind: "game", number: 1, name: null, changed: 1, scene };
  tab.page.loadWork(JSON.stringify({ prunelabWork: 1, pieces: [game] }));
  tab.page.openWork(tab.document("Game 1"));
  await settle(tab);
  expect(tab.scene).toMatchObject({ mode: "play", moves: "1 5 9", play: { user: "min" } });
});

test("a move that is tried in the search behind a hint leaves the saved game alone", async () => {
  const tab = await inPlay("tictactoe", { play: { user: "max", strength: "hard" } });
  const { page } = tab;
  await play(tab, "1");
  page.ask("hint");
  await settle(tab);
  const [game, { options }] = [tab.scene, page.advice.value.value.search];
  page.showSearch(game.ply, options);
  await tab.finish();
  const saved = page.workText();
  page.playSelectedMove("9");
  await tab.finish();
  expect([tab.scene.moves, page.workText()]).toEqual(["1 5 9", saved]);
  page.switchMode("play");
  await play(tab, "2");
  expect(page.documents.value.map(page.readDocument)).toMatchObject([{ moves: "1 5 2 3", options: game.options }]);
});

test("a side that the next game does not have is given up", async () => {
  const tab = await inPlay("tictactoe", { play: { user: "both" } });
  tab.page.openSource(tab.page.builtInMaze("fork"));
  expect(tab.scene.play.user).toBe("max");
  await tab.finish();
  tab.page.chooseSide("min");
  tab.page.configure({ ghosts: 0 });
  expect(tab.scene.play.user).toBe("max");
});

test("side by side, the first game is never one that other settings played", async () => {
  const changes = [
    ["play", (page) => page.configure({ depth: 1 })],
    ["explore", (page) => page.configure({ depth: 1 })],
    ["explore", (page) => page.editFormula("score + 1")],
    ["explore", (page) => page.playSelectedMove("Stop")],
  ];
  for (const [mode, change] of changes) {
    const tab = await inPlay("garden", { play: { secondGame: { agent: "alphabeta", depth: 3 } } });
    tab.page.advance();
    tab.page.switchMode(mode);
    expect([tab.scene.ply > 0, tab.scene.play.secondGame?.depth]).toEqual([true, 3]);
    change(tab.page);
    expect([tab.scene.moves === "", tab.scene.play.secondGame !== null]).toEqual([mode === "play", mode === "play"]);
  }
});

test("the last key that is pressed while Pacman moves is played after him, and not in the next game", async () => {
  const tab = await inPlay("%%%%%%%%%%%%\n%....P    G%\n%%%%%%%%%%%%", { play: { user: "min" } });
  tab.page.steer("North");
  tab.page.steer("West");
  await settle(tab);
  await settle(tab);
  expect(tab.scene.moves).toBe("West West West");
  tab.page.steer("West");
  tab.page.steer("West");
  tab.page.playAgain();
  await settle(tab);
  expect(tab.scene.moves).toBe("West");
});

test("a new game counts on from a seed that is a text", async () => {
  const tab = await inPlay("fork", { options: { seed: "class7" } });
  tab.page.newGame();
  expect(tab.scene.options.seed).toBe("class8");
});
