import { createHash } from 'node:crypto'

/** Texts that differ only in how an accent or a space is encoded hash alike. */
export const hash = (value: unknown) =>
  createHash('sha256')
    .update(JSON.stringify(value).normalize('NFKC'))
    .digest('base64url')
    .slice(0, 22)
