import { language } from "./language";

export interface Both<T> {
  en: T;
  zh: T;
}

/** An entry of the catalogue. The Chinese must have the shape of the English, so none can be left out. */
export const both = <T>(en: T, zh: NoInfer<T>): Both<T> => ({ en, zh });

export const inLanguage = <T>(entry: Both<T>): T => entry[language.value];

/** A wording for every code of a union that Rust sends. */
export type Wordings<Union extends { code: string }> = {
  [Code in Union["code"]]: (facts: Extract<Union, { code: Code }>) => string;
};

export function worded<Union extends { code: string }>(wordings: Wordings<Union>, facts: Union): string {
  return (wordings[facts.code as Union["code"]] as (facts: Union) => string)(facts);
}

export const count: (number: number) => string = new Intl.NumberFormat("en").format;
export const counted = (number: number, noun: string): string => `${count(number)} ${number === 1 ? noun : `${noun}s`}`;
export const countedPlies = (number: number): string => `${number} ${number === 1 ? "ply" : "plies"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const ENGLISH_LIST = new Intl.ListFormat("en-GB");

/** In English, with “and”. */
export const listed = (items: string[]): string => ENGLISH_LIST.format(items);

export const say = (en: string, zh: string): string => inLanguage(both(en, zh));
