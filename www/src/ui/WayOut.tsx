// From an embedded view to the whole page.

import { useState } from "preact/hooks";
import { orRefusal } from "../engine";
import { isOpenedFromFile, linkToFullPage } from "../state/browser/links";
import { report } from "../state/core/notice";
import { state } from "../state/core/state";
import { t } from "../words";
import { Copyable } from "./Copyable";
import { Dialog } from "./fields";

/** A tab that a sandboxed frame opens is sandboxed too, and then has no storage. */
const isWithoutOrigin = origin === "null" && !isOpenedFromFile;

export function WayOut() {
  const [blockedLink, setBlockedLink] = useState<string | null>(null);
  const openInFull = () => {
    const [link, refusal] = orRefusal(() => linkToFullPage(state.value));
    if (link === null) return report(refusal);
    // With "noopener", a tab that was blocked could not be told from one that opened.
    const tab = isWithoutOrigin ? null : open(link, "_blank");
    if (tab) tab.opener = null;
    else setBlockedLink(link);
  };
  return (
    <>
      <button type="button" class="open-in-full" aria-label={t.frame.openInFull} onClick={openInFull}>
        <span>{t.frame.openInFull}</span> ↗
      </button>
      {blockedLink && (
        <Dialog title={t.frame.openInFull} onClose={() => setBlockedLink(null)}>
          <p>{t.work.wayOutBlocked}</p>
          <Copyable label={t.work.link} text={blockedLink} />
        </Dialog>
      )}
    </>
  );
}
