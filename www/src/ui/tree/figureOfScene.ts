import { type Figure, figureOf, gameOf, orRefusal, type Scene, type Style, searchWithin, using } from "../../engine";
import { theme } from "../../state/browser/preferences";
import { QUICK_MILLISECONDS } from "../../state/core/session";
import { figureWords } from "../../words/games";

/** The figure of a scene other than the one on screen, if its search is quick. */
export function figureOfScene(scene: Scene, style: Style): Figure | null | undefined {
  const whole = { theme: theme.value, words: figureWords(), ...style };
  return orRefusal(() => {
    const search = using(gameOf(scene), (game) => searchWithin(game, "main", QUICK_MILLISECONDS));
    return search && using(search, () => figureOf({ search, view: {}, style: whole }));
  })[0];
}
