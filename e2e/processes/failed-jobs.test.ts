import { expect, test } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { say } from '../../apps/server/test/support/files.ts'
import { finishWork, inDatabase } from '../support/aftermath.ts'
import { button, signIn } from '../support/browser.ts'
import { emptyDatabase, faultSettings, HAS_POSTGRES } from '../support/fault-settings.ts'
import { useCommand } from '../support/server.ts'
import { accessibilityProblems, textOf, useBrowser } from '../support/use-browser.ts'
import { eventually, PASSWORD, setUpTeam } from '../support/workload.ts'

const command = useCommand()
const openPage = useBrowser()

test.runIf(HAS_POSTGRES)(
  'an admin sees a failed job and a failed mail, and retries them',
  async () => {
    const settings = faultSettings(command, await emptyDatabase())
    const server = await command.start(settings)
    const team = await setUpTeam(server.url)
    const admin = createCaller(server.url, team.headers)
    const alterNotifications = (change) =>
      inDatabase(settings, (query) => query(`ALTER TABLE notifications ${change}`))
    await finishWork(server.url, team)

    await alterNotifications('ADD CONSTRAINT broken CHECK (false) NOT VALID')
    await say(admin, { id: team.issues[0] }, { text: 'Anybody there?' })
    // Each retry stands in for one of the pauses between its attempts.
    await eventually(async () => {
      const [job] = (await admin.ok('listFailedJobs')).items
      if (job?.nextAttempt) await admin.ok('retryFailedJobs')
      return job
    }).toMatchObject({ attempts: 11, nextAttempt: null })

    const page = await openPage(server.url)
    await page.goto('/admin/jobs')
    await signIn(page, 'admin', PASSWORD)
    const jobs = textOf(page.getByRole('list', { name: 'Failed jobs' }))
    await expect.poll(jobs).toMatch(/notify · Shop · Failed .*23514.* 11 attempts/)
    expect(await jobs()).not.toContain('Failing row')
    expect(await accessibilityProblems(page)).toEqual([])

    await alterNotifications('DROP CONSTRAINT broken')
    const delivered = team.smtp.mails.length
    team.smtp.refusal = 550
    await button(page, 'Retry notify').click()
    await page.getByText('No job has failed').waitFor()

    await eventually(() => admin.ok('getMailQueue')).toMatchObject({ failed: 1 })
    team.smtp.refusal = undefined
    await page.goto('/admin/smtp-config')
    await button(page, 'Retry all').waitFor()
    await button(page, 'Retry the mail to member@example.com').click()
    await eventually(() => team.smtp.mails).toHaveLength(delivered + 1)
    await server.stop()
  },
)
