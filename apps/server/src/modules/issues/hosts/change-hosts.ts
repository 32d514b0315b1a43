import { isDeepStrictEqual } from 'node:util'
import { LIMITS, untranslated, type BulkResult, type HostsChange } from '@drydock/contracts'
import { lockProject } from '../../../access/scopes.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { sql } from '../../../platform/database/sql.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { changeIssues, lockIssues, reprioritise, type StateChange } from '../core/index.ts'
import { OCCURRENCES } from '../relation/index.ts'
import { hostNotFound, readHostsAt } from './read-hosts.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** Dismisses what is open on these hosts, or opens again what their retirement dismissed. */
async function changeFindings(
  ctx: Context,
  projectId: string,
  { hosts, retired, comment }: HostsChange,
) {
  const affected = retired
    ? sql`state = 'open'`
    : sql`state = 'dismissed' AND "dismissScope" = 'retired'`
  const find = () => ctx.sql.query<{ id: string; ids: string[] }[]>`
    SELECT "issueId" AS id, array_agg(id) AS ids FROM ${OCCURRENCES} o
    WHERE "projectId" = ${projectId}::uuid AND host = ANY(${hosts}::text[]) AND ${affected} GROUP BY 1`
  // Read again under the lock, since someone may be fixing one.
  await lockIssues(
    ctx,
    (await find()).map(({ id }) => id),
  )
  const change: Omit<StateChange, 'ids'> = retired
    ? { state: 'dismissed', dismissScope: 'retired' }
    : { state: 'open' }
  const reason = retired ? untranslated('The host was retired.') : undefined
  await changeIssues(
    ctx,
    (await find()).map(({ id, ids }) => ({
      id,
      edit: { occurrences: { states: [{ ids, ...change }] }, comment: comment || reason },
    })),
  )
}

export async function changeHosts(
  ctx: Context,
  projectId: string,
  change: HostsChange,
): Promise<BulkResult> {
  const { addTags = [], removeTags = [], retired } = change
  await lockProject(ctx, projectId)
  const addresses = distinct(change.hosts)
  const hosts = await readHostsAt(ctx, projectId, addresses)
  if (hosts.length < addresses.length) throw hostNotFound()

  const { today } = await readCalendar(ctx)
  const changed = hosts.flatMap((host) => {
    const tags = distinct([...host.tags, ...addTags]).filter((tag) => !removeTags.includes(tag))
    if (tags.length > LIMITS.tags)
      throw invalidField('addTags', 'A host has at most {max} tags.', { max: LIMITS.tags })
    const retiredOn = (retired ?? host.retiredOn !== null) ? (host.retiredOn ?? today) : null
    const { exposure = host.exposure } = change
    const isSame =
      retiredOn === host.retiredOn &&
      exposure === host.exposure &&
      isDeepStrictEqual(tags, host.tags)
    return isSame ? [] : { address: host.address, tags, exposure, retiredOn }
  })
  if (changed.length > 0) {
    await ctx.sql.execute`
      INSERT INTO hosts ("projectId", address, tags, exposure, "retiredOn")
      SELECT ${projectId}::uuid, address, tags, exposure, "retiredOn" FROM jsonb_populate_recordset(NULL::hosts, ${JSON.stringify(changed)}::jsonb)
      ON CONFLICT ("projectId", address) DO UPDATE SET tags = excluded.tags, exposure = excluded.exposure, "retiredOn" = excluded."retiredOn"`
    const before = new Map(hosts.map((host) => [host.address, host]))
    const changes = changed.flatMap((host) => valueChanges('host', before.get(host.address), host))
    const details = { count: changed.length, hosts: changed.map(({ address }) => address), retired }
    await emit(ctx, 'hosts.changed', details, projectId, changes)
  }
  if (change.exposure !== undefined) {
    const onHosts = sql`i.id IN (
      SELECT "issueId" FROM ${OCCURRENCES} o WHERE "projectId" = ${projectId}::uuid AND host = ANY(${addresses}::text[]))`
    await reprioritise(ctx, projectId, onHosts)
  }
  if (retired !== undefined) await changeFindings(ctx, projectId, change)
  return { matched: hosts.length, changed: changed.length }
}
