// The link as a QR code, as large as the screen allows.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { isLong } from "../../engine";
import { deflated } from "../../engine/deflated";
import { addressInLinks, isLocal, needsNoScene, publishedAddress } from "../../state/browser/address";
import { linkWith, shared } from "../../state/browser/links";
import { dialog } from "../../state/core/overlays";
import { lessonToHandOut } from "../../state/lesson/assigning";
import { handedOut, pageAlone, textInLink } from "../../state/lesson/handingOut";
import { sceneText } from "../../state/scene/sceneText";
import { sceneToShare } from "../../state/scene/sceneToShare";
import { t } from "../../words";
import { IconButton } from "../icons";
import { isTyping } from "../keys";
import { PublishedAddress } from "./Links";
import { HtmlFile } from "./ShareLesson";

/** These make 105 modules a side. A code can hold three times as many, but a phone cannot resolve it from a seat. */
const MOST_CHARACTERS = 1000;
/** The blank modules that the standard asks for around a code. */
const QUIET_ZONE = 4;

function scannable(text: string | undefined): string | undefined {
  const link = text && !isLong(text) ? linkWith(addressInLinks(), deflated(text)) : undefined;
  return link && link.length <= MOST_CHARACTERS ? link : undefined;
}

interface Shown {
  link?: string;
  heading: string;
  note?: string;
  offersFile?: boolean;
}

function whatFits(): Shown {
  const open = lessonToHandOut.value;
  if (!open || (open.isRewritten && !open.bookmark.homework)) {
    const link = scannable(sceneText(shared(sceneToShare(), { answers: false, log: false, unreadText: false })));
    return link
      ? { link, heading: t.sharing.scan }
      : { heading: t.sharing.noCode, note: t.sharing.tooLong(MOST_CHARACTERS) };
  }
  const bookmark = handedOut(open);
  const whole = needsNoScene(bookmark) ? addressInLinks() : scannable(textInLink(bookmark));
  if (whole) return { link: whole, heading: open.title, note: t.sharing.opensAt(bookmark.page + 1) };
  const text = open.bookmark.homework ? undefined : pageAlone(open);
  const link = scannable(text && textInLink({ text }));
  const heading = link ? t.sharing.onlyPage(open.bookmark.page + 1) : t.sharing.noCode;
  return { link, heading, note: t.sharing.lessonTooLong(MOST_CHARACTERS), offersFile: true };
}

/** Black on white in either theme, since not every scanner reads the reverse. */
function Modules({ link }: { link: string }) {
  const { size, data } = useMemo(() => encode(link, { border: QUIET_ZONE, boostEcc: true }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="modules" role="img" aria-label={t.sharing.qrCode} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}

function close(): void {
  dialog.value = null;
}

/** A key closes it and does nothing else, unless that key is for using its controls. */
function onKey(event: KeyboardEvent): void {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  const isForField = isTyping(target) && !/^(Page|Escape)/.test(key);
  const isForButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (isForField || isForButton || key === "Tab" || key === "Shift" || ctrlKey || metaKey || altKey) return;
  event.preventDefault();
  if (!repeat) close();
}

export function QrCode() {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    box.current?.showModal();
    box.current?.focus();
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
  const lacksAddress = isLocal && !publishedAddress.value;
  const { link, heading, note, offersFile }: Shown = lacksAddress
    ? { heading: t.sharing.noAddress, note: t.sharing.giveAddress, offersFile: true }
    : whatFits();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the window.
    <dialog
      ref={box}
      class="qr-code"
      tabIndex={-1}
      aria-label={t.sharing.qrCode}
      onClose={close}
      onClick={({ target }) => lacksAddress || (target as Element).closest("button") || close()}
    >
      {link && <Modules link={link} />}
      <div class="beside-code">
        <h2>{heading}</h2>
        {note && <p>{note}</p>}
        {link && <p class="aside">{new URL(link).host}</p>}
        {lacksAddress && <PublishedAddress />}
        {offersFile && lessonToHandOut.value && <HtmlFile open={lessonToHandOut.value} />}
      </div>
      <IconButton icon="close" label={t.frame.close} class="plain" onClick={close} />
    </dialog>
  );
}
