// The screen as someone else can open it.

import type { Scene } from "../../engine";
import { session } from "../core/session";
import { requested } from "../core/state";
import { showsCode } from "./scenes";

/** Whoever opens it has no code to show, but can look at the game on which it goes wrong. */
const withoutCode = (scene: Scene): Scene =>
  session.value.finding
    ? { ...scene, mode: "explore", panel: null, log: "", view: { ...scene.view, step: null } }
    : { ...scene, log: "" };

export const sceneToShare = (): Scene => ({
  ...(showsCode(requested.value) ? withoutCode(requested.value) : requested.value),
  // Someone's own lesson is not handed out along with one search.
  lesson: requested.value.lesson?.id ? requested.value.lesson : null,
});
