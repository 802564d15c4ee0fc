// A sentence in parts, some of which have the colour that the tree and the board give to the same thing.

export type Part = string | { role: "secured" | "searched" | "pruned" | "test"; text: string };

export const asText = (parts: Part[]): string =>
  parts.map((part) => (typeof part === "string" ? part : part.text)).join("");
