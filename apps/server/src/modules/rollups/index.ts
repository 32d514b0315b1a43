export { mergeRollups, mergeRows } from './merge.ts'
export { addToRollups, dropRollups, rollingUp, rollingUpEdits, takeFromRollups } from './write.ts'
export { rollupSql } from './read.ts'
