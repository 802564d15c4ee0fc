// The printout as it will be, under the few choices that it has. The browser's Print makes the PDF.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closePrintout, type Printout } from "../../state/print/printout";
import { t } from "../../words";
import { Button, Select, Tabs } from "../fields";
import { useSize } from "../hooks";
import { makeHandout, makeWorksheet } from "./handout";
import { nothingPrinted, type Printed, PrintJob } from "./job";
import { makeSlides, makeTour, SLIDE_WIDTH } from "./slides";

type Form = "slides" | "handout";
type Answers = "after" | "without" | "alone";

/** In CSS pixels. */
const A4_WIDTH = 794;

function make(job: PrintJob, what: Printout, form: Form): Promise<void> {
  if (what.kind === "tour") return makeTour(job, what.scene, what.isGrey);
  if (what.kind === "worksheet") return makeWorksheet(job, what.scenes, what.seed);
  return (form === "slides" ? makeSlides : makeHandout)(job, what.lesson);
}

function usePrinted(what: Printout, form: Form): Printed {
  const [last, setLast] = useState<{ form?: Form; printed?: Printed }>({});
  useLayoutEffect(() => {
    const making = new AbortController();
    const show = (printed: Printed) => making.signal.aborted || setLast({ form, printed });
    const job = new PrintJob(making.signal, Boolean(what.isSynchronous), show);
    make(job, what, form)
      .finally(() => job.free())
      .then(
        () => show({ ...job.printed, progress: 1 }),
        (error) => making.signal.aborted || Promise.reject(error),
      );
    return () => making.abort();
  }, [what, form]);
  return (last.form === form && last.printed) || nothingPrinted();
}

export function PrintView({ of: what }: { of: Printout }) {
  const [form, setForm] = useState<Form>(what.kind === "tour" ? "slides" : "handout");
  // Whoever was not asked, or is copying a worksheet for a class, must not hand out the answers unawares.
  const [shown, setShown] = useState<Answers>(what.kind === "lesson" && !what.isSynchronous ? "after" : "without");
  const { pages, answers, problems, progress } = usePrinted(what, form);
  const paper = useRef<HTMLDivElement>(null);
  const { width } = useSize(paper);
  const title = what.kind === "lesson" ? what.lesson.title : t.print.titles[what.kind];
  useLayoutEffect(() => scrollTo(0, 0), [form, shown]);
  // The browser names the PDF after it.
  useLayoutEffect(() => {
    document.title = title || t.frame.title;
    return () => {
      document.title = t.frame.title;
    };
  }, [title]);
  const isReady = progress === 1;
  return (
    <main class="printout" aria-busy={!isReady}>
      <div class="row wrap print-controls">
        <Button onClick={closePrintout}>{isReady ? t.print.back : t.frame.cancel}</Button>
        <h1>{title}</h1>
        {what.kind === "lesson" && (
          <Tabs label={t.print.form} value={form} choices={t.print.forms} onChange={setForm} />
        )}
        {answers.length > 0 && (
          <Select class="inline" label={t.print.answers} value={shown} choices={t.print.places} onChange={setShown} />
        )}
        {isReady ? (
          <Button primary onClick={() => print()}>
            {t.print.print}
          </Button>
        ) : (
          <progress value={progress || undefined} aria-label={t.frame.working} />
        )}
      </div>
      <div class="screen-only">
        <p class="aside">{form === "slides" && isReady ? t.print.slidesHow(pages.length) : t.print.how}</p>
        {shown === "after" && answers.length > 0 && <p class="aside">{t.print.twoSided}</p>}
        {problems.map((problem) => (
          <p key={problem} role="alert" class="problem">
            {problem}
          </p>
        ))}
      </div>
      <div
        class={`paper ${form}`}
        ref={paper}
        style={{ "--scale": width / (form === "slides" ? SLIDE_WIDTH : A4_WIDTH) }}
      >
        {!isReady && <p class="print-only problem">{t.print.unfinished}</p>}
        {(shown !== "alone" || answers.length === 0) && <section>{[...pages]}</section>}
        {shown !== "without" && answers.length > 0 && (
          <section class="answers" aria-label={t.print.answers}>
            <h2 class="paper-title">{what.kind === "lesson" && title ? t.print.answersTo(title) : t.print.answers}</h2>
            {[...answers]}
          </section>
        )}
      </div>
    </main>
  );
}
