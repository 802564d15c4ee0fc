// A student's file as text, and back. Any encoding but UTF-8 needs the tables in python.js.

import { callClassroom } from "./classroom";

/** A byte that was not UTF-8, as the browser or `decodePython` shows it, or a mention of another encoding. */
const OTHER_ENCODING = /[\uFFFD\u{10FE00}-\u{10FEFF}]|coding[:=](?!\s*utf-?8)/iu;

const uncancelled = () => new AbortController().signal;

/** `text` is what the browser reads in the bytes. It is rejected with a refusal or a `PythonTrouble`. */
export const decodePython = async (bytes: Uint8Array, text: string): Promise<string> =>
  OTHER_ENCODING.test(text) ? callClassroom(uncancelled(), "decodePython", bytes) : text;

/** In the encoding and the line endings of the `original`, if it has one. */
export const encodePython = async (text: string, original?: Uint8Array): Promise<Uint8Array> =>
  original || OTHER_ENCODING.test(text)
    ? callClassroom(uncancelled(), "encodePython", text, original ?? new Uint8Array())
    : new TextEncoder().encode(text);
