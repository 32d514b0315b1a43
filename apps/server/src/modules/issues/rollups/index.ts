export { mergeRollups, mergeRows } from './merge.ts'
export { addToRollups, dropRollups, rollingUpEdits, takeFromRollups } from './write.ts'
export { rollupSql } from './read.ts'
