import type { ValueChange } from '@drydock/contracts'
import { writeRecord } from './audit/index.ts'
import { userIdOf, type CommitHook, type Context, type Origin } from './context.ts'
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
  /** For the audit record alone. `valueChanges` makes them. */
  changes: ValueChange[] = [],
) {
  if (!ctx.inTransaction()) throw new Error(`${type} was emitted outside a transaction`)
  const { actor, origin } = ctx
  const now = ctx.clock.now()
  const [id, actorId] = [newId(now), userIdOf(actor)]
  const event = { id, type, details, projectId, origin, actorId, at: now.toISOString() }
  await writeRecord(ctx, event, changes)
  for (const hook of ctx.commitHooks) await hook(ctx, event)
  const jobSignals = await ctx.jobs.publish(type, event)
  await sendSignals(ctx, [...jobSignals, { kind: 'event', recordId: id }])
}
