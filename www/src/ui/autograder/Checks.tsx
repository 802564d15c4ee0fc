// The course's tests, with what is wrong in their files. A tick here would be for our search, and a student would
// take it for theirs, so there is none.

import type { CheckResult } from "../../engine";
import { openTest } from "../../state/course/diagnosis";
import { t } from "../../words";
import { shortPath, wordDetail, wordFalseFailure } from "../../words/course";
import { Button } from "../fields";

/** Our own agent's points are no fault of a test, and nor is a file that was not chosen. */
const isFaulty = ({ verdict, detail, missingFile }: CheckResult): boolean =>
  verdict === "failed" && !missingFile && detail?.facts.code !== "points";

function wordedDetail({ detail }: CheckResult): string | null {
  if (!detail) return null;
  const { code } = detail.facts;
  if (code === "points") return t.autograder.playsYourAgent;
  const text = wordDetail({ ...detail, facts: detail.facts });
  return code === "tree" || code === "game" ? t.autograder.solutionDiffers(text) : text;
}

function Row({ row }: { row: CheckResult }) {
  const { path, scene, falseFailures } = row;
  return (
    <li>
      {scene ? (
        <Button onClick={openTest.with({ source: scene.source, options: scene.options, moves: scene.moves })}>
          {shortPath(path)}
        </Button>
      ) : (
        shortPath(path)
      )}
      <p class={isFaulty(row) ? "problem" : "aside"}>{wordedDetail(row)}</p>
      {falseFailures.map((falseFailure) => (
        <p key={falseFailure.english} class="problem">
          {t.autograder.beware(wordFalseFailure(falseFailure))}
        </p>
      ))}
    </li>
  );
}

export function Checks({ rows, open }: { rows: CheckResult[]; open: boolean }) {
  const faulty = rows.filter((row) => isFaulty(row) || row.falseFailures.length > 0);
  const mazes = [...new Set(rows.flatMap(({ missingFile }) => (missingFile?.endsWith(".lay") ? missingFile : [])))];
  return (
    <details open={open}>
      <summary>{t.autograder.courseTests(rows.length, faulty.length)}</summary>
      <p class="aside">{t.autograder.notYourResults}</p>
      {mazes.length > 0 && <p class="aside">{t.autograder.mazesMissing(t.search.list(mazes))}</p>}
      <ul class="checks">
        {rows.map((row) => (
          <Row key={row.path} row={row} />
        ))}
      </ul>
    </details>
  );
}
