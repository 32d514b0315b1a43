import type { CustomFieldType } from '../issues/schemas/custom-fields.ts'

/** Stands for a missing value: no score, or no source because a person wrote the issue. */
export const NONE = 'none'

/** `Name:value`, where nothing after the colon stands for no value. A comma is `%2C`, and `%` is `%25`. */
export function splitCustomFilter(term: string): [name: string, value: string] {
  const [name = '', ...rest] = term.split(':')
  return [name, rest.join(':').replace(/%2C|%25/gi, decodeURIComponent)]
}

export const SECTIONS = [
  'description',
  'impact',
  'technicalDetails',
  'stepsToReproduce',
  'recommendation',
] as const
export type Section = (typeof SECTIONS)[number]

/** Shown as a section of its own, and not offered as a filter. */
export const isLongField = (type: CustomFieldType) => type === 'text_md' || type === 'request'
