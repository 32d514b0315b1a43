import { event, members } from './declare.ts'

export const dashboardEvents = {
  'dashboard.changed': event<{ fields: string[] }>(members),
  'card.created': event<{ cardId: number; name: string }>(members),
  'card.changed': event<{ cardId: number; name: string; fields: string[] }>(members),
  'card.deleted': event<{ cardId: number; name: string }>(members),
}
