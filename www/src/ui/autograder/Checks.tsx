// The course's tests, with what is wrong in their files. A tick here would be for our search, and a student would
// take it for theirs, so there is none.
import type { Checked } from "../../engine";
import { openTest } from "../../state/course";
import { t } from "../../words";
import { shortPath, wordDetail, wordHazard } from "../../words/course";
import { Button } from "../fields";

/** Our own agent's points are no fault of a test, and nor is a file that was not chosen. */
const isFaulty = ({ verdict, detail, lacks }: Checked): boolean =>
  verdict === "failed" && !lacks && detail?.facts.code !== "points";

function wordedDetail({ detail }: Checked): string | null {
  if (!detail) return null;
  const { code } = detail.facts;
  if (code === "points") return t.playsYourAgent;
  const text = wordDetail({ ...detail, facts: detail.facts });
  return code === "tree" || code === "game" ? t.solutionDiffers(text) : text;
}

function Row({ row }: { row: Checked }) {
  const { path, showing, hazards } = row;
  return (
    <li>
      {showing ? <Button onClick={() => openTest(showing)}>{shortPath(path)}</Button> : shortPath(path)}
      <p class={isFaulty(row) ? "problem" : "aside"}>{wordedDetail(row)}</p>
      {hazards.map((hazard) => (
        <p key={hazard.english} class="problem">
          {t.beware(wordHazard(hazard))}
        </p>
      ))}
    </li>
  );
}

export function Checks({ rows, open }: { rows: Checked[]; open: boolean }) {
  const faulty = rows.filter((row) => isFaulty(row) || row.hazards.length > 0);
  const mazes = [...new Set(rows.flatMap(({ lacks }) => (lacks?.endsWith(".lay") ? lacks : [])))];
  return (
    <details open={open}>
      <summary>{t.courseTests(rows.length, faulty.length)}</summary>
      <p class="aside">{t.notYourResults}</p>
      {mazes.length > 0 && <p class="aside">{t.mazesMissing(t.list(mazes))}</p>}
      <ul class="checks">
        {rows.map((row) => (
          <Row key={row.path} row={row} />
        ))}
      </ul>
    </details>
  );
}
