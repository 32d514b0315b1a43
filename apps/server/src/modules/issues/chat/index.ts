export { chatHandlers } from './handlers.ts'
export { requireChatFits } from './room.ts'
