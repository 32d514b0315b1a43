export { levelLabel } from './levels.ts'
