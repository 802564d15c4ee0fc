// A lesson's words. They are set as elements, and never read as HTML.

import { type ComponentChildren, h } from "preact";
import type { Container, Words } from "../../engine";

const TAGS: Record<Container, string> = {
  paragraph: "p",
  heading: "h3",
  quotation: "blockquote",
  item: "li",
  emphasis: "em",
  strong: "strong",
  table: "table",
  headerRow: "tr",
  row: "tr",
  cell: "td",
};

/** Only MathML's own elements are taken, and no attribute that could run code or name an address. */
function mathOf(node: Node): ComponentChildren {
  if (!(node instanceof Element)) return node.textContent;
  const attributes = [...node.attributes].filter(({ name }) => !/^on|href|^id$/.test(name));
  const props = Object.fromEntries(attributes.map(({ name, value }) => [name, value]));
  return node.localName.startsWith("m") ? h(node.localName, props, [...node.childNodes].map(mathOf)) : null;
}

function set(words: Words, isHeader = false): ComponentChildren {
  switch (words.kind) {
    case "text":
      return words.text;
    case "code":
      return <code>{words.text}</code>;
    case "codeBlock":
      return <pre>{words.text}</pre>;
    case "math":
      return mathOf(new DOMParser().parseFromString(words.mathml, "text/xml").documentElement);
    case "picture":
      return <img src={words.address} alt={words.alt} />;
    case "lineBreak":
      return <br />;
    case "link":
      return (
        <a href={words.address} target="_blank" rel="noreferrer" title={words.address}>
          <Prose words={words.children} />
        </a>
      );
    case "list":
      return h(words.start === null ? "ul" : "ol", { start: words.start }, <Prose words={words.children} />);
    case "container": {
      const children = words.children.map((child) => set(child, words.tag === "headerRow"));
      return h(isHeader ? "th" : TAGS[words.tag], {}, words.tag === "table" ? <tbody>{children}</tbody> : children);
    }
  }
}

export const Prose = ({ words }: { words: Words[] }) => <>{words.map((one) => set(one))}</>;
