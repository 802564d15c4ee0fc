// The menu of games: the built-in mazes, and the user's latest tree and maze.
import { useMemo } from "preact/hooks";
import { constants, type GameKind, kindOf, profileOf } from "../engine";
import { attempt } from "../state/notice";
import { openPiece } from "../state/returning";
import { openSource } from "../state/scenes";
import { requestedSource, session } from "../state/session";
import { type Piece, pieces, readPiece } from "../state/work/store";
import { t } from "../words";
import { inLanguage } from "../words/both";
import { GAMES } from "../words/games";
import { BOARDS } from "./board/boards";
import { Select } from "./fields";

/** The rules last set, or the tree or maze that a link last brought, for someone who has none of their own. */
const lastVisited = new Map<GameKind, string>();

const latestPiece = (game: string): Piece | undefined =>
  pieces.value.find((piece) => piece.kind === game && readPiece(piece));

function playableSource(piece: Piece): string | undefined {
  const scene = readPiece(piece)?.scene;
  return scene?.drafts.tree === null && scene.drafts.maze === null ? scene.source : undefined;
}

function ownSource(game: GameKind): string | undefined {
  const piece = latestPiece(game);
  return piece ? playableSource(piece) : (lastVisited.get(game) ?? profileOf(game)?.starter);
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
    ...Object.entries(t.mazes),
    ...games.map(([name, { title }]): [string, string] => [name, inLanguage(title)]),
  ];
  const open = (name: string) => {
    if (value === kind && (profileOf(kind)?.editable || BOARDS[kind]?.Rules)) lastVisited.set(kind, source);
    const piece = latestPiece(name);
    // One that is unfinished opens where it can be mended.
    if (piece && !playableSource(piece)) openPiece(piece);
    else attempt(() => openSource(mazes.get(name) ?? ownSource(name as GameKind) ?? source));
  };
  return <Select bare label={t.game} class="whole" value={value} choices={choices} onChange={open} />;
}
