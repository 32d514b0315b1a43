import { LIMITS, sideOf } from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import type { IssueChange, SharedIssue, Status } from '../../../generated/client.ts'
import { slices } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { updateRows } from '../../../platform/database/bulk.ts'
import { forbidden } from '../../../platform/errors.ts'
import { listStatuses } from '../../projects/statuses/index.ts'
import { enqueue, maySet, SYNCING_SENT_BY } from '../transport/index.ts'
import { isCustomer, type Link } from './link.ts'
import { truncate } from './truncate.ts'

/** Each may bring a comment of 20,000 characters. */
const ISSUES_AT_ONCE = 500

export interface StatusUpdate {
  share: Pick<SharedIssue, 'issueId' | 'wireId'>
  /** Null for a comment alone. */
  status: string | null
  comment?: string | null | undefined
  catchUp?: boolean | undefined
  /** Overrides `link.lastReceived`, which may be out of date. */
  after?: number
}

export async function queueStatuses(ctx: Context, link: Link, updates: StatusUpdate[]) {
  const messages = updates.map(
    ({ share, status, comment, catchUp, after = link.lastReceived }) => ({
      action: 'issue_status_change' as const,
      subjectId: share.issueId,
      issueId: share.issueId,
      payload: {
        issueID: share.wireId,
        status,
        comment: comment ? truncate(maskCredentials(comment), LIMITS.message) : undefined,
        catchUp,
        after: isCustomer(link) ? after : undefined,
      },
    }),
  )
  const first = await enqueue(ctx, link, messages)
  const moved = updates.flatMap(({ share: { issueId }, status }, index) =>
    status === null ? [] : [[issueId, { issueId, status, lastVerdict: first + index }] as const],
  )
  await updateRows(ctx, 'shared_issues', 'issueId', [...new Map(moved).values()])
}

const refusal = (link: Link, { displayName: status }: Status) =>
  isCustomer(link)
    ? forbidden('Only the testers set "{status}" on a finding of theirs.', { status })
    : forbidden('Only the customer sets "{status}" on a finding that they have.', { status })

type NewChange = SharedIssue &
  Pick<IssueChange, 'oldValue' | 'newValue' | 'comment' | 'origin'> & { changeId: bigint }

async function shareSome(ctx: Context, link: Link, issueIds: string[]) {
  const changes = await ctx.sql.query<NewChange[]>`
    SELECT s.*, c.id AS "changeId", c."oldValue", c."newValue", c.comment, c.origin
    FROM shared_issues s JOIN issue_changes c ON c."issueId" = s."issueId" AND c.id > s."lastChangeId"
    WHERE s."issueId" = ANY(${issueIds}::uuid[]) AND s."connectionId" = ${link.id}::uuid
      AND NOT s.ended AND c.field = 'status' AND c.origin <> 'peer'
    ORDER BY c.id`
  if (changes.length === 0) return
  const statuses = await listStatuses(ctx, link.projectId)
  const side = sideOf(link)

  const updates: StatusUpdate[] = []
  for (const change of changes) {
    const { oldValue, newValue, origin } = change
    const status = statuses.find(({ name }) => name === newValue)
    // The system changes a status only when an accepted risk expires, and that is not shared.
    if (!status || status.syncing === 'NO' || origin === 'system') continue
    // Jira's comments name tasks that the other side must not see.
    const comment = origin === 'user' ? change.comment : null
    if (status.syncing === SYNCING_SENT_BY[side]) {
      updates.push({ share: change, status: status.name, comment })
      continue
    }
    if (oldValue !== newValue && !maySet(side, status, change.status)) throw refusal(link, status)
    if (comment) updates.push({ share: change, status: null, comment })
  }

  const cursors = new Map(
    changes.map(({ issueId, changeId }) => [issueId, { issueId, lastChangeId: String(changeId) }]),
  )
  await updateRows(ctx, 'shared_issues', 'issueId', [...cursors.values()])
  await queueStatuses(ctx, link, updates)
}

/**
 * Sends the new status changes in these issues' history. Refuses those that only the other side may
 * make.
 */
export async function shareStatusChanges(ctx: Context, link: Link, issueIds: string[]) {
  for (const some of slices(issueIds, ISSUES_AT_ONCE)) await shareSome(ctx, link, some)
}
