// How prunelab's own search does on the course's tests.
import type { Checked } from "../../engine";
import { openTest } from "../../state/course";
import { t } from "../../words";
import { shortPath, wordDetail, wordHazard } from "../../words/course";
import { Button } from "../fields";

/** A test that lacks a file did not run, so it did not fail. */
const verdictOf = ({ verdict, lacks }: Checked) => (lacks ? "skipped" : verdict);

function Row({ row }: { row: Checked }) {
  const { path, detail, showing, hazards } = row;
  return (
    <tr>
      <td class={verdictOf(row)}>{t.verdicts[verdictOf(row)]}</td>
      <td>
        {showing ? <Button onClick={() => openTest(showing)}>{shortPath(path)}</Button> : shortPath(path)}
        {[...(detail ? [wordDetail(detail)] : []), ...hazards.map(wordHazard)].map((text) => (
          <p key={text} class="aside">
            {text}
          </p>
        ))}
      </td>
    </tr>
  );
}

export function Checks({ rows, open }: { rows: Checked[]; open: boolean }) {
  const total = (verdict: Checked["verdict"]) => rows.filter((row) => verdictOf(row) === verdict).length;
  const mazes = [...new Set(rows.flatMap(({ lacks }) => (lacks?.endsWith(".lay") ? lacks : [])))];
  return (
    <details open={open}>
      <summary>{t.ourRun + t.totals(total("passed"), total("failed"), total("skipped"))}</summary>
      {mazes.length > 0 && <p class="aside">{t.mazesMissing(t.list(mazes))}</p>}
      <table class="checks">
        <tbody>
          {rows.map((row) => (
            <Row key={row.path} row={row} />
          ))}
        </tbody>
      </table>
    </details>
  );
}
