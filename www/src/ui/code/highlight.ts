// Python, cut into the runs that have one colour.

export type Colour = "comment" | "string" | "keyword" | "number" | "plain";
export type Token = [colour: Colour, text: string];

const KEYWORDS =
  "and as assert break class continue def del elif else except False finally for from global if import in is lambda " +
  "None nonlocal not or pass raise return True try while with yield";

const PATTERNS: Record<Colour, string> = {
  comment: "#.*",
  string: String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`,
  keyword: String.raw`\b(?:${KEYWORDS.replaceAll(" ", "|")})\b`,
  number: String.raw`\d[\w.]*`,
  plain: String.raw`\w+|[^]`,
};

const COLOURS = Object.keys(PATTERNS) as Colour[];
const TOKEN = new RegExp(COLOURS.map((colour) => `(${PATTERNS[colour]})`).join("|"), "g");

export function highlight(code: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const match of code.matchAll(TOKEN)) {
    const colour = COLOURS.find((_, group) => match[group + 1] !== undefined) ?? "plain";
    for (const [part, text] of match[0].split("\n").entries()) {
      if (part > 0) lines.push([]);
      const [line, last] = [lines.at(-1), lines.at(-1)?.at(-1)];
      if (last?.[0] === colour) last[1] += text;
      else line?.push([colour, text]);
    }
  }
  return lines;
}
