// A box for a text of any length. A browser takes seconds to lay out megabytes, so a long text shows only its start.
import type { TextareaHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { isLong } from "../engine";
import { t } from "../words";
import { Button } from "./fields";

const EXCERPT = 2000;

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  value: string;
  onText: (text: string) => void;
  /** For a paste that the box does not take itself. `text` is what the box would then have. */
  onPasted: (pasted: string, text: string) => void;
}

export function TextBox({ value, onText, onPasted, ...attributes }: Props) {
  const [edited, setEdited] = useState("");
  const isCut = isLong(value) && value !== edited;
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
    if (!pasted || !(isCut || isLong(pasted))) return;
    event.preventDefault();
    const { value: shown, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const text = isCut ? pasted : shown.slice(0, selectionStart) + pasted + shown.slice(selectionEnd);
    onPasted(pasted, text);
  };
  return (
    <>
      <textarea
        {...attributes}
        spellcheck={false}
        readOnly={isCut}
        value={isCut ? `${value.slice(0, EXCERPT)}…` : value}
        onPaste={onPaste}
        onInput={({ currentTarget: { value: text } }) => {
          setEdited(text);
          onText(text);
        }}
      />
      {isCut && (
        <div class="row wrap">
          <p class="aside">{t.frame.onlyTheStart(value.length)}</p>
          <Button onClick={() => setEdited(value)}>{t.frame.editWhole}</Button>
        </div>
      )}
    </>
  );
}
