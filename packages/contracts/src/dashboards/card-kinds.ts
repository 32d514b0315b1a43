/** In the order of a project dashboard's rows. */
export const CARD_TYPES = ['counter', 'ab', 'pie_chart', 'table', 'checklist_status'] as const
export type CardType = (typeof CARD_TYPES)[number]

export const GLOBAL_CARD_TYPES: readonly CardType[] = ['counter', 'ab']
export const GLOBAL_DASHBOARD = 'global'
export const MAX_CARDS = 60

export const CARD_PATTERNS = ['cross', 'plus', 'line', 'ticTacToe', 'triangles', 'wave'] as const
export const CARD_COLORS = [
  'green',
  'orange',
  'deep-purple',
  'deeper-purple',
  'grey',
  'magenta',
  'sky-blue',
] as const
