export { checkCustomValue } from './check-value.ts'
export { completeSchema } from './complete-schema.ts'
export { customFieldHandlers } from './handlers.ts'
export {
  isShown,
  shownCustomFields,
  shownData,
  showsCustomFieldSql,
  showsSectionSql,
} from './hidden.ts'
export { readCustomFields, readSchemas, readVisibleCustomFields } from './read-schema.ts'
export { storeSchema } from './store-schema.ts'
