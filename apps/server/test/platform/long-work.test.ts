// What goes on while a long job holds its locks. Only a real PostgreSQL runs them side by side.
import { SLA_KEYS } from '@drydock/contracts'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { SERVER_URL } from '../support/postgres.ts'
import { newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const PATIENCE = { timeout: 20_000, interval: 20 }
const REPORT = sarifReport([{ rule: 'a' }, { rule: 'b' }])

const numbersIn = async (project) =>
  (await project.issues()).map(({ number }) => number).toSorted((a, b) => a - b)

describe.runIf(SERVER_URL)('during long work', () => {
  const drydock = useDrydock()
  let bot

  beforeAll(async () => {
    bot = await drydock.bot('admin')
  })

  /** Stops `work` at its first event of this type, with all its locks. Gives what lets it go on, or fail. */
  async function pausedAt(type, work) {
    let resume
    const hook = async (_, event) => {
      if (event.type !== type || resume) return
      const error = await new Promise((resolve) => (resume = resolve))
      if (error) throw error
    }
    const { commitHooks } = drydock.ctx
    commitHooks.push(hook)
    onTestFinished(() => {
      resume?.()
      commitHooks.splice(commitHooks.indexOf(hook), 1)
    })
    const running = work()
    await vi.waitFor(() => expect(resume).toBeDefined(), PATIENCE)
    return (error) => {
      resume(error)
      return running
    }
  }

  test('a new issue does not wait for an import, and is numbered after it', async () => {
    const project = await newProject(bot)
    const earlier = await project.write()
    const finish = await pausedAt('import.finished', () => project.import(REPORT))
    expect((await project.write()).number).toBe(4)
    expect((await project.change(earlier, { name: 'Edited' })).name).toBe('Edited')
    await finish()
    await project.write()
    expect(await numbersIn(project)).toEqual([1, 2, 3, 4, 5])
  })

  test('a dry run leaves no gap in the numbers, and nor does a failed import', async () => {
    const project = await newProject(bot)
    const finish = await pausedAt('import.finished', () => project.import(REPORT, { dryRun: true }))
    await project.write()
    expect((await finish()).created).toBe(2)

    const fail = await pausedAt('import.finished', () =>
      project.import(REPORT).catch(() => 'failed'),
    )
    expect(await fail(new Error('The disk is full'))).toBe('failed')
    await project.write()
    expect(await numbersIn(project)).toEqual([1, 2])
  })

  test("a change of the project's settings waits for an import", async () => {
    const project = await newProject(bot)
    const finish = await pausedAt('import.finished', () => project.import(REPORT))
    const body = {
      ...Object.fromEntries(SLA_KEYS.map((key) => [key, 3])),
      recalculateSLAForIssues: true,
    }
    const recalculating = bot.ok('setProjectSla', { params: project.params, body })
    await vi.waitFor(async () => expect(await countWaiters()).toBe(1), PATIENCE)
    await finish()
    expect((await recalculating).recalculated).toBe(2)
  })

  const countWaiters = async () =>
    (
      await drydock.ctx.sql.query`
        SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
    ).length

  test('more waiters than connections hold up nobody else, and each is stored once', async () => {
    const [project, other] = [await newProject(bot), await newProject(bot)]
    const issue = await project.write()
    const body = { filter: {}, change: { addTags: ['bulk'] } }
    const finish = await pausedAt('issues.changed', () =>
      bot.ok('changeProjectIssues', { params: project.params, body }),
    )
    const tags = Array.from({ length: 14 }, (_, index) => `tag${index}`)
    const edits = tags.map((tag) =>
      bot.ok('changeProjectIssues', {
        params: project.params,
        body: { issues: [issue.id], change: { addTags: [tag] } },
      }),
    )
    // These go through Prisma, whose errors have another shape.
    const renames = tags.map((name) =>
      drydock.ctx.transaction(() =>
        drydock.ctx.db.issue.update({ where: { id: issue.id }, data: { name } }),
      ),
    )
    await vi.waitFor(async () => expect(await countWaiters()).toBeGreaterThan(1), PATIENCE)

    await other.change(await other.write(), { status: 'retest_required' })
    await project.write()
    expect(await other.names()).toEqual(['An issue'])
    await Promise.all([finish(), ...edits, ...renames])
    const { tags: stored, version } = await project.read(issue)
    expect(stored.toSorted()).toEqual(['bulk', ...tags].toSorted())
    expect(version).toBe(issue.version + 1 + tags.length)
  })
})
