// How to read the pictures, how Pacman scores, the keys, and the way to the guides.

import { constants } from "../engine";
import { carried } from "../engine/lessonInFile";
import { t } from "../words";
import { Licences } from "./Licences";

function Rows({ rows }: { rows: [string, string][] }) {
  return (
    <table>
      <tbody>
        {rows.map(([heading, meaning]) => (
          <tr key={heading}>
            <th>{heading}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help() {
  return (
    <>
      {!carried && (
        <p class="row wrap guides">
          {t.help.guides.map(([file, title]) => (
            <a key={file} href={`docs/${file}.html`} target="_blank" rel="noopener">
              {title}
            </a>
          ))}
        </p>
      )}
      <div class="help">
        <section>
          <h3>{t.help.legendTitle}</h3>
          <p>{t.frame.legend}</p>
          <h3>{t.help.scoringTitle}</h3>
          <p>{t.help.scoring(constants().points)}</p>
          <p class="aside">{t.help.credit}</p>
        </section>
        <section class="wide-only">
          <h3>{t.help.keysTitle}</h3>
          <Rows rows={t.help.keys} />
        </section>
      </div>
      <Licences />
    </>
  );
}
