export { requireUsableGroup, saveGroup } from './change-groups.ts'
export { projectGroupHandlers } from './handlers.ts'
