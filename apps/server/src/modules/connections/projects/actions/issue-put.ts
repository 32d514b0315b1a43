import { FIX_CONFIRMED, NEW_ISSUE, type Status } from '@drydock/contracts'
import type { OutboxMessage, SharedIssue } from '../../../../generated/client.ts'
import type { Context } from '../../../../platform/context.ts'
import { emit } from '../../../../platform/events.ts'
import {
  batchesByBytes,
  changeIssues,
  createIssues,
  loadContents,
  measureIssues,
  type IssueRow,
} from '../../../issues/core/index.ts'
import { readSchemas } from '../../../issues/custom-fields/index.ts'
import { IS_SHOWN_ATTACHMENT } from '../../../issues/files/index.ts'
import { ISSUES } from '../../../issues/relation/index.ts'
import { listStatuses } from '../../../projects/statuses/index.ts'
import { receivedFields, type Action } from '../../transport/index.ts'
import { localId, lockShares, type Link } from '../link.ts'
import { contentOf, editOf, IssuePut } from './issue-payload.ts'

/** If this project lacks the status, the closest one that it has is used. */
function firstStatus({ status, resolution }: IssuePut, statuses: Status[]): string {
  const synced = statuses.filter(({ syncing }) => syncing !== 'NO')
  if (status && synced.some(({ name }) => name === status)) return status
  if (resolution === 'fixed') return FIX_CONFIRMED
  const alike = synced.find((each) => each.syncing === 'IN' && each.resolution === 'dismissed')
  return (resolution === 'dismissed' && alike?.name) || NEW_ISSUE
}

/** Also takes over the findings of an earlier connection. Their history so far stays here. */
async function markReceived(
  ctx: Context,
  link: Link,
  shares: Pick<SharedIssue, 'issueId' | 'wireId' | 'status'>[],
) {
  if (shares.length === 0) return
  const wireIds = shares.map(({ wireId }) => wireId)
  await ctx.db.sharedIssue.deleteMany({
    where: { projectId: link.projectId, received: true, wireId: { in: wireIds } },
  })
  await ctx.sql.execute`
    INSERT INTO shared_issues
      ("issueId", "projectId", "connectionId", "wireId", received, ended, status, "lastChangeId")
    SELECT given."issueId", ${link.projectId}::uuid, ${link.id}::uuid, given."wireId", true, false, given.status,
      (SELECT coalesce(max(c.id), 0) FROM issue_changes c WHERE c."issueId" = given."issueId")
    FROM unnest(
      ${shares.map(({ issueId }) => issueId)}::uuid[], ${wireIds}::uuid[], ${shares.map(({ status }) => status)}::text[]
    ) AS given("issueId", "wireId", status)`
}

/** Only files that came from the testers, which have no author here. */
async function removeUnlistedFiles(ctx: Context, link: Link, puts: Map<string, IssuePut>) {
  const files = await ctx.db.file.findMany({
    where: { issueId: { in: [...puts.keys()] }, messageId: null, authorId: null },
    select: { id: true, issueId: true },
  })
  for (const [issueId, { attachments }] of puts) {
    const listed = new Set(attachments.map((id) => localId(link, id)))
    const fileIds = files
      .filter((file) => file.issueId === issueId && !listed.has(file.id))
      .map(({ id }) => id)
    if (fileIds.length === 0) continue
    await ctx.db.file.deleteMany({ where: { id: { in: fileIds } } })
    await emit(ctx, 'attachments.removed', { issueId, fileIds }, link.projectId)
  }
}

const issueIdsOf = (rows: OutboxMessage[]) => rows.flatMap(({ issueId }) => issueId ?? [])

export const issuePut: Action<IssuePut, Link> = {
  from: 'testers',
  payload: IssuePut,
  batch: 100,

  async write(ctx, link, queued) {
    const bytesOf = await measureIssues(ctx, issueIdsOf(queued), 'content')
    const [rows = []] = batchesByBytes(queued, ({ issueId }) => bytesOf(issueId ?? ''))
    const ids = issueIdsOf(rows)
    const issues = await ctx.sql.query<
      (IssueRow &
        Pick<IssuePut, 'attachments'> & { shown: string; shownResolution: Status['resolution'] })[]
    >`
      SELECT i.*, s.status AS shown, st.resolution AS "shownResolution",
        ARRAY(SELECT id::text FROM files f WHERE "issueId" = i.id AND ${IS_SHOWN_ATTACHMENT}) AS attachments
      FROM ${ISSUES} i JOIN shared_issues s ON s."issueId" = i.id
      LEFT JOIN statuses st ON st."projectId" = i."projectId" AND st.name = s.status
      WHERE i.id = ANY(${ids}::uuid[]) AND s."connectionId" = ${link.id}::uuid AND NOT i.draft`
    const contents = await loadContents(ctx, ids)
    const [schema] = await readSchemas(ctx, { id: link.projectId })
    return rows.map(({ issueId }) => {
      const row = issues.find(({ id }) => id === issueId)
      const content = row && contents.get(row.id)
      if (!row || !content) return undefined
      const { id, shown: status, shownResolution: resolution, attachments } = row
      return { id, status, resolution, attachments, ...contentOf(row, content, schema) }
    })
  },

  async apply(ctx, link, payloads) {
    const latest = new Map(payloads.map((put) => [put.id, put]))
    const shares = await lockShares(ctx, link, [...latest.keys()])
    const statuses = await listStatuses(ctx, link.projectId)
    const fields = receivedFields(link)

    const known = new Map<string, IssuePut>()
    const fresh: IssuePut[] = []
    for (const put of latest.values()) {
      const share = shares.get(put.id)
      // What this side has deleted does not come back.
      if (share?.connectionId === link.id && (share.ended || !share.issue)) continue
      if (share?.issue) known.set(share.issueId, put)
      else fresh.push(put)
    }

    await changeIssues(
      ctx,
      [...known].map(([id, put]) => ({ id, edit: editOf(link, put, fields, statuses) })),
    )
    await removeUnlistedFiles(ctx, link, known)
    const created = fresh.map((put) => ({ put, status: firstStatus(put, statuses) }))
    const ids = await createIssues(
      ctx,
      link.projectId,
      created.map(({ put, status }) => ({ ...editOf(link, put, fields, statuses), status })),
    )
    await markReceived(ctx, link, [
      ...[...shares.values()].filter(
        ({ issue, connectionId }) => issue && connectionId !== link.id,
      ),
      ...created.map(({ put, status }, index) => ({
        issueId: ids[index] ?? '',
        wireId: put.id,
        status,
      })),
    ])
  },
}
