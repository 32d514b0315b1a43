export { namedOption, userOption } from './options.ts'
