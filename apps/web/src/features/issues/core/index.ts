export { useFilterDefinitions } from './list/filter-definitions.ts'
export { FilterEditor } from './list/FilterEditor.tsx'
