export { checkCustomValue } from './check-value.ts'
export { customFieldHandlers } from './handlers.ts'
export { readCustomFields } from './read-schema.ts'
