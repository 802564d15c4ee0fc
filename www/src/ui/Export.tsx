import { strToU8, zipSync } from "fflate";
import { useState } from "preact/hooks";
import { drawFigureOn, prepare } from "../draw/marks";
import { exported, exportMaps, type Figure, type FigureRequest, figureOf, stackMaps, testPair } from "../engine";
import { showsMap, titledMaps } from "../state/maps";
import { wordFailure } from "../state/notice";
import { figureRequest, screenFrame } from "../state/searches";
import { result, solving, stepIndex } from "../state/steps";
import { profile, world } from "../state/world";
import { t } from "../words";
import { download } from "./download";
import { Button, Check, NumberField, Tabs } from "./fields";

const FORMATS = { svg: ["SVG", "svg"], png: ["PNG", "png"], tikz: ["TikZ", "tex"], dot: ["DOT", "dot"] } as const;
type Output = keyof typeof FORMATS;

const MOST_FRAMES = 300;
/** Every browser's canvas can be this many pixels wide and high. */
const LONGEST_PNG_SIDE = 8192;

function png(figure: Figure): Promise<Uint8Array> {
  const canvas = document.createElement("canvas");
  const { width, height } = figure;
  const context = prepare(canvas, width, height, Math.min(2, LONGEST_PNG_SIDE / Math.max(width, height)));
  drawFigureOn(context, figure, { x: 0, y: 0, k: 1 }, width, height);
  return new Promise((resolve) =>
    canvas.toBlob(async (blob) => resolve(new Uint8Array((await blob?.arrayBuffer()) ?? []))),
  );
}

export function Export() {
  const last = result.value.lastStep;
  const [subject, setSubject] = useState<"tree" | "map">("tree");
  const [blank, setBlank] = useState(solving.value);
  const [grey, setGrey] = useState(false);
  const [from, setFrom] = useState(0);
  const [to, setTo] = useState(Math.min(last, MOST_FRAMES - 1));
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState<{ text: () => string } | null>(null);

  /** A frame drops the folds and the selection, which belong to the step on screen. */
  async function picture(output: Output, step: number, kind: "step" | "blank" | "frame"): Promise<Uint8Array> {
    const { view, style, ...searches } = figureRequest("main", screenFrame.value);
    const theme = grey ? "grey" : style.theme;
    if (subject === "map") {
      const [maps, mapStyle] = [titledMaps(step), { theme, words: style.words }];
      return output === "png" ? png(stackMaps(maps, mapStyle)) : strToU8(exportMaps(output, maps, mapStyle).text);
    }
    const request: FigureRequest = {
      ...searches,
      peek: kind === "frame" ? undefined : searches.peek,
      view:
        kind === "frame"
          ? { step, hideUnvisited: view.hideUnvisited, unfoldAll: view.unfoldAll }
          : { ...view, step, selected: kind === "blank" ? null : view.selected },
      style: { ...style, theme, sheet: kind === "blank" ? {} : null },
    };
    return output === "png" ? png(figureOf(request)) : strToU8(exported(output, request).text);
  }

  const saving = (name: string, make: () => Promise<Uint8Array | null>) => async () => {
    setProblem(null);
    try {
      const bytes = await make();
      if (bytes) download(name, bytes as Uint8Array<ArrayBuffer>, "application/octet-stream");
    } catch (error) {
      setProblem({ text: wordFailure(error) });
    }
    setProgress(null);
  };

  async function frames(output: Output): Promise<Uint8Array | null> {
    if (to < from || to - from >= MOST_FRAMES) {
      setProblem({ text: () => t.tooManyFrames(MOST_FRAMES) });
      return null;
    }
    const [files, { main }] = [{} as Record<string, Uint8Array>, world.value];
    for (let step = from; step <= to; step++) {
      if (world.value.main !== main) return null;
      files[`frame-${String(step - from + 1).padStart(3, "0")}.${FORMATS[output][1]}`] = await picture(
        output,
        step,
        "frame",
      );
      setProgress((step - from) / (to - from + 1));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return zipSync(files, { level: output === "png" ? 0 : 6 });
  }

  async function pair(): Promise<Uint8Array> {
    const { test, solution } = testPair(world.value.game);
    return zipSync({ "tree.test": strToU8(test), "tree.solution": strToU8(solution) });
  }

  const buttons = (save: (output: Output) => () => void, suffix = "") => (
    <div class="row wrap">
      {(Object.keys(FORMATS) as Output[])
        .filter((output) => subject === "tree" || output !== "dot")
        .map((output) => (
          <Button key={output} onClick={save(output)}>
            {FORMATS[output][0] + suffix}
          </Button>
        ))}
    </div>
  );
  return (
    <>
      {showsMap.value && <Tabs label={t.export} value={subject} choices={t.exportable} onChange={setSubject} />}
      <Check label={t.greyscale} value={grey} onChange={setGrey} />
      <h3>{t.thisStep}</h3>
      {subject === "tree" && <Check label={t.blank} value={blank} onChange={setBlank} />}
      {buttons((output) =>
        saving(`${subject}.${FORMATS[output][1]}`, () =>
          picture(output, solving.value ? last : stepIndex.value, blank ? "blank" : "step"),
        ),
      )}
      <h3>{t.frames}</h3>
      <div class="row">
        <NumberField label={t.fromStep} value={from} range={[0, last]} onChange={setFrom} />
        <NumberField label={t.toStep} value={to} range={[0, last]} onChange={setTo} />
      </div>
      {buttons((output) => saving("frames.zip", () => frames(output)), " .zip")}
      {progress !== null && <progress value={progress} aria-label={t.working} />}
      {profile.value.writtenOut && (
        <>
          <h3>{t.asTest}</h3>
          <div class="row">
            <Button onClick={saving("tree-test.zip", pair)}>{t.testPair}</Button>
          </div>
        </>
      )}
      {problem && (
        <p role="alert" class="problem">
          {problem.text()}
        </p>
      )}
    </>
  );
}
