// A picture for a slide, from a file of any size.

import { notice } from "../../state/core/notice";
import { t } from "../../words";

const [WIDEST, TALLEST] = [1280, 720];
/** A diagram is sharper as a PNG. One longer than this is a photograph. */
const LONGEST_PNG = 150_000;

const addressOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** It is drawn again, so it is of a type that LaTeX takes, and has no camera's notes on where it was taken. */
async function scaled(file: File): Promise<string> {
  const image = Object.assign(new Image(), { src: await addressOf(file) });
  await image.decode();
  const scale = Math.min(WIDEST / image.width, TALLEST / image.height, file.type.includes("svg") ? 4 : 1);
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Black lines on nothing would be lost on a dark slide.
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const [png, jpeg] = [canvas.toDataURL(), canvas.toDataURL("image/jpeg", 0.82)];
  return png.length <= Math.max(LONGEST_PNG, jpeg.length) ? png : jpeg;
}

/** The Markdown of those that can be read. */
export async function picturesAsText(files: File[]): Promise<string> {
  const written = files.map(async (file) => {
    try {
      return `![${file.name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, " ")}](${await scaled(file)})`;
    } catch {
      return null;
    }
  });
  const texts = await Promise.all(written);
  const unread = files[texts.indexOf(null)];
  // It comes after the edit that the others make, which would clear it.
  if (unread) setTimeout(() => (notice.value = { text: () => t.authoring.noPicture(unread.name), error: true }));
  return texts.filter(Boolean).join(" ");
}
