import { identifier, list } from '../../../platform/database/sql.ts'

const rollup = (table: string, view: string, keys: string[]) => ({
  table: identifier(table),
  /** What each issue adds to the table. */
  view: identifier(view),
  keys: list(['projectId', ...keys].map(identifier)),
})

/** prisma/schema/rollups.prisma describes them. */
export const ROLLUPS = {
  counts: rollup('issue_counts', 'counts_by_issue', [
    'status',
    'resolution',
    'totalScore',
    'sla',
    'completedDay',
    'discoveredAt',
    'published',
  ]),
  moves: rollup('issue_moves', 'moves_by_issue', [
    'at',
    'notBefore',
    'notAfter',
    'isFirst',
    'oldResolution',
    'oldScore',
    'resolution',
    'score',
  ]),
}
