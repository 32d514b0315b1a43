// Decides who hears of a change, by their rights at that moment.
import type { Hint } from '@drydock/contracts'
import { z } from 'zod'
import { isUnrestricted, projectAbilities } from '../../access/policy.ts'
import { visibleIssues } from '../../access/visibility.ts'
import type { Context, UserActor } from '../../platform/context.ts'
import type { Signal } from '../../platform/signals.ts'

/** What the details of any event may say about who is concerned. */
const Concerned = z.object({
  issueId: z.string().optional(),
  issueIds: z.array(z.string()).optional(),
  userId: z.string().nullish(),
  userIds: z.array(z.string()).optional(),
  internal: z.boolean().optional(),
})

async function loadEvent({ db }: Context, id: string) {
  const { type, projectId, details } = await db.auditRecord.findUniqueOrThrow({ where: { id } })
  return { type, projectId, ...Concerned.parse(details) }
}

type Event = Awaited<ReturnType<typeof loadEvent>>

/** All of a server's streams get the same signal, and so share one read of its event. */
const loadedEvents = new WeakMap<Signal, Promise<Event>>()

async function mayHear(ctx: Context<UserActor>, projectId: string, event: Event) {
  if (isUnrestricted(ctx.actor)) return true
  // Whoever has just lost access must see the thing leave their screen.
  if (event.type === 'issues.revoked' && event.userId === ctx.actor.id) return true
  if (event.type === 'project.members_removed' && event.userIds?.includes(ctx.actor.id)) return true

  const member = await ctx.db.member.findUnique({
    where: { projectId_userId: { projectId, userId: ctx.actor.id } },
  })
  if (!member) return false
  if (event.internal || event.type.startsWith('import.'))
    return projectAbilities(ctx.actor, member.level).viewInternal

  const issueIds = event.issueId ? [event.issueId] : event.issueIds
  // Who could see a deleted issue is no longer known. The hint is that of any change to the project.
  if (!issueIds || event.type === 'issues.deleted') return true
  const seen = await ctx.sql.query<unknown[]>`
    SELECT i.id FROM issues i WHERE i.id = ANY(${issueIds}::uuid[]) AND ${visibleIssues(ctx.actor)} LIMIT 1`
  return seen.length > 0
}

export async function hintOf(ctx: Context<UserActor>, signal: Signal): Promise<Hint | undefined> {
  if (signal.kind === 'gap') return { changed: 'everything' }
  if (signal.kind === 'notifications') return { changed: 'notifications' }
  if (signal.kind !== 'event') return undefined

  const loading = loadedEvents.get(signal) ?? loadEvent(ctx, signal.recordId)
  loadedEvents.set(signal, loading)
  const event = await loading
  if (event.type === 'user.role_changed' && event.userId === ctx.actor.id)
    return { changed: 'everything' }
  if (event.projectId && (await mayHear(ctx, event.projectId, event)))
    return { changed: 'project', projectID: event.projectId }
  return undefined
}
