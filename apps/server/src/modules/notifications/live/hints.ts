// Decides who hears of a change, by their rights at that moment.
import type { Hint } from '@drydock/contracts'
import { isUnrestricted, projectAbilities } from '../../../access/policy.ts'
import { visibleIssues } from '../../../access/visibility.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import type { Audience } from '../../../platform/event-types/declare.ts'
import { audienceOf } from '../../../platform/event-types/index.ts'
import type { DomainEvent } from '../../../platform/events.ts'
import type { Signal } from '../../../platform/signals.ts'
import { ISSUES } from '../../issues/relation/index.ts'

async function loadEvent({ db }: Context, id: string) {
  const record = await db.auditRecord.findUniqueOrThrow({ where: { id } })
  return record as unknown as DomainEvent
}

/** All of a server's streams get the same signal, and so share one read of its event. */
const loadedEvents = new WeakMap<Signal, Promise<DomainEvent>>()

async function mayHear(ctx: Context<UserActor>, projectId: string, audience: Audience) {
  const { actor } = ctx
  if (isUnrestricted(actor) || audience.formerReaders?.includes(actor.id)) return true
  if (audience.to === 'admins') return false
  if (audience.to === 'readers') {
    const seen = await ctx.sql.query`
      SELECT FROM ${ISSUES} i WHERE i.id = ANY(${audience.issueIds}::uuid[]) AND ${visibleIssues(actor)} LIMIT 1`
    return seen.length > 0
  }
  const member = await ctx.db.member.findUnique({
    where: { projectId_userId: { projectId, userId: actor.id } },
  })
  if (!member) return false
  return audience.to === 'members' || projectAbilities(actor, member.level).viewInternal
}

export async function hintOf(ctx: Context<UserActor>, signal: Signal): Promise<Hint | undefined> {
  if (signal.kind === 'gap') return { changed: 'everything' }
  if (signal.kind === 'notifications') return { changed: 'notifications' }
  if (signal.kind !== 'event') return undefined

  const loading = loadedEvents.get(signal) ?? loadEvent(ctx, signal.recordId)
  loadedEvents.set(signal, loading)
  const { type, details, projectId } = await loading
  if (type === 'user.role_changed' && details.userId === ctx.actor.id)
    return { changed: 'everything' }
  if (projectId && (await mayHear(ctx, projectId, audienceOf(type, details))))
    return { changed: 'project', projectID: projectId }
  return undefined
}
