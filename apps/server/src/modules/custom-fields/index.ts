export { checkCustomValue } from './check-value.ts'
export { customFieldHandlers } from './handlers.ts'
export { readCustomFields, readSchemas } from './read-schema.ts'
