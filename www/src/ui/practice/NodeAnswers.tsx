// The fields of the selected node, which stand at that node.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "../../draw/marks";
import type { Point } from "../../draw/shapes";
import type { Shown } from "../../engine";
import { same } from "../../state/core/same";
import { isHomework } from "../../state/homework/current";
import { askAbout, asksPrunable, rangeQuestion } from "../../state/practice/questions";
import {
  type Blank,
  changeSheet,
  entryAt,
  isCut,
  markedFault,
  practice,
  switchCut,
  write,
} from "../../state/practice/sheet";
import { prunes } from "../../state/search/shown";
import { t } from "../../words";
import { Button, Check, TextField } from "../fields";
import type { Size } from "../hooks";
import { isTyping } from "../keys";
import { select } from "../tree/actions";

/** In the figure's units: from a node's centre to just past it and a fault's mark, and to the far end of its answer. */
const NODE_CLEARANCE = 30;
const ANSWER_CLEARANCE = 84;
/** From its centre to just under it, and to the side of the mark that may hang there. */
const UNDER = 20;
/** In pixels. */
const EDGE = 2;

interface Props {
  node: Shown;
  camera: Camera;
  size: Size;
}

/** Above the node, since its answers are worked out from what lies below. The root has them at its side. */
function over(
  { offsetWidth: width, offsetHeight: height }: HTMLElement,
  [x, y]: Point,
  { camera, size }: Props,
): Point {
  const [above, beside] = [y - NODE_CLEARANCE * camera.k - height, x + ANSWER_CLEARANCE * camera.k];
  const isBeside = above < 0 && beside + width < size.width;
  return isBeside ? [beside, Math.max(0, y - height / 2)] : [x - width / 2, above];
}

/** Where the branch into the node is what matters, and must stay in sight. */
function under({ offsetWidth: width }: HTMLElement, [x, y]: Point, { camera, size }: Props): Point {
  const gap = UNDER * camera.k;
  return [x + gap + width < size.width ? x + gap : x - gap - width, y + gap];
}

function place(box: HTMLElement, props: Props, isUnder: boolean): void {
  const { node, camera, size } = props;
  const [x, y] = [camera.x + node.x * camera.k, camera.y + node.y * camera.k];
  const [wanted, top] = (isUnder ? under : over)(box, [x, y], props);
  const left = Math.max(EDGE, Math.min(wanted, size.width - box.offsetWidth - EDGE));
  box.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  box.style.visibility = x < 0 || x > size.width || y < 0 || y > size.height ? "hidden" : "";
}

function controlsOf({ path, leaf }: Shown): VNode[] {
  if (rangeQuestion.value) {
    const isAsked = same(path, rangeQuestion.value.question.path);
    return path.length === 0 || isAsked || isHomework.value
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
  const { path, leaf } = props.node;
  const fault = markedFault.value;
  // Ticking Pruned must not move the box.
  const isUnder = useRef(leaf || isCut(path));
  isUnder.current ||= (fault?.part === "missedCut" || fault?.part === "wrongCut") && same(fault.path, path);
  useLayoutEffect(() => {
    if (box.current) place(box.current, props, isUnder.current);
  });
  const controls = controlsOf(props.node);
  return controls.length === 0 ? null : (
    <fieldset class="node-answers row" aria-label={t.practice.nodeAnswers} ref={box} onKeyDown={onKeyDown}>
      {controls}
    </fieldset>
  );
}
