import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isAnAnswer, writeNumbers } from "../../engine";
import { embedded } from "../../state/browser/storage";
import { session } from "../../state/core/session";
import { answer, feedback, proceed, question, resetTally, stage, startAgain } from "../../state/practice/predicting";
import { practice } from "../../state/practice/sheet";
import { explainStep, nameOfMove } from "../../state/search/searches";
import { prunes } from "../../state/search/shown";
import { mainSearch, stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { Button, TextField } from "../fields";

export function Predict() {
  const { asked, right } = practice.value;
  return (
    <>
      {prunes.value && <p class="aside">{t.practice.cutMeans}</p>}
      <div class="row">
        <p class="grow figures">{t.practice.tally(right, asked)}</p>
        {asked > 0 && <Button onClick={resetTally}>{t.practice.resetTally}</Button>}
      </div>
      {stage.value !== "start" && stage.value !== "again" && (
        <Button onClick={startAgain}>{t.practice.predictStages.again}</Button>
      )}
    </>
  );
}

/** The child that hands its value up at a step, and its parent as it stands just before, with their numbers written. */
function askedAbout(index: number) {
  const search = mainSearch.value;
  const { stack, child } = search.seek(index);
  const parent = search.node(stack.at(-1)?.path ?? [], index - 1);
  const window = parent.window ? [parent.window.alpha, parent.window.beta] : [];
  const [returned = "", alpha = "", beta = ""] = writeNumbers(search, Float64Array.of(child?.returned ?? 0, ...window));
  return { child, parent, alpha, beta, returned: child?.values ? child.label : returned };
}

function wordQuestion(index: number): string {
  const { child, parent, returned } = askedAbout(index);
  const who = GAMES[session.value.info.kind].who(parent);
  return joined(
    t.practice.handsUp(nameOfMove(child?.path ?? []), returned, who),
    parent.window ? t.practice.askWithWindow : t.practice.askValue,
  );
}

function Guess({ index }: { index: number }) {
  const { parent, alpha, beta } = askedAbout(index);
  const { window } = parent;
  const [guess, setGuess] = useState({ value: "", alpha, beta });
  const field = (key: keyof typeof guess, label: string) => (
    <TextField
      live
      class="inline"
      label={label}
      value={guess[key]}
      onChange={(text) => setGuess({ ...guess, [key]: text })}
    />
  );
  const [unread, setUnread] = useState<string | undefined>();
  const submit = (cut: boolean) => {
    const typo = Object.values(guess).find((text) => text.trim() !== "" && !isAnAnswer(mainSearch.value, text));
    setUnread(typo);
    if (!typo) answer({ ...guess, cut });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    // An Enter too many must not spend the question.
    if (guess.value.trim() !== "") submit(event.shiftKey && window !== null);
  };
  return (
    <fieldset
      class="guess row wrap"
      aria-label={t.practice.tasks.predict}
      data-own-undo={guess.value === "" ? undefined : true}
      onKeyDown={onKeyDown}
    >
      {field("value", t.frame.value)}
      {window && field("alpha", "α")}
      {window && field("beta", "β")}
      <Button primary onClick={() => submit(false)}>
        {window ? t.practice.goOn : t.practice.check}
      </Button>
      {window && (
        <Button primary onClick={() => submit(true)}>
          {t.practice.cutNow}
        </Button>
      )}
      {unread ? (
        <p role="alert" class="problem">
          {(session.value.source.hasSeveralPlayers ? t.exams.notATuple : t.practice.notAnAnswer)(unread.slice(0, 20))}
        </p>
      ) : (
        <p class="aside wide-only">{window && t.practice.guessKeys}</p>
      )}
    </fieldset>
  );
}

function Verdict() {
  const faults = feedback.value;
  if (!faults) return null;
  const mends = faults.map(({ part, expected }) =>
    part === "value" ? t.practice.valueNow(expected) : t.practice.answers[part](expected),
  );
  return (
    <strong role="alert" class={faults.length > 0 ? "problem" : "success"}>
      {joined(faults.length > 0 ? t.practice.wrong : t.practice.right, ...mends) + t.search.space}
    </strong>
  );
}

export function PredictFooter() {
  const [asked, index] = [question.value, stepIndex.value];
  const controls = useRef<HTMLDivElement>(null);
  const isOpening = useRef(true);
  // The control that had the focus has just been replaced. A menu that is in use keeps it.
  useLayoutEffect(() => {
    const isFree = isOpening.current ? !embedded : document.activeElement === document.body;
    isOpening.current = false;
    if (isFree) controls.current?.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
  }, [asked, index]);
  const told = stage.value === "start" ? t.practice.predictHow : explainStep("main", index);
  return (
    <footer>
      <div role="status" class="sentence">
        <p>
          <Verdict />
          {asked === undefined ? told : wordQuestion(asked)}
        </p>
      </div>
      <div class="row wrap" ref={controls}>
        {asked === undefined ? (
          <Button primary onClick={stage.value === "again" ? startAgain : proceed}>
            {t.practice.predictStages[stage.value]}
          </Button>
        ) : (
          <Guess key={asked} index={asked} />
        )}
      </div>
    </footer>
  );
}
