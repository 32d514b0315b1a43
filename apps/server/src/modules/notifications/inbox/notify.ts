// Turns events into notifications: at most one for each event and person.
import type { Context } from '../../../platform/context.ts'
import type { DomainEvent } from '../../../platform/events.ts'
import { subscriber } from '../../../platform/jobs.ts'
import { readListeners } from './audience.ts'
import { deliver } from './deliver.ts'
import { TRIGGERS, type NotifyingType } from './triggers.ts'

function recipientsOf<Type extends NotifyingType>(event: DomainEvent<Type>) {
  const recipients = TRIGGERS[event.type].recipients(event)
  // Readers are members, so an event with no project has none.
  return recipients?.to === 'admins' || event.projectId ? recipients : undefined
}

async function tell<Type extends NotifyingType>(ctx: Context, event: DomainEvent<Type>) {
  const { id, type, at, projectId, actorId } = event
  const recipients = recipientsOf(event)
  if (!recipients) return
  const deliveries = (await readListeners(ctx, event, recipients)).map((recipient) => ({
    recipient,
    notice: { projectId, personId: actorId, ...TRIGGERS[type].notice(recipient, event) },
  }))
  await deliver(ctx, { id, at: new Date(at) }, deliveries)
}

export const notify = subscriber(
  'notify',
  Object.keys(TRIGGERS) as NotifyingType[],
  tell,
  (event) => recipientsOf(event) !== undefined,
)
