// Plays the demo's story through the same commands that people use, with the clock set back.
import { actorOf } from '../access/sessions.ts'
import { createUser, hashPassword } from '../modules/accounts/users/index.ts'
import { ago, DAY, HOUR } from '../platform/clock.ts'
import type { Context, UserActor } from '../platform/context.ts'
import { mobileApp } from './projects/mobile-app.ts'
import { ordersService } from './projects/orders-service.ts'
import { perimeter } from './projects/perimeter.ts'
import { webShop } from './projects/web-shop.ts'
import { seedProject, type Act } from './seed-project.ts'
import { seedDatabaseTeam } from './seed-team.ts'
import { DEMO_ACCOUNTS, DEMO_PASSWORD, type DemoLogin } from './users.ts'
import { seedConnection } from './seed-connection.ts'
import { seedFeeds } from './seed-feeds.ts'
import { seedJiraTask } from './seed-jira.ts'
import { seedPipeline } from './seed-pipeline.ts'
import { seedFollowUp } from './seed-follow-up.ts'
import { seedWorkplace } from './seed-workplace.ts'

const MOST_TURNS = 240

async function seedUsers(system: Context): Promise<Act> {
  const passwordHash = await hashPassword(DEMO_PASSWORD)
  const actors = new Map<string, UserActor>()
  for (const [login, { lastName, role }] of Object.entries(DEMO_ACCOUNTS)) {
    const profile = { firstName: 'Demo', lastName, email: `${login}@example.com` }
    const user =
      login === 'admin'
        ? await system.db.user.update({ where: { loginKey: login }, data: profile })
        : await createUser(system, { ...profile, login, role, state: 'ACTIVE', passwordHash })
    actors.set(login, actorOf(user))
  }

  const idOf = (login: DemoLogin) => actors.get(login)?.id ?? ''
  const now = system.clock.now()
  await system.db.userGroup.create({
    data: {
      name: 'Security testers',
      nameKey: 'security testers',
      authorId: idOf('admin'),
      created: now,
      updated: now,
      members: { create: [{ userId: idOf('lead') }, { userId: idOf('tester') }] },
    },
  })

  // Soon after midnight, a whole hour back would move the story to the day before.
  const span = Math.min(HOUR, now.getTime() % DAY)
  let turn = 0
  return (login, daysAgo) => {
    const actor = actors.get(login)
    if (!actor) throw new Error(`The demo has no user ${login}`)
    // A little later each turn, so that the steps of one day keep their order.
    const moment = ago(system.clock, daysAgo * DAY + span * Math.max(0, 1 - ++turn / MOST_TURNS))
    return { ...system, actor, origin: 'user', clock: { now: () => moment } }
  }
}

export function seedDemo(system: Context): Promise<void> {
  return system.transaction(async () => {
    const act = await seedUsers(system)
    await seedFeeds(act)
    for (const project of [ordersService, perimeter, mobileApp, webShop]) {
      const projectId = await seedProject(act, project)
      if (project === ordersService) {
        await seedPipeline(act, projectId)
        await seedJiraTask(act, projectId)
        await seedConnection(act, projectId)
      }
      if (project === mobileApp) await seedFollowUp(act, projectId)
      if (project === perimeter) {
        await seedDatabaseTeam(act, projectId)
        await seedWorkplace(act, projectId)
      }
    }
  })
}
