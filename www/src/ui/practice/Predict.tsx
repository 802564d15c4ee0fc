import { useState } from "preact/hooks";
import { type Fault, judgePrediction, nextQuestion, type Search, writeNumber } from "../../engine";
import { nameOfMove } from "../../state/searches";
import { practise } from "../../state/sheet";
import { mainSearch, seek, stepIndex } from "../../state/steps";
import { scene, world } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { Button, TextField } from "../fields";

function Question({ index, onJudged }: { index: number; onJudged: (faults: Fault[]) => void }) {
  const search = mainSearch.value;
  const { stack, child } = search.seek(index);
  const parent = search.node(stack.at(-1)?.path ?? [], index - 1);
  const side = (key: "alpha" | "beta") => (parent.window ? writeNumber(parent.window[key]) : "");
  const [guess, setGuess] = useState({ returned: "", alpha: side("alpha"), beta: side("beta") });
  const field = (key: keyof typeof guess, label: string) => (
    <TextField live label={label} value={guess[key]} onChange={(text) => setGuess({ ...guess, [key]: text })} />
  );
  const answer = (cut: boolean) => onJudged(judgePrediction(search, index, { ...guess, cut }));
  return (
    <>
      <p>{joined(t.question(GAMES[world.value.info.kind].who(parent), nameOfMove(child?.path ?? [])))}</p>
      <div class="row">
        {field("returned", t.returned)}
        {parent.window && field("alpha", "α")}
        {parent.window && field("beta", "β")}
      </div>
      <div class="row">
        <Button primary onClick={() => answer(false)}>
          {parent.window ? t.goOn : t.check}
        </Button>
        {parent.window && (
          <Button primary onClick={() => answer(true)}>
            {t.cutNow}
          </Button>
        )}
      </div>
      {parent.window && <p class="aside">{t.cutMeans}</p>}
    </>
  );
}

export function Predict() {
  const [search, now] = [mainSearch.value, stepIndex.value];
  const [judged, setJudged] = useState<{ search: Search; step: number; faults: Fault[] } | null>(null);
  const feedback = judged?.search === search && judged.step === now ? judged.faults : null;
  const next = nextQuestion(search, now) ?? null;
  const { asked, right } = scene.value.practice;
  const onJudged = (faults: Fault[]) => {
    setJudged({ search, step: now + 1, faults });
    practise({ asked: asked + 1, right: right + Number(faults.length === 0) });
    seek(now + 1);
  };
  const proceed = () => {
    setJudged(null);
    seek((next ?? 1) - 1);
  };
  return (
    <>
      {feedback && (
        <p role="alert" class={feedback.length > 0 ? "problem" : "success"}>
          {joined(
            feedback.length > 0 ? t.wrong : t.right,
            ...feedback.map(({ part, expected }) => t.answers[part](expected)),
          )}
        </p>
      )}
      {!feedback && next === now + 1 ? (
        <Question key={next} index={next} onJudged={onJudged} />
      ) : (
        <Button primary onClick={proceed}>
          {next === null ? t.startAgain : t.nextQuestion}
        </Button>
      )}
      {asked > 0 && <p class="aside">{t.tally(right, asked)}</p>}
    </>
  );
}
