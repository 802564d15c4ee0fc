import type { Rewrite } from "../engine";
import { wordReading } from "../words/problems";

/** The button has room for no more, and the text may be megabytes long. */
const PREVIEW_CHARACTERS = 200;

/** Comments at the top are the same in every reading. */
const preview = (source: string): string =>
  source
    .replace(/^(\s*(#|\/\/).*)+/, "")
    .trimStart()
    .slice(0, PREVIEW_CHARACTERS);

/** A button for each reading of an ambiguous text, which shows how that reading is written. */
export function Readings({ readings, take }: { readings: Rewrite[]; take: (source: string) => void }) {
  return (
    <div class="readings">
      {readings.map((reading) => (
        <button key={reading.meaning} type="button" onClick={() => take(reading.source)}>
          <strong>{wordReading(reading)}</strong> <code>{preview(reading.source)}</code>
        </button>
      ))}
    </div>
  );
}
