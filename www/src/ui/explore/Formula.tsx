import { useMemo, useRef } from "preact/hooks";
import { type Refusal, spurnedWin } from "../../engine";
import { session } from "../../state/core/session";
import { requested, state } from "../../state/core/state";
import { typingIn } from "../../state/core/undoHistory";
import { editFormula, problemOf } from "../../state/scene/editing";
import { withOptions } from "../../state/scene/scenes";
import { changeLab } from "../../state/scene/settings";
import { showPanel } from "../../state/scene/tabs";
import { drawnScene, profile } from "../../state/search/shown";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import { Button, Check } from "../fields";
import { IconButton } from "../icons";

type Span = [start: number, end: number];
const PIXELS_A_NOTCH = 6;

/** The formula with one number moved by some notches, each about a twentieth of its size. */
function nudged(text: string, [start, end]: Span, notches: number): string {
  const value = Number(text.slice(start, end));
  const notch = value === 0 ? 0.1 : 10 ** Math.floor(Math.log10(value / 2));
  return text.slice(0, start) + Number(Math.max(0, value + notches * notch).toPrecision(10)) + text.slice(end);
}

function wordAt(text: string, { at }: Refusal): Span[] {
  if (!at) return [];
  const lines = text.split("\n").slice(0, at.line);
  const start = [...lines.slice(0, -1), [...(lines.at(-1) ?? "")].slice(0, at.column - 1).join("")].join("\n").length;
  return [[start, start + (/^\w+/.exec(text.slice(start))?.[0].length ?? 1)]];
}

function Editor() {
  const [{ drafts, options }, { maze }] = [requested.value, session.value.source];
  // Only a preset's exact name stands for its formula. Anything else shows as it was typed.
  const own = options.eval !== null && !profile.value.evaluations.includes(options.eval) ? options.eval : null;
  const text = drafts.formula ?? own ?? maze?.formula ?? "";
  const draft = drafts.formula;
  const problem = useMemo(
    () => (draft === null ? null : problemOf(() => withOptions(requested.value, { eval: draft }))),
    [draft],
  );
  const area = useRef<HTMLTextAreaElement>(null);
  const numbers = text === maze?.formula ? maze.numbers : [];
  const spans = problem ? wordAt(text, problem) : numbers;

  const drag = (span: Span) => (down: PointerEvent) => {
    down.preventDefault();
    let notches = 0;
    const dragging = new AbortController();
    const move = ({ clientX }: PointerEvent) => {
      const now = Math.trunc((clientX - down.clientX) / PIXELS_A_NOTCH);
      if (now !== notches) editFormula(nudged(text, span, now), dragging);
      notches = now;
    };
    const release = () => {
      dragging.abort();
      if (notches !== 0) return;
      area.current?.focus();
      area.current?.setSelectionRange(...span);
    };
    addEventListener("pointermove", move, dragging);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release, dragging);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const caret = area.current?.selectionStart ?? 0;
    const span = numbers.find(([start, end]) => start <= caret && caret <= end);
    if (!event.altKey || !span || !/^Arrow(Up|Down)$/.test(event.key)) return;
    event.preventDefault();
    editFormula(nudged(text, span, event.key === "ArrowUp" ? 1 : -1), typingIn("formula"));
    setTimeout(() => area.current?.setSelectionRange(span[0], span[0]));
  };

  return (
    <>
      <div class="formula">
        <textarea
          ref={area}
          rows={1}
          aria-label={t.editors.formula}
          aria-invalid={problem !== null}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget: { value } }) => editFormula(value)}
          onKeyDown={onKeyDown}
        />
        <div aria-hidden="true">
          {spans.map((span, index) => [
            text.slice(spans[index - 1]?.[1] ?? 0, span[0]),
            problem ? (
              <mark key="fault">{text.slice(...span) || " "}</mark>
            ) : (
              <u key={span[0]} onPointerDown={drag(span)}>
                {text.slice(...span)}
              </u>
            ),
          ])}
          {`${text.slice(spans.at(-1)?.[1] ?? 0)} `}
        </div>
      </div>
      <p class={problem ? "problem" : "aside"} aria-live="polite">
        {problem ? wordRefusal(problem) : numbers.length > 0 && t.editors.dragHint}
      </p>
    </>
  );
}

function WinWarning() {
  const { game } = session.value;
  const [win, waiting] = useMemo(() => spurnedWin(game), [game]);
  return (
    <p class="problem" aria-live="polite">
      {win && waiting && t.editors.spurnsWin(win, waiting)}
    </p>
  );
}

export function Formula() {
  return (
    <>
      <div class="row">
        <h2 class="grow">{t.editors.formula}</h2>
        <Check label={t.editors.heatMap} value={drawnScene.value.lab.heat} onChange={(heat) => changeLab({ heat })} />
        {!requested.value.lesson && (
          <IconButton icon="close" label={t.frame.close} class="plain" onClick={showPanel.with(null)} />
        )}
      </div>
      <Editor />
      <WinWarning />
      {state.value.detour?.kind === "replay" && (
        <Button primary onClick={showPanel.with("tournament")}>
          {t.play.backToTable}
        </Button>
      )}
      <details>
        <summary>{t.editors.featuresTitle}</summary>
        <dl>
          {Object.entries(t.editors.features).map(([name, meaning]) => [
            <dt key={name}>{name}</dt>,
            <dd key={meaning}>{meaning}</dd>,
          ])}
        </dl>
        <p class="aside">{t.editors.featureRules}</p>
      </details>
    </>
  );
}
