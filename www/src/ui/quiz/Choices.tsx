// A page's choices. The reader ticks them, and the answer ticks the right ones.

import { presenting } from "../../state/browser/preferences";
import { pick, response } from "../../state/quiz/answering";
import { askingPage, posed, stage } from "../../state/quiz/current";
import { wordControl } from "../../words/quiz";
import { Prose } from "../lessons/Prose";

export function Choices() {
  const [page, question] = [askingPage.value, posed.value?.question];
  if (!page || question?.code !== "choice") return null;
  const isHidden = stage.value === "hidden";
  return (
    <ol class="choices" aria-label={wordControl("choices")}>
      {page.choices.map(({ words, isRight }, index) => {
        const isPicked = !presenting.value && response.value.picked.includes(index);
        const verdict = isHidden ? "" : isRight ? "right" : isPicked ? "wrong" : "other";
        const content = (
          <>
            <b class="badge">{index + 1}</b>
            <div class="prose grow">
              <Prose words={words} />
            </div>
          </>
        );
        return (
          <li key={index} class={verdict}>
            {isHidden && !presenting.value ? (
              <label>
                {content}
                <input
                  type={question.hasSeveral ? "checkbox" : "radio"}
                  name="choice"
                  checked={isPicked}
                  onChange={() => pick(index)}
                />
              </label>
            ) : (
              <div>
                {content}
                <b class="tick">{verdict === "right" ? "✓" : verdict === "wrong" ? "✗" : ""}</b>
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
