import { addDays, dayOf, parseAsset } from '@drydock/contracts'
import { readScan } from '@drydock/scanners'
import { applyRule, createRule } from '../modules/automation/rules/index.ts'
import { importScan, updateSource } from '../modules/imports/core/index.ts'
import { requestAcceptance } from '../modules/issues/acceptances/index.ts'
import {
  changeIssues,
  createIssues,
  trashIssues,
  withCvssScore,
} from '../modules/issues/core/index.ts'
import { createProject } from '../modules/projects/core/index.ts'
import { takeReviewStep } from '../modules/issues/reviews/index.ts'
import { saveGroup } from '../modules/projects/groups/index.ts'
import { writeReportTexts } from '../modules/reports/data/index.ts'
import type { Context, UserActor } from '../platform/context.ts'
import { hashToken } from '../platform/secrets.ts'
import { seedChecklist } from './seed-checklist.ts'
import { seedDelivery } from './seed-delivery.ts'
import { seedTriage } from './seed-triage.ts'
import type { DemoFinding, DemoProject, DemoScan } from './story.ts'
import type { DemoLogin } from './users.ts'
import { storeContent } from '../modules/issues/files/index.ts'
import { asPng } from './pictures.ts'

/** The context of one of the demo's users on a day in the past. */
export type Act = (login: DemoLogin, daysAgo: number) => Context<UserActor>

async function seedFinding(
  act: Act,
  projectId: string,
  { daysAgo, assets, assigned, picture, steps = [], deletedDaysAgo, ...issue }: DemoFinding,
) {
  const tester = act('tester', daysAgo)
  const data = { ...issue.data }
  const file =
    picture && (await storeContent(tester, { projectId }, await asPng(picture), picture.name))
  if (file)
    data.description = `${data.description}\n\n![${picture.caption}](/api/files/${file.id}/)`
  const [issueId = ''] = await createIssues(tester, projectId, [
    withCvssScore({ ...issue, data, assets: assets.map(parseAsset) }),
  ])
  if (file) await tester.db.file.update({ where: { id: file.id }, data: { issueId } })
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
    } else if ('asksFor' in step) {
      const until = addDays(dayOf(ctx.clock.now()), step.days)
      await requestAcceptance(ctx, issueId, { kind: step.asksFor, reason: step.reason, until })
    } else if ('rewrites' in step) {
      await changeIssues(ctx, [{ id: issueId, edit: { data: step.rewrites } }])
    } else if ('review' in step) {
      await takeReviewStep(ctx, projectId, [issueId], {
        action: step.review,
        comment: step.comment,
      })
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
  if (deletedDaysAgo) await trashIssues(act('tester', deletedDaysAgo), projectId, [issueId])
}

async function seedScan(
  ctx: Context<UserActor>,
  projectId: string,
  { fileName, source, content }: DemoScan,
) {
  const text = typeof content === 'string' ? content : content(ctx.clock.now())
  const scan = await readScan(() => [Buffer.from(text)])
  const file = { name: fileName, sha256: hashToken(text) }
  await importScan(ctx, projectId, scan, file, { source, closeMissing: true, dryRun: false })
}

async function groupIdOf(ctx: Context<UserActor>, name: string): Promise<string> {
  const group = await ctx.db.projectGroup.findFirst({ where: { name } })
  return group?.id ?? saveGroup(ctx, undefined, { name })
}

export async function seedProject(
  act: Act,
  {
    startedDaysAgo,
    lengthInDays,
    team,
    findings,
    scans,
    sources = [],
    triage = [],
    rules = [],
    group,
    checklist,
    reportTexts,
    delivery,
    ...fields
  }: DemoProject,
) {
  const lead = act('lead', startedDaysAgo)
  const startDate = addDays(dayOf(act('lead', 0).clock.now()), -startedDaysAgo)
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
  const deliveredDaysAgo = delivery?.daysAgo ?? 0
  const early = findings.filter(({ daysAgo }) => daysAgo > deliveredDaysAgo)
  for (const finding of early) await seedFinding(act, projectId, finding)
  const author = act('lead', deliveredDaysAgo)
  if (reportTexts) await writeReportTexts(author, projectId, reportTexts)
  if (delivery) await seedDelivery(author, projectId, delivery, act('engineer', 0).actor.id)
  for (const finding of findings.filter((other) => !early.includes(other)))
    await seedFinding(act, projectId, finding)
  if (checklist) await seedChecklist(act('tester', 1), projectId, checklist)
  for (const step of [...scans, ...triage].toSorted((a, b) => b.daysAgo - a.daysAgo)) {
    const tester = act('tester', step.daysAgo)
    await ('content' in step
      ? seedScan(tester, projectId, step)
      : seedTriage(tester, projectId, step))
  }
  for (const source of sources) await updateSource(act('lead', 0), projectId, source)
  for (const draft of rules) {
    const rule = await createRule(act('lead', 0), projectId, draft)
    await applyRule(act('lead', 0), rule, { projectId, withEarlier: true })
  }
  return projectId
}
