// How My work shows itself: the line that says where work went, and the thumbnails.
import { expect, TREE, test } from "./fixtures.js";

for (const width of [1280, 390]) {
  test(`at ${width} pixels, word of where work went moves nothing, and goes with the tab`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.open({ source: TREE });
    await app.field("The tree as text").fill("[1, 2]");
    const { y } = await page.locator("main").boundingBox();
    await app.choose("Game", "Fork");
    const line = page.getByText("“Tree 1” is kept in My work.");
    await expect(line).toBeInViewport({ ratio: 1 });
    expect((await page.locator("main").boundingBox()).y).toBe(y);
    await app.press("Practice");
    await expect(line).toHaveCount(0);
  });
}

test("a game's thumbnail is its board, as far as it has been played", async ({ app, page }) => {
  const game = (id, source, moves) => ({
    id,
    kind: "game",
    name: id,
    changed: 1,
    scene: JSON.stringify({ version: 2, source, moves }),
  });
  await app.open({ source: TREE });
  await app.field("The tree as text").fill("[1, 2]");
  await app.press("My work");
  const work = JSON.parse(await app.downloaded("Save all as a file"));
  await app.keys("Escape");
  const games = [
    game("noughts", "tictactoe", "5 1 9"),
    game("maze", "garden", ""),
    game("four", "connect4", "4 4 3"),
    game("nim", "nim 3 4 5", ""),
  ];
  await app.pick("work.json", JSON.stringify({ ...work, pieces: games.map((one) => ({ ...work.pieces[0], ...one })) }));
  const thumbnail = (name) =>
    page
      .getByRole("listitem")
      .filter({ has: page.getByText(name, { exact: true }) })
      .locator(".thumbnail");
  await expect(thumbnail("noughts").locator("svg")).toHaveCount(3);
  await expect(thumbnail("maze").locator("canvas")).toHaveAttribute("aria-label", /Pacman/);
  await expect(page.locator(".thumbnail .board-room")).toHaveCount(4);
});
