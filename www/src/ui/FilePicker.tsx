import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { openFiles, picked } from "../state/browser/files";
import { Button } from "./fields";

interface Props {
  label: string;
  folder?: boolean;
  primary?: boolean;
  plain?: boolean;
  multiple?: boolean;
  /** Takes one file, or else `multiple`, in place of opening whatever is picked. */
  onPick?: (files: File[]) => void;
}

export function FileInput({
  input,
  folder,
  onPick,
  multiple = !onPick,
}: Omit<Props, "label"> & { input: RefObject<HTMLInputElement | null> }) {
  const open = ({ currentTarget: target }: { currentTarget: HTMLInputElement }) => {
    const files = Array.from(target.files ?? []);
    target.value = "";
    if (files.length === 0) return;
    if (onPick) onPick(files);
    else openFiles(picked(files));
  };
  return (
    <input
      ref={input}
      type="file"
      multiple={multiple}
      hidden
      onChange={open}
      {...(folder && { webkitdirectory: true })}
    />
  );
}

export function FilePicker({ label, primary, plain, ...props }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button primary={primary} plain={plain} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <FileInput input={input} {...props} />
    </>
  );
}
