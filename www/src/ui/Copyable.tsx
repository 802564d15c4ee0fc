import { useRef, useState } from "preact/hooks";
import { isLong } from "../engine";
import { t } from "../words";
import { Button } from "./fields";

const SHOWN_CHARACTERS = 8000;

export function Copyable({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; worked: boolean } | null>(null);
  const worked = tried?.text === text ? tried.worked : undefined;
  // A very long link is slow to lay out, so the field has all of it only once it is to be selected.
  const [isWhole, setWhole] = useState(false);
  const select = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    setWhole(true);
    field.value = text;
    field.select();
  };
  const shown = isWhole || !isLong(text) ? text : text.slice(0, SHOWN_CHARACTERS);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, worked: true });
    } catch {
      // Plain http has no clipboard object, and only this older way.
      input.current?.focus();
      setTried({ text, worked: document.execCommand("copy") });
    }
  };
  return (
    <>
      <div class="row ends">
        <label class="field grow">
          <span>{label}</span>
          <input ref={input} type="text" readOnly value={shown} onFocus={select} />
        </label>
        <Button onClick={copy}>{worked ? t.work.copied : t.work.copy}</Button>
      </div>
      {worked === false && (
        <p role="alert" class="problem">
          {t.work.copyByHand}
        </p>
      )}
    </>
  );
}
