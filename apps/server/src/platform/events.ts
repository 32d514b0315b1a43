import { userIdOf, type CommitHook, type Context, type Origin } from './context.ts'
import { PREPARED } from './database/prepared.ts'
import type { EventDetails, EventType } from './event-types/index.ts'
import { newId } from './ids.ts'
import { sendSignals } from './signals.ts'

export type DomainEvent<Type extends EventType = EventType> = {
  [Each in Type]: {
    /** That of its audit record. */
    id: string
    type: Each
    details: EventDetails[Each]
    projectId: string | null
    actorId: string | null
    origin: Origin
    at: string
  }
}[Type]

/** For what must not wait for a job: a rule that may refuse the change, or a write that keeps its order. */
export function commitHook<Type extends EventType>(
  types: readonly Type[],
  run: (ctx: Context, event: DomainEvent<Type>) => Promise<void>,
): CommitHook {
  return async (ctx, emitted) => {
    const event = emitted as DomainEvent<Type>
    if (types.includes(event.type)) await run(ctx, event)
  }
}

/** Writes the audit record and enqueues the subscribers' jobs, in the commit of the change itself. */
export async function emit<Type extends EventType>(
  ctx: Context,
  type: Type,
  details: EventDetails[Type],
  projectId: string | null = null,
) {
  if (!ctx.inTransaction()) throw new Error(`${type} was emitted outside a transaction`)
  const { actor, origin, address } = ctx
  const now = ctx.clock.now()
  const [id, actorId] = [newId(now), userIdOf(actor)]
  const login = actor.kind === 'user' ? actor.login : null
  await ctx.sql.execute`
    ${PREPARED} INSERT INTO audit_records (id, at, type, origin, "actorId", "actorLogin", address, "projectId", details)
    VALUES (${id}, ${now}, ${type}, ${origin}, ${actorId}, ${login}, ${address}, ${projectId}, ${JSON.stringify(details)})`

  const event = { id, type, details, projectId, origin, actorId, at: now.toISOString() }
  for (const hook of ctx.commitHooks) await hook(ctx, event)
  const jobSignals = await ctx.jobs.publish(type, event)
  await sendSignals(ctx, [...jobSignals, { kind: 'event', recordId: id }])
}
