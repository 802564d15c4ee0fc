// A scene as it is stored: without the fields that are at their defaults. That keeps links short.

import { isLong, readScene, type Scene } from "../../engine";
import { same } from "../core/same";

type Fields = Record<string, unknown>;

/** The fields of a scene that can be long. */
export type Texts = Pick<Scene, "source" | "log"> & Pick<Scene["drafts"], "tree"> & { lesson: string };
type Text = [field: keyof Texts, text: string | null];

export const textsOf = ({ source, log, drafts, lesson }: Scene): Texts => ({
  source,
  log,
  tree: drafts?.tree,
  lesson: lesson?.text ?? "",
});

export const longTextsIn = (scene: Scene): Text[] =>
  (Object.entries(textsOf(scene)) as Text[]).filter(([, text]) => isLong(text));

export function withTexts(scene: Scene, texts: Text[]): Scene {
  const { tree, lesson: text, ...others } = { ...textsOf(scene), ...Object.fromEntries(texts) };
  return { ...scene, ...others, lesson: scene.lesson && { ...scene.lesson, text }, drafts: { ...scene.drafts, tree } };
}

export const sceneFrom = (json: string): Scene => readScene(json) as Scene;

export const sceneWith = (fields: object): Scene => sceneFrom(JSON.stringify({ version: 2, ...fields }));

export const isSection = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * `read` says what Rust makes of these fields. Each section is asked about anew, since an empty one need not read as
 * an absent one does: no `rival` is minimax, but `rival: {}` is the main search again.
 */
function withoutDefaults(fields: Fields, read: (fields: Fields) => Fields): Fields {
  const defaults = read({});
  const changed = Object.entries(fields).filter(([key, value]) => !same(value, defaults[key]));
  const trimmed = (key: string, value: unknown) =>
    isSection(value) && isSection(defaults[key])
      ? withoutDefaults(value, (section) => read({ [key]: section })[key] as Fields)
      : value;
  return Object.fromEntries(changed.map(([key, value]) => [key, trimmed(key, value)]));
}

/** `version` and `source` always stay, since a file is known for a scene by them. */
export function sceneText({ version, source, ...rest }: Scene): string {
  return JSON.stringify({ version, source, ...withoutDefaults(rest, sceneWith) });
}
