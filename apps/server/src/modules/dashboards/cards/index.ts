export { dashboardHandlers } from './handlers.ts'
export { addCard } from './change-cards.ts'
