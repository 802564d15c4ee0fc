// An embedded view in someone's slides. reveal.js tells an iframe when its slide shows, and takes its own methods' names
// as messages. No other host does, so elsewhere the view has the keys only once it is clicked.

import type { Scene } from "../engine";
import { presenting, switchPresenting } from "../state/browser/preferences";
import { openMenu } from "../state/core/overlays";
import { requested } from "../state/core/state";
import { isMaze, isWatching } from "../state/play/shown";
import { clickOrTurn } from "../state/search/clicker";
import { goToFirstClick, goToLastClick, hasClickLeft, hasClicks } from "../state/search/ends";
import { selected } from "../state/search/steps";
import { isTyping } from "./keys";

const WAYS: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** They black out the screen, fill it, and show all slides. */
const DECKS_OWN_KEYS = ["b", ".", "f", "Escape"];

/** For a second or so after each start, reveal.js takes the focus back from an iframe, once. */
const CONTEST_MILLISECONDS = 3000;
/** Two views on one slide must not take it from each other without end. */
const MOST_RETAKES = 5;

let first: Scene;
let hasShown = false;
let isShowing = false;
/** Whether the key that brought the slide may still be down. */
let isArriving = false;
let contest = { until: 0, retakes: 0 };

const tellDeck = (method: string, ...args: unknown[]) => parent.postMessage(JSON.stringify({ method, args }), "*");

/** The deck starts the iframes of the slide that shows. Its first message may have come before anyone listened. */
const askIfShowing = () => tellDeck("startEmbeddedContent");

function takeKeys(): void {
  if (!isShowing || !hasClicks()) return;
  contest = { until: performance.now() + CONTEST_MILLISECONDS, retakes: MOST_RETAKES };
  window.focus();
}

function giveKeysBack(): void {
  contest.until = 0;
  if (document.hasFocus()) parent.focus();
}

function onBlur(): void {
  // A browser ignores a focus that is asked for while it is still moving the last one.
  if (performance.now() < contest.until && contest.retakes-- > 0) setTimeout(() => contest.until && window.focus());
}

function onMessage({ source, data }: MessageEvent): void {
  if (source !== parent) return;
  if (data === "slide:start") {
    if (!hasShown) goToFirstClick(first);
    isArriving ||= !isShowing;
    hasShown = isShowing = true;
    takeKeys();
  } else if (data === "slide:stop") {
    isShowing = isArriving = false;
    if (presenting.value) switchPresenting();
    giveKeysBack();
  }
}

const wayOf = ({ key, shiftKey }: KeyboardEvent) => (shiftKey ? (key === " " ? -1 : undefined) : WAYS[key]);

/** The deck does not say from which side its slide came, but the key that turned it is released here. */
function onKeyUp(event: KeyboardEvent): void {
  const way = isArriving && wayOf(event);
  isArriving = false;
  if (way === 1) goToFirstClick(first);
  if (way === -1) goToLastClick();
}

/** The keys come back if the slide stays, as for a fragment. A deck that hears no messages keeps them. */
function passOn({ keyCode, key, shiftKey }: KeyboardEvent): void {
  giveKeysBack();
  if (shiftKey) tellDeck("prev");
  else tellDeck("triggerKey", keyCode);
  if (key !== "Escape") askIfShowing();
}

function isForThePage({ key, target }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (key.startsWith("Page")) return false;
  if (isTyping(target) || openMenu.value) return true;
  if (key === "Escape") return presenting.value || Boolean(selected.value);
  if (key === " ") return (target as Element).matches("button, input, select, summary");
  const steers = requested.value.mode === "play" && isMaze.value && !isWatching.value;
  return (
    key.startsWith("Arrow") && (steers || !hasClicks() || (target as Element).matches("input, select, [role=tree]"))
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  isArriving = false;
  if (ctrlKey || metaKey || altKey || isForThePage(event)) return;
  const way = wayOf(event);
  const isPastEnd = way && !hasClickLeft(way, isShowing ? first : undefined);
  if (!isShowing) {
    // A reader's arrows stay here. Slides of another kind get the clicker's next press.
    if (isPastEnd && key.startsWith("Page") && hasClicks() && !repeat) giveKeysBack();
    return;
  }
  if (!way && !DECKS_OWN_KEYS.includes(key)) return;
  event.preventDefault();
  if (way && !isPastEnd) clickOrTurn(way, repeat);
  else if (!repeat) passOn(event);
}

export function listenToDeck(): void {
  first = requested.value;
  addEventListener("message", onMessage);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", onKeyUp, true);
  addEventListener("blur", onBlur);
  // The deck takes the focus whenever its tab comes back.
  document.addEventListener("visibilitychange", () => document.hidden || takeKeys());
  askIfShowing();
}
