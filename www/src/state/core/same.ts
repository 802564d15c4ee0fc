/** For plain data. */
export const same = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a !== "string" && JSON.stringify(a) === JSON.stringify(b));
