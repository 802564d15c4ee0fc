// The course's own autograder, as it prints.
import { useLayoutEffect, useRef } from "preact/hooks";
import { activity, gradersOutput, stopPython, trouble } from "../../state/debugging";
import { t } from "../../words";
import { Button, Dialog } from "../fields";

function close(): void {
  stopPython();
  gradersOutput.value = null;
}

export function GradersOutput() {
  const box = useRef<HTMLPreElement>(null);
  const output = gradersOutput.value;
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [output]);
  if (!output) return null;
  return (
    <Dialog title={`autograder.py -q ${output.question}`} onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <pre class="printed graded" role="log" tabIndex={0} ref={box}>
        {output.text}
      </pre>
      {trouble.value && <p class="problem">{t.pythonTroubles[trouble.value]}</p>}
      {activity.value && (
        <div class="row">
          <progress aria-label={t.working} />
          <p class="grow">{t.activities[activity.value]}</p>
          <Button onClick={stopPython}>{t.cancel}</Button>
        </div>
      )}
    </Dialog>
  );
}
