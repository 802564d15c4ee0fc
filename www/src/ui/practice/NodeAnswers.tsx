// The fields of the selected node, which stand at that node.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "../../draw/marks";
import type { Shown } from "../../engine";
import { same } from "../../state/core/same";
import { askAbout, asksPrunable, rangeQuestion } from "../../state/practice/questions";
import { type Blank, changeSheet, entryAt, isCut, practice, switchCut, write } from "../../state/practice/sheet";
import { prunes } from "../../state/search/shown";
import { t } from "../../words";
import { Button, Check, TextField } from "../fields";
import type { Size } from "../hooks";
import { isTyping } from "../keys";
import { select } from "../tree/actions";

/** In the figure's units: from a node's centre to just past it and a fault's mark, and to the far end of its answer. */
const NODE_CLEARANCE = 30;
const ANSWER_CLEARANCE = 84;
/** In pixels. */
const EDGE = 2;

interface Props {
  node: Shown;
  camera: Camera;
  size: Size;
}

/** Above the node, since its answers are worked out from what lies below. The root has them at its side. */
function place(box: HTMLElement, { node, camera, size }: Props): void {
  const [x, y] = [camera.x + node.x * camera.k, camera.y + node.y * camera.k];
  const [width, height] = [box.offsetWidth, box.offsetHeight];
  const [above, beside] = [y - NODE_CLEARANCE * camera.k - height, x + ANSWER_CLEARANCE * camera.k];
  const isBeside = above < 0 && beside + width < size.width;
  const left = isBeside ? beside : Math.max(EDGE, Math.min(x - width / 2, size.width - width - EDGE));
  box.style.translate = `${Math.round(left)}px ${Math.round(isBeside ? Math.max(0, y - height / 2) : above)}px`;
  box.style.visibility = x < 0 || x > size.width || y < 0 || y > size.height ? "hidden" : "";
}

function controlsOf({ path, leaf }: Shown): VNode[] {
  if (rangeQuestion.value) {
    const isAsked = same(path, rangeQuestion.value.question.path);
    return path.length === 0 || isAsked
      ? []
      : [
          <Button key="ask" onClick={() => askAbout(path)}>
            {t.exams.askAboutThis}
          </Button>,
        ];
  }
  const labels: Record<Blank, string> = { value: t.frame.value, alpha: "α", beta: "β" };
  const entry = entryAt(path);
  // An α or a β that is written is marked, so it must stay within reach.
  const hasWindow = prunes.value && (practice.value.windows || entry.alpha !== "" || entry.beta !== "");
  const blanks: Blank[] = leaf || asksPrunable.value ? [] : hasWindow ? ["value", "alpha", "beta"] : ["value"];
  const fields = blanks.map((blank) => (
    <TextField
      key={blank}
      live
      name={blank}
      class="inline"
      label={labels[blank]}
      value={entry[blank]}
      action={changeSheet}
      onChange={(text) => write(path, blank, text)}
    />
  ));
  const cut = (
    <Check
      key="cut"
      label={t.practice.pruned}
      value={isCut(path)}
      action={changeSheet}
      onChange={() => switchCut(path)}
    />
  );
  return path.length > 0 && (prunes.value || isCut(path)) ? [...fields, cut] : fields;
}

function onKeyDown({ key, isComposing, target }: KeyboardEvent): void {
  if ((key === "Enter" || key === "Escape") && !isComposing && isTyping(target)) select(null);
}

export function NodeAnswers(props: Props) {
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (box.current) place(box.current, props);
  });
  const controls = controlsOf(props.node);
  return controls.length === 0 ? null : (
    <fieldset class="node-answers row" aria-label={t.practice.nodeAnswers} ref={box} onKeyDown={onKeyDown}>
      {controls}
    </fieldset>
  );
}
