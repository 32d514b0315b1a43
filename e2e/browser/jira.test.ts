import { afterAll, beforeAll, expect, test } from 'vitest'
import { PNG } from '../../apps/server/test/support/files.ts'
import { JIRA_TOKEN, startJira } from '../../apps/server/test/support/jira/index.ts'
import { PROJECT_DATA } from '../../apps/server/test/support/projects.ts'
import { button, field, link, openSetting, signIn } from '../support/browser.ts'
import { useInstances } from '../support/instances.ts'
import { accessibilityProblems, textOf, useBrowser } from '../support/use-browser.ts'

const PASSWORD = 'correct horse'

const command = useInstances()
const open = useBrowser()
let server, jira

beforeAll(async () => {
  jira = await startJira('DATA_CENTER')
  server = await command.startEmpty({ ADMIN_PASSWORD: PASSWORD, OUTBOUND_ALLOW_HOSTS: '127.0.0.1' })
})

afterAll(() => jira?.stop())

const dialogOf = (page) => page.getByRole('dialog')
const taskOf = (page, key) => page.getByRole('group', { name: key })

async function post(page, path, content) {
  const response = await page.request.post(`/api${path}`, { ...content, failOnStatusCode: true })
  return response.json()
}

async function choose(page, label, option) {
  await dialogOf(page).getByRole('combobox', { name: label, exact: true }).click()
  await page.getByRole('option', { name: option, exact: true }).click()
}

const expectAccessible = async (page) => expect(await accessibilityProblems(page)).toEqual([])

async function addServer(page) {
  await button(page, 'Add server').click()
  await field(page, 'Name').fill('Company Jira')
  await field(page, 'Web URL').fill(new URL(jira.url).origin)
  await button(page, 'Add').click()
  await expect.poll(textOf(dialogOf(page))).toContain('with its context path')
  await field(page, 'Web URL').fill(jira.url)
  await button(page, 'Add').click()
  jira.webhookUrl = await dialogOf(page).locator('code').innerText()
  await expectAccessible(page)
  await button(page, 'Done').click()
  await expect.poll(textOf(page.getByRole('listitem'))).toContain('Data Center 10.3.0')
}

async function addIntegration(page) {
  await openSetting(page, 'Integrations')
  await button(page, 'Add integration').click()
  await field(page, 'Name').fill('Shop backlog')
  await field(page, 'Personal access token').fill('mistyped')
  await button(page, 'Check and save').click()
  await expect.poll(textOf(dialogOf(page))).toContain('Saved as a draft')
  await field(page, 'Personal access token').fill(JIRA_TOKEN)
  await button(page, 'Check and save').click()

  await choose(page, 'Jira project', 'Project SEC (SEC)')
  await choose(page, 'Issue type', 'Bug')
  await choose(page, 'Add a field', 'Assignee')
  await choose(page, 'Assignee', 'Shop Developer')
  await choose(page, 'Critical', 'Highest')
  await page.getByRole('switch', { name: 'Reverse sync' }).check()
  await page.getByRole('switch', { name: 'Comment sync' }).check()
  await button(page, 'Save').click()
  await expect.poll(textOf(dialogOf(page))).toContain('Select at least one status')
  await choose(page, 'Resolved', 'Retest required')
  const desktop = page.viewportSize()
  await page.setViewportSize({ width: 390, height: 844 })
  const hiddenPixels = (input) => input.scrollWidth - input.clientWidth
  await expect.poll(() => field(page, 'Resolved').first().evaluate(hiddenPixels)).toBe(0)
  await page.setViewportSize(desktop)
  await choose(page, 'When an issue is fixed', 'Closed')
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect
    .poll(textOf(page.getByRole('region', { name: 'Shop backlog' })))
    .toContain('Connected')
  await dialogOf(page).waitFor({ state: 'detached' })
  await expectAccessible(page)
}

async function exportAll(page) {
  async function openDialog() {
    await page.getByRole('checkbox', { name: 'Select all on this page' }).check()
    await button(page, 'Export to Jira').click()
  }
  await link(page, /^Issues \d/).click()
  await openDialog()
  await button(dialogOf(page), /Open redirect/).click()
  const kept = page.waitForResponse((response) => response.request().method() === 'PUT')
  await field(page, 'Summary').fill('Open redirect, reworded')
  await kept
  await page.reload()
  await openDialog()
  await page.getByText(/Your unsaved text of .* is back/).waitFor()
  await button(page, 'Export 2 issues').click()
  await expect.poll(textOf(dialogOf(page))).toContain('Team is required')
  await choose(page, 'Team', 'Web')
  await expectAccessible(page)
  await button(page, 'Retry 2 issues').dblclick()
  await link(dialogOf(page), 'SEC-2').waitFor()
  await button(page, 'Done').click()
}

async function discuss(page, task) {
  const card = taskOf(page, task.key)
  jira.fail(/^POST .*comment$/, { status: 502, html: '<h1>Bad gateway</h1>' })
  await field(card, `Comment on ${task.key}`).fill('It is **still** open')
  await button(card, 'Send to Jira').click()
  await expect.poll(textOf(card)).toContain('Sending failed')
  await expectAccessible(page)
  await button(card, 'Try again').click()
  expect(await link(card, 'Open in Jira').getAttribute('href')).toBe(
    `${jira.url}/browse/${task.key}?focusedCommentId=${task.comments[0].id}`,
  )

  jira.addComment(task, 'Fixed in <b>2.1</b>')
  jira.move(task, 'Resolved')
  await jira.deliver()
  await expect.poll(textOf(card)).toMatch(/Resolved.*It is still open.*Fixed in <b>2.1<\/b>/)
  await expect
    .poll(textOf(page.getByRole('region', { name: 'History' })))
    .toMatch(/Retest required.*external/)
  expect(await link(card, 'Open in Jira').count()).toBe(2)

  await button(card, 'Edit comment').click()
  await field(card, 'Comment').fill('Retesting')
  await button(card, 'Save').click()
  await expect.poll(() => task.comments[0].body).toMatch(/Retesting$/)
  await button(card, 'Delete comment').click()
  await button(dialogOf(page), 'Delete').click()
  await expect.poll(() => task.comments.length).toBe(1)
}

async function relink(page) {
  await button(page, 'Unlink SEC-1').click()
  await button(dialogOf(page), 'Unlink').click()
  const known = jira.addTask('Parameterise the search query')
  await button(page, 'Link a task').click()
  await field(page, 'Key or summary').fill('parameter')
  await expect.poll(() => page.getByRole('radio').count()).toBe(1)
  await page.getByRole('radio', { name: known.key }).check()
  await expectAccessible(page)
  await button(dialogOf(page), 'Link task').click()
  await taskOf(page, known.key).waitFor()
  jira.move(known, 'In Progress')
  await button(page, 'Sync now').click()
  await expect.poll(textOf(taskOf(page, known.key))).toContain('In Progress')
}

test('issues go to Jira, and statuses and comments come back', async () => {
  const page = await open(server.url)
  await page.goto('/admin/integration-servers')
  await signIn(page, 'admin', PASSWORD)
  await addServer(page)

  const { id } = await post(page, '/projects/', { data: { projectData: PROJECT_DATA } })
  const issues = `/projects/${id}/issues/`
  const issue = await post(page, issues, {
    data: { name: 'SQL injection in the search', totalScore: 4 },
  })
  await post(page, issues, { data: { name: 'Open redirect', totalScore: 2 } })
  const file = { name: 'proof.png', mimeType: 'image/png', buffer: PNG }
  await post(page, `/issues/${issue.id}/attachments/`, { multipart: { file } })
  await page.goto(issues)
  await addIntegration(page)

  await exportAll(page)
  expect(jira.tasks).toMatchObject([
    {
      fields: { priority: { id: '1' }, assignee: { name: 'developer' }, duedate: issue.sla },
      attachments: [{ filename: 'proof.png' }],
    },
    { fields: { summary: 'Open redirect, reworded' } },
  ])

  await page.goto(issues + issue.id)
  await discuss(page, jira.tasks[0])
  await relink(page)

  await page.request.patch(`/api/issues/${issue.id}/`, {
    data: { status: 'fix_confirmed' },
    failOnStatusCode: true,
  })
  await expect.poll(textOf(taskOf(page, jira.tasks.at(-1).key))).toContain('Closed')
})
