import { t } from "../words";

/** The build writes the notices into the page, as `www/scripts/licences/page.mjs` says. */
export function Licences() {
  const notices = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent;
  return (
    <details class="licences">
      <summary class="aside">{t.help.licences}</summary>
      <p>{t.help.licencesCover}</p>
      <pre lang="en">{notices}</pre>
    </details>
  );
}
