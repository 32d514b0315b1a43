export { createChecklist } from './create-checklist.ts'
export { checklistHandlers } from './handlers.ts'
export { starterOutline } from './starters/index.ts'
export { readChecklists } from './read-checklists.ts'
