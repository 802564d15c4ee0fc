// What several forms offer.
export const MOST_U32 = 2 ** 32 - 1;
