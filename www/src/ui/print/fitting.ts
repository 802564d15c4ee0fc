// Paper cannot be scrolled, so words that are too many for their box are set smaller.

export const FITS = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];

/** Sets the words of a box as large as lets them all show, if any size does. */
export const fitted = (box: HTMLElement): number | undefined =>
  FITS.find((fit) => {
    box.style.setProperty("--fit", String(fit));
    return box.scrollHeight <= box.clientHeight + 1;
  });
