// What a pipeline would sign in with. Nobody learns these tokens.
import { newToken } from '../modules/accounts/bots/index.ts'
import { joinProjects } from '../modules/accounts/memberships/index.ts'
import { createUser } from '../modules/accounts/users/index.ts'
import { createToken } from '../modules/imports/tokens/index.ts'
import { hashToken } from '../platform/secrets.ts'
import type { Act } from './seed-project.ts'

export async function seedPipeline(act: Act, projectId: string) {
  await createToken(act('lead', 30), projectId, { name: 'Weekly code scan' })
  const admin = act('admin', 30)
  const bot = await createUser(admin, {
    login: 'metrics-bot',
    role: 'readonly',
    state: 'ACTIVE',
    isBot: true,
    tokenHash: hashToken(newToken()),
  })
  await joinProjects(admin, bot.id, [{ projectID: projectId, level: 'READONLY' }])
}
