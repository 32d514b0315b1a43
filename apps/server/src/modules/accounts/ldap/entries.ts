import type { Entry } from 'ldapts'
import { storable } from '../../../platform/storable.ts'

/** An attribute's values, in whatever letter case the server spells its name. */
export function rawValuesOf(entry: Entry, attribute: string): (string | Buffer)[] {
  const key = Object.keys(entry).find((name) => name.toLowerCase() === attribute.toLowerCase())
  return key === undefined ? [] : [entry[key] ?? []].flat()
}

/** As text that the database can store. */
export const valuesOf = (entry: Entry, attribute: string) =>
  rawValuesOf(entry, attribute).map((value) => storable(value.toString()))
