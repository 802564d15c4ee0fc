// Browser storage, which may be full or blocked.

export type Area = "localStorage" | "sessionStorage";

export function stored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(`prunelab.${key}`);
  } catch {
    return null;
  }
}

/** Whether it was kept. */
export function store(key: string, value: string, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(`prunelab.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
