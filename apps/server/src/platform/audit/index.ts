export { idsIn, writeRecord } from './write-record.ts'
export { cutLists, MOST_LISTED } from './lists.ts'
export { valueChanges } from './values.ts'
