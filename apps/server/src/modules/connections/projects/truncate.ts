/** Masking can lengthen a text, and the other side refuses one that is over its limit. */
export const truncate = (text: string | undefined, limit: number) =>
  (text ?? '').slice(0, limit).toWellFormed()
