// The menu of games: the built-in mazes, and the user's latest tree and maze.

import { useMemo } from "preact/hooks";
import { constants, type GameKind, kindOf, profileOf } from "../engine";
import { session } from "../state/core/session";
import { requestedSource } from "../state/core/state";
import { type Document, readDocument } from "../state/documents/document";
import { openWork } from "../state/documents/myWork";
import { documents } from "../state/documents/store";
import { openSource } from "../state/scene/sources";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { GAMES } from "../words/games";
import { BOARDS } from "./board/boards";
import { Select } from "./fields";

/** The rules last set, or the tree or maze that a link last brought, for someone who has none of their own. */
const lastVisited = new Map<GameKind, string>();

const latestDocument = (game: string): Document | undefined =>
  documents.value.find((document) => document.kind === game && readDocument(document));

function playableSource(document: Document): string | undefined {
  const scene = readDocument(document);
  return scene?.drafts.tree === null && scene.drafts.maze === null ? scene.source : undefined;
}

function ownSource(game: GameKind): string | undefined {
  const document = latestDocument(game);
  return document ? playableSource(document) : (lastVisited.get(game) ?? profileOf(game)?.starter);
}

export function SourceChoice() {
  const source = requestedSource.value;
  const mazes = new Map(constants().mazes);
  const kind = useMemo(() => profileOf(kindOf(source))?.kind ?? session.peek().info.kind, [source]);
  const builtIn = (text: string | undefined) => [...mazes].find(([, maze]) => maze === text)?.[0];
  const value = builtIn(source) ?? kind;
  // A game whose starter is among the built-in mazes is listed only once the user has one of their own.
  const games = Object.entries(GAMES).filter(([name]) => name === value || !builtIn(ownSource(name as GameKind)));
  const choices = [
    ...Object.entries(t.frame.mazes),
    ...games.map(([name, { title }]): [string, string] => [name, inLanguage(title)]),
  ];
  const open = (name: string) => {
    if (value === kind && (profileOf(kind)?.editable || BOARDS[kind]?.Rules)) lastVisited.set(kind, source);
    const document = latestDocument(name);
    // One that is unfinished opens where it can be mended.
    if (document && !playableSource(document)) openWork(document);
    else openSource(mazes.get(name) ?? ownSource(name as GameKind) ?? source, document);
  };
  return <Select bare label={t.frame.game} class="whole" value={value} choices={choices} onChange={open} />;
}
