// Plays the demo's story through the same commands that people use, with the clock set back.
import { addDays, dayOf, parseAsset } from '@drydock/contracts'
import { readScan } from '@drydock/scanners'
import { actorOf } from '../access/sessions.ts'
import { importScan } from '../modules/imports/index.ts'
import { changeIssues, createIssues, withCvssScore } from '../modules/issues/index.ts'
import { saveGroup } from '../modules/project-groups/index.ts'
import { createProject } from '../modules/projects/index.ts'
import { createUser, hashPassword } from '../modules/users/index.ts'
import { ago, DAY, HOUR, MINUTE } from '../platform/clock.ts'
import type { Context, UserActor } from '../platform/context.ts'
import { hashToken } from '../platform/secrets.ts'
import { mobileApp } from './projects/mobile-app.ts'
import { ordersService } from './projects/orders-service.ts'
import { perimeter } from './projects/perimeter.ts'
import { webShop } from './projects/web-shop.ts'
import { seedChecklist } from './seed-checklist.ts'
import type { DemoFinding, DemoProject } from './story.ts'
import { DEMO_ACCOUNTS, DEMO_PASSWORD, type DemoLogin } from './users.ts'

/** The context of one of the demo's users on a day in the past. */
type Act = (login: DemoLogin, daysAgo: number) => Context<UserActor>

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

  let turn = 0
  return (login, daysAgo) => {
    const actor = actors.get(login)
    if (!actor) throw new Error(`The demo has no user ${login}`)
    // A little later each turn, so that the steps of one day keep their order.
    const moment = ago(system.clock, daysAgo * DAY + Math.max(0, HOUR - ++turn * 0.25 * MINUTE))
    return { ...system, actor, origin: 'user', clock: { now: () => moment } }
  }
}

async function seedFinding(
  act: Act,
  projectId: string,
  { daysAgo, assets, assigned, steps = [], ...issue }: DemoFinding,
) {
  const tester = act('tester', daysAgo)
  const [issueId = ''] = await createIssues(tester, projectId, [
    withCvssScore({ ...issue, assets: assets.map(parseAsset) }),
  ])
  if (assigned) {
    await tester.db.grant.create({
      data: { issueId, projectId, userId: act('engineer', daysAgo).actor.id, level: 'EDIT' },
    })
  }
  for (const step of steps) {
    const ctx = act(step.by, step.daysAgo)
    if ('status' in step) {
      await changeIssues(ctx, [
        { id: issueId, edit: { status: step.status, comment: step.comment } },
      ])
    } else {
      await ctx.db.message.create({
        data: {
          issueId,
          authorId: ctx.actor.id,
          text: step.says,
          internal: step.internal,
          created: ctx.clock.now(),
        },
      })
    }
  }
}

async function groupIdOf(ctx: Context<UserActor>, name: string): Promise<string> {
  const group = await ctx.db.projectGroup.findFirst({ where: { name } })
  return group?.id ?? saveGroup(ctx, undefined, { name })
}

async function seedProject(
  act: Act,
  { startedDaysAgo, lengthInDays, team, findings, scans, group, checklist, ...fields }: DemoProject,
) {
  const lead = act('lead', startedDaysAgo)
  const startDate = dayOf(lead.clock.now())
  const projectId = await createProject(lead, {
    projectData: {
      ...fields,
      groupID: group && (await groupIdOf(lead, group)),
      startDate,
      completionDate: addDays(startDate, lengthInDays),
    },
    localUsers: Object.entries(team).map(([login, level]) => ({
      userID: act(login as DemoLogin, 0).actor.id,
      level,
    })),
  })
  for (const finding of findings) await seedFinding(act, projectId, finding)
  if (checklist) await seedChecklist(act('tester', 1), projectId, checklist)
  for (const { daysAgo, fileName, source, content } of scans) {
    const scan = await readScan(() => [Buffer.from(content)])
    const file = { name: fileName, sha256: hashToken(content) }
    await importScan(act('tester', daysAgo), projectId, scan, file, {
      source,
      closeMissing: true,
      dryRun: false,
    })
  }
}

export function seedDemo(system: Context): Promise<void> {
  return system.transaction(async () => {
    const act = await seedUsers(system)
    for (const project of [ordersService, perimeter, mobileApp, webShop])
      await seedProject(act, project)
  })
}
