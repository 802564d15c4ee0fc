// From an embedded view to the whole page.

import { orRefusal } from "../engine";
import { isOpenedFromFile, linkToFullPage } from "../state/browser/links";
import { report } from "../state/core/notice";
import { dialog } from "../state/core/overlays";
import { state } from "../state/core/state";
import { t } from "../words";
import { Copyable } from "./Copyable";

/** A tab that a sandboxed frame opens is sandboxed too, and then has no storage. */
const isWithoutOrigin = origin === "null" && !isOpenedFromFile;

function openInFull(): void {
  const [link, refusal] = orRefusal(() => linkToFullPage(state.value));
  if (link === null) report(refusal);
  // With "noopener", a tab that was blocked could not be told from one that opened.
  const tab = link !== null && !isWithoutOrigin && open(link, "_blank");
  if (tab) tab.opener = null;
  else if (link !== null) dialog.value = "openInFull";
}

export function WayOut({ class: name = "" }: { class?: string }) {
  return (
    <button type="button" class={name} aria-label={t.frame.openInFull} onClick={openInFull}>
      <span>{t.frame.openInFull}</span> ↗
    </button>
  );
}

export function BlockedWayOut() {
  return (
    <>
      <p>{t.work.wayOutBlocked}</p>
      <Copyable label={t.work.link} text={linkToFullPage(state.value)} />
    </>
  );
}
