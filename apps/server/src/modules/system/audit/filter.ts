import type { AuditFilter } from '@drydock/contracts'
import { allOf, containing, sql, type Sql } from '../../../platform/database/sql.ts'

export function matching({ type, userID, projectID, from, to, q }: AuditFilter): Sql {
  const conditions: Sql[] = []
  if (type) conditions.push(sql`type = ${type} OR starts_with(type, ${`${type}.`})`)
  if (userID)
    conditions.push(sql`"actorId" = ${userID}::uuid OR details::text LIKE ${containing(userID)}`)
  if (projectID) conditions.push(sql`"projectId" = ${projectID}::uuid`)
  if (from) conditions.push(sql`at >= ${new Date(from)}`)
  if (to) conditions.push(sql`at < ${new Date(to)}`)
  if (q)
    conditions.push(
      sql`concat_ws(' ', "actorLogin", address, details, changes, names) ILIKE ${containing(q)}`,
    )
  return allOf(conditions)
}
