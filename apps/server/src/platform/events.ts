import { userIdOf, type CommitHook, type Context, type Origin } from './context.ts'
import type { EventDetails, EventType } from './event-types/index.ts'
import { sendSignal } from './signals.ts'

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
  const event = {
    type,
    details,
    projectId,
    origin,
    actorId: userIdOf(actor),
    at: ctx.clock.now().toISOString(),
  }
  const { id } = await ctx.db.auditRecord.create({
    select: { id: true },
    data: { ...event, address, actorLogin: actor.kind === 'user' ? actor.login : null },
  })
  for (const hook of ctx.commitHooks) await hook(ctx, { ...event, id })
  await ctx.jobs.publish(type, { ...event, id })
  await sendSignal(ctx.db, { kind: 'event', recordId: id })
}
