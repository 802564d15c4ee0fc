// Running the student's code, and bringing what it finds on screen. Only `runCode` and `runAutograder` run anything.
import { batch, computed, signal } from "@preact/signals";
import { kindOf, orRefusal, readPython } from "../engine";
import { cancelPython, type PythonTrouble, runPython, type Watcher } from "../engine/python";
import type { DebugReport, Job, MissingModule } from "../python/messages";
import { t } from "../words";
import { openExample } from "./course";
import { courseFiles, courseFolder } from "./courseFiles";
import { choice, chosenFinding, findingIn, lastRun, showsCode } from "./findings";
import { attempt, notice } from "./notice";
import { open } from "./screen";
import { requested, session, setView, show } from "./session";
import { embedded } from "./storage";
import { showCourseView } from "./tabs";
import { type CodeFile, code, keepCode } from "./work/code";
import { heldCode, hold } from "./work/holding";

export const isCode = (text: string): boolean => orRefusal(() => kindOf(text))[0] === "python";

export const activity = signal<"starting" | "running" | null>(null);
export const trouble = signal<PythonTrouble | null>(null);
/** What the course's autograder has printed. */
export const gradersOutput = signal<{ question: string; text: string; missing: MissingModule[] } | null>(null);

export const isEditedSinceRun = computed(() => lastRun.value !== null && lastRun.value.code !== code.value);

/** Puts the chosen finding on screen at its departure, or takes the last one off. */
export function showFinding(): void {
  const example = chosenFinding.value?.example;
  if (!showsCode(requested.value)) return;
  batch(() => {
    if (example && !findingIn(requested.value)) return openExample(example);
    attempt(() => show(requested.value));
    if (example) setView({ step: example.replay.step, selected: null });
  });
}

export function choose(agent: number, finding = 0): void {
  batch(() => {
    choice.value = { agent, finding };
    showFinding();
  });
}

/** The class that was being worked on, so that its mending is seen. After a first run, the first that is wrong. */
function agentToShow({ agents }: DebugReport): number {
  const firstWith = (verdict: string) => agents.findIndex((agent) => agent.verdict === verdict);
  const wasJudged = lastRun.value?.report.agents.some(({ verdict }) => verdict === "right" || verdict === "wrong");
  if (wasJudged) return choice.value.agent;
  return [firstWith("wrong"), firstWith("unjudged"), firstWith("right")].find((index) => index >= 0) ?? 0;
}

let runningPiece: string | undefined;

function start(question: string | undefined, watcher: Partial<Watcher> = {}): Promise<DebugReport | null> {
  const job: Job = { code: code.value, files: courseFiles.value, folder: courseFolder.value, question };
  const onStarted = () => {
    activity.value = "running";
  };
  runningPiece = heldCode.value?.id;
  activity.value = "starting";
  trouble.value = null;
  const troubled = (why: PythonTrouble) => {
    trouble.value = why;
    return null;
  };
  return runPython(job, { ...watcher, onStarted })
    .catch(troubled)
    .finally(() => {
      activity.value = null;
    });
}

export async function runCode(): Promise<void> {
  const ran = { piece: heldCode.value?.id, code: code.value };
  const report = await start(undefined);
  if (!report) return;
  batch(() => {
    const agent = agentToShow(report);
    lastRun.value = { ...ran, report };
    choose(agent);
  });
}

export function runAutograder(question: string): void {
  gradersOutput.value = { question, text: "", missing: [] };
  start(question, {
    onPrint(printed) {
      gradersOutput.value &&= { ...gradersOutput.value, text: gradersOutput.value.text + printed };
    },
    onMissing(module) {
      const others = gradersOutput.value?.missing.filter(({ name }) => name !== module.name) ?? [];
      gradersOutput.value &&= { ...gradersOutput.value, missing: [...others, module] };
    },
  });
}

export function stopPython(): void {
  cancelPython();
  activity.value = null;
}

/** A file that someone brings to the page is brought to be run. */
export function openCode(text: string, file?: CodeFile): void {
  if (embedded) {
    notice.value = { text: () => t.noCodeInEmbed, error: true };
    return;
  }
  open(
    { ...requested.value, mode: "autograder", panel: "python", lesson: null },
    { holds: { code: keepCode(readPython(text), file) } },
  );
  runCode();
}

/** The file that comes with a folder is not run unasked, and does not push aside what is being edited. */
export function offerCode(source: string, file: CodeFile): void {
  const text = readPython(source);
  if (embedded || text === code.value) return;
  if (code.value === "") hold("code", keepCode(text, file));
  else
    notice.value = {
      text: () => t.folderHasCode,
      offer: { label: () => t.runIt, take: () => openCode(text, file) },
    };
}

/** Code that has been run is tried on the course's files as soon as they are there. */
export function runWithCourse(): void {
  if (showsCode(requested.value) && lastRun.value) runCode();
}

/** From a log that does not tell enough. */
export function turnToCode(): void {
  showCourseView("code");
  if (code.value !== "") runCode();
}

/** What was found in one piece of code is never shown beside another. */
export function followTheCode(): void {
  const pieceId = computed(() => heldCode.value?.id);
  pieceId.subscribe((id) => {
    if (id !== runningPiece) stopPython();
    if (!lastRun.value || lastRun.value.piece === id) return;
    lastRun.value = null;
    if (session.value.finding) attempt(() => show(requested.value));
  });
}
