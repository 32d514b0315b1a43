import { hash as digest } from 'node:crypto'

const BEYOND_ASCII = /[\u0080-\uffff]/

/** Texts that differ only in how an accent or a space is encoded hash alike. */
export function hash(value: unknown): string {
  const json = JSON.stringify(value)
  const text = BEYOND_ASCII.test(json) ? json.normalize('NFKC') : json
  return digest('sha256', text, 'base64url').slice(0, 22)
}
