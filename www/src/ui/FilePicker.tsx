import { useRef } from "preact/hooks";
import { openFiles, picked } from "../state/opening";
import { Button } from "./fields";

export function FilePicker({ label, folder }: { label: string; folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget: target }: { currentTarget: HTMLInputElement }) => {
    if (target.files?.length) openFiles(picked(target.files));
    target.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input ref={input} type="file" multiple hidden onChange={open} {...(folder && { webkitdirectory: true })} />
    </>
  );
}
