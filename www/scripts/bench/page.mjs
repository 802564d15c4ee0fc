// The built page, driven through its own controls.
import { pageUrl } from "../browser.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */

/** @type {(browser: Browser, scene: object, map?: boolean) => Promise<import("@playwright/test").Page>} */
async function open(browser, scene, map = false) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const spy = async (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) => {
      const instance = await instantiate(module, imports);
      Object.assign(window, { wasmMemory: instance.exports.memory });
      return instance;
    };
    Object.assign(WebAssembly, { instantiate: spy });
  });
  await page.goto(pageUrl({ ...scene, pace: "steps", show: { map, counts: true } }));
  await page.locator("main[aria-busy=false] .counts", { hasText: /needs [^…]/ }).waitFor({ timeout: 300_000 });
  return page;
}

/** @type {(browser: Browser, scene: object) => Promise<Record<"seek" | "seekLater" | "pan" | "zoom", number>>} */
export async function measureViewing(browser, scene) {
  const page = await open(browser, scene, true);
  const figures = await page.evaluate(async () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(".tree canvas"));
    const map = /** @type {HTMLCanvasElement} */ (document.querySelector(".map canvas"));
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("input[aria-valuetext]"));
    const picture = () => String(canvas.getContext("2d")?.getImageData(0, canvas.height / 2, canvas.width, 1).data);
    const p95 = async (/** @type {(frame: number) => void} */ act) => {
      const [times, pictures] = [[0], new Set()];
      for (let frame = 0; frame < 300; frame++) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        act(frame);
        // The page renders in microtasks. Reading pixels back then makes the browser finish drawing.
        for (let turn = 0; turn < 10; turn++) await null;
        document.body.getBoundingClientRect();
        pictures.add(picture());
        map.getContext("2d")?.getImageData(0, 0, 1, 1);
        times[frame] = performance.now() - began;
      }
      if (pictures.size < 10) throw new Error("the picture did not change");
      return times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)] ?? 0;
    };
    const at = (/** @type {number} */ clientX) => ({
      bubbles: true,
      cancelable: true,
      view: window,
      clientX,
      clientY: 300,
    });
    const seekTo = (/** @type {number} */ frame) => {
      slider.valueAsNumber = Math.floor(((frame * 0.618034) % 1) * Number(slider.max));
      slider.dispatchEvent(new Event("input"));
    };
    const seek = await p95(seekTo);
    const seekLater = await p95((frame) => seekTo(300 + frame));
    canvas.dispatchEvent(new MouseEvent("mousedown", at(800)));
    const pan = await p95((frame) => dispatchEvent(new MouseEvent("mousemove", at(800 + 300 * Math.sin(frame / 20)))));
    dispatchEvent(new MouseEvent("mouseup", at(800)));
    const zoom = await p95((frame) =>
      canvas.dispatchEvent(new WheelEvent("wheel", { ...at(800), deltaY: frame % 100 < 50 ? 25 : -25 })),
    );
    return { seek, seekLater, pan, zoom };
  });
  await page.close();
  return figures;
}

/** The 95th percentile of the time that the page works in each frame, while a game plays. */
export async function measurePlaying(/** @type {Browser} */ browser, /** @type {string} */ maze) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.addInitScript(() => {
    // A move is made in a timer, and drawn in microtasks and animation frames. Each frame is charged with all of those.
    const work = Object.assign(window, { spent: 0 });
    const timed =
      (/** @type {(...args: unknown[]) => void} */ run) =>
      async (/** @type {unknown[]} */ ...args) => {
        const began = performance.now();
        run(...args);
        for (let turn = 0; turn < 10; turn++) await null;
        document.body.getBoundingClientRect();
        document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
        work.spent += performance.now() - began;
      };
    const { setTimeout: later, requestAnimationFrame: inNextFrame } = window;
    Object.assign(window, {
      setTimeout: (/** @type {() => void} */ run, /** @type {number} */ delay, /** @type {unknown[]} */ ...args) =>
        later(timed(run), delay, ...args),
      requestAnimationFrame: (/** @type {() => void} */ run) => inNextFrame(timed(run)),
      nextFrame: () => new Promise(inNextFrame),
    });
  });
  await page.goto(pageUrl({ source: "fork", mode: "play" }));
  await page.getByRole("button", { name: /^Game:/ }).click();
  await page.getByRole("button", { name: maze, exact: true }).click();
  await page.locator("main[aria-busy=false]").waitFor();
  await page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true })));
  const times = await page.evaluate(async () => {
    const work = /** @type {{ spent: number, nextFrame: () => Promise<void> }} */ (/** @type {unknown} */ (window));
    const times = [];
    for (let frame = 0; frame < 900; frame++) {
      work.spent = 0;
      await work.nextFrame();
      times.push(work.spent);
    }
    return times.sort((a, b) => a - b);
  });
  if ((await page.locator("main.playing").count()) === 0) throw new Error("the game was not playing");
  await page.close();
  return { p95: times[Math.floor(0.95 * times.length)] ?? 0, longest: times.at(-1) ?? 0 };
}

/** Memory and time over 1,000 decisions, after as many for the JavaScript compiler to settle. */
export async function measureLongGame(/** @type {Browser} */ browser) {
  const page = await open(browser, {
    source: "%%%%%%%%%%%\n%P.  .%G  %\n%%%%%%%%%%%",
    options: { depth: 3, maxRounds: 3000 },
  });
  const devtools = await page.context().newCDPSession(page);
  const play = (/** @type {number} */ decisions) =>
    page.evaluate(async (decisions) => {
      const began = performance.now();
      for (let decision = 0; decision < decisions; decision++) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "]", bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
      return performance.now() - began;
    }, decisions);
  const bytes = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return (
      (await devtools.send("Runtime.getHeapUsage")).usedSize +
      Number(await page.evaluate("wasmMemory.buffer.byteLength"))
    );
  };
  await play(1000);
  const [before, early] = [await bytes(), await play(100)];
  await play(800);
  const [late, after] = [await play(100), await bytes()];
  await page.getByText("Move 2001").waitFor();
  await page.close();
  return { bytes: after - before, slowdown: late / early };
}
