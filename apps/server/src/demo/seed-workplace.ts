// What a team sets up around its findings.
import { CHANNEL_EVENTS } from '@drydock/contracts'
import type { Act } from './seed-project.ts'

export async function seedWorkplace(act: Act, projectId: string) {
  const { db, actor, clock } = act('lead', 0)
  await db.savedView.create({
    data: {
      userId: actor.id,
      projectId,
      name: 'Open and critical',
      filter: 'isCompleted=false&totalScore=4',
    },
  })
  // It has no address, so not even a test message leaves the demo.
  await db.channel.create({
    data: {
      projectId,
      name: '#perimeter-alerts',
      type: 'slack',
      host: 'chat.example.com',
      events: [...CHANNEL_EVENTS],
      filter: 'totalScore=4',
      enabled: false,
      created: clock.now(),
    },
  })
}
