/** What a screen asks or has found, as a slide's title would say it. */
export function Headline({ children, detail }: { children: string; detail?: string }) {
  return (
    <hgroup class="headline" aria-live="polite">
      <h2>{children}</h2>
      {detail && <p>{detail}</p>}
    </hgroup>
  );
}
