// A scene's link and its iframe, and the address that they start with.

import { useMemo } from "preact/hooks";
import { isLong } from "../../engine";
import { deflated } from "../../engine/deflated";
import { isLocal, publishedAddress, typeAddress, typedAddress } from "../../state/browser/address";
import { linkWith } from "../../state/browser/links";
import { t } from "../../words";
import { Copyable } from "../Copyable";
import { TextField } from "../fields";
import { useTask } from "../hooks";

/** In characters. Many programs that pass links on stop near the first, and Firefox opens none past the second. */
const LONG_LINK = 8000;
const LONGEST_LINK = 2 ** 20;

export function PublishedAddress() {
  const isRefused = typedAddress.value !== "" && !publishedAddress.value;
  return (
    <>
      <TextField
        class="address"
        label={t.sharing.publishedAt}
        placeholder="https://"
        value={typedAddress.value}
        onChange={typeAddress}
      />
      {isRefused && (
        <p role="alert" class="problem">
          {t.sharing.badAddress}
        </p>
      )}
    </>
  );
}

/** `text` is a scene's. Without one, the address is the whole link. */
export function Links({ text, label, address }: { text: string | null; label: string; address: string }) {
  const slow = useTask(
    "deflated",
    useMemo((): [string] | null => (text && isLong(text) ? [text] : null), [text]),
  );
  const packed = text && (isLong(text) ? slow.value : deflated(text));
  if (packed === undefined)
    return slow.failure ? <p class="problem">{slow.failure()}</p> : <progress aria-label={t.frame.working} />;
  const linkTo = (page: string) => (packed ? linkWith(page, packed) : page);
  const [plain, embed] = [linkTo(address), linkTo(`${address}?embed`)];
  if (embed.length > LONGEST_LINK) return <p class="problem">{t.work.tooLongLink(plain.length)}</p>;
  const frame = `<iframe src="${embed}" width="100%" height="600" allow="fullscreen" title="prunelab"></iframe>`;
  return (
    <>
      <Copyable label={label} text={plain} />
      <Copyable label={t.work.embed} text={frame} />
      {plain.length > LONG_LINK && <p class="problem">{t.work.longLink(plain.length)}</p>}
      {isLocal && !publishedAddress.value && <p class="aside">{t.work.localLink}</p>}
      {isLocal && <PublishedAddress />}
    </>
  );
}
