export { mergeRollups, mergeRows } from './merge.ts'
export { addToRollups, dropRollups, renameInRollups, rollingUp, takeFromRollups } from './write.ts'
export { rollupSql } from './read.ts'
