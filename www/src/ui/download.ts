import type { Document } from "../state/documents/document";
import { WORK_FILE, workText } from "../state/documents/workFile";
import { lessonIn } from "../state/lesson/typedText";

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadWork = (documents?: Document[]): void =>
  download(WORK_FILE, workText(documents), "application/json");

export const fileNameOf = (title = ""): string => title.replace(/[\\/:*?"<>|]/g, "").trim() || "lesson";

export function downloadLesson(text: string, name = lessonIn(text)?.title): void {
  download(`${fileNameOf(name)}.md`, text, "text/markdown");
}
