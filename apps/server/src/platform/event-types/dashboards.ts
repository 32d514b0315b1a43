export interface DashboardEvents {
  'dashboard.changed': { fields: string[] }
  'card.created': { cardId: number; name: string }
  'card.changed': { cardId: number; fields: string[] }
  'card.deleted': { cardId: number; name: string }
}
