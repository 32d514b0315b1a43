// The customer's side of a connection, which never dials. Its testers have sent one finding, and fallen silent.
import { CONNECTION_TYPE, parseAsset } from '@drydock/contracts'
import { connectProject, IssuePut, receiveIssues } from '../modules/connections/projects/index.ts'
import { systemContext } from '../platform/context.ts'
import { newId } from '../platform/ids.ts'
import { randomToken } from '../platform/secrets.ts'
import type { Act } from './seed-project.ts'

export async function seedConnection(act: Act, projectId: string) {
  const lead = act('lead', 1)
  const now = lead.clock.now()
  const link = await connectProject(lead, projectId, {
    id: newId(now),
    name: 'Yearly outside test',
    secret: randomToken(),
    type: CONNECTION_TYPE.customer,
    authorId: lead.actor.id,
    peerName: 'Example Testers',
    lastIncomingPong: now,
    lastOutgoingPing: now,
  })
  const finding = IssuePut.parse({
    id: newId(now),
    name: 'Order numbers can be guessed',
    totalScore: 1,
    data: {
      description:
        'Orders are numbered in sequence, so two of them tell how many were placed in between.',
      recommendation: 'Show customers a random reference, and keep the sequence inside.',
    },
    assets: [parseAsset('https://orders.example.com/api/orders')],
  })
  await receiveIssues({ ...systemContext(lead), origin: 'peer' }, link, [finding])
}
