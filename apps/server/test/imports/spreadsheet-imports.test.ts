import { beforeAll, beforeEach, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let bot, project

beforeAll(async () => {
  bot = await drydock.bot()
})

beforeEach(async () => {
  project = await newProject(bot)
})

const sheet = (...rows) => ['Title,Severity,Found,Status,Closed,Tags', ...rows, ''].join('\n')
const issues = () => project.issues({ sort: 'number' })
const statuses = async () => (await issues()).map(({ status }) => status)

test('issues from another tracker keep their age, status and day of closing', async () => {
  const { warnings } = await project.import(
    sheet(
      'Open,High,2026-01-01,In progress,,"web; q1"',
      'Fixed in time,High,2025-01-01,Done,2025-01-20,',
      'Accepted,Low,2025-01-01T23:30:00-05:00,Risk accepted,,',
      'Odd,Low,2027-01-01,Parked,,',
    ),
  )
  expect(await issues()).toMatchObject([
    { status: 'new_issue', sla: '2026-01-30', slaState: 'overdue', tags: ['web', 'q1'] },
    {
      status: 'fix_confirmed',
      completed: '2025-01-20T12:00:00.000Z',
      slaState: 'remediated_on_time',
    },
    { status: 'accepted_risk' },
    { status: 'new_issue', slaState: 'not_overdue' },
  ])
  expect((await project.read((await issues())[2])).discoveredAt).toBe('2025-01-02')
  expect(warnings).toEqual([expect.stringContaining('future'), expect.stringContaining('"Parked"')])
})

test('the same file with a corrected mapping fills in what was left out', async () => {
  const content = sheet('Old TLS,High,03/02/2026,Parked,,')
  expect((await project.import(content)).warnings).toHaveLength(2)
  const mapping = JSON.stringify({ dateOrder: 'dayFirst', statuses: { parked: 'retest_required' } })
  expect(await project.import(content, { mapping })).toMatchObject({ updated: 1, warnings: [] })
  expect(await issues()).toMatchObject([{ status: 'retest_required', sla: '2026-03-04' }])
})

test("a later sheet's statuses count, but never over a person's", async () => {
  await project.import(sheet('a,Low,,Open,,', 'b,Low,,Fixed,,', 'c,Low,,Fixed,,', 'd,Low,,Fixed,,'))
  await project.change((await issues())[3], { status: 'fix_unconfirmed' })
  await project.import(
    sheet('a,Low,,Fixed,,', 'b,Low,,Fixed,,', 'c,Low,,Open,,', 'd,High,,Fixed,,'),
  )
  expect(await statuses()).toEqual([
    'fix_confirmed',
    'fix_confirmed',
    'fix_unconfirmed',
    'fix_unconfirmed',
  ])
})

test('a table that needs a mapping says so by its code, and the preview shows its columns', async () => {
  const input = {
    params: project.params,
    file: { content: 'What;State;Date\nOld TLS;Done;1/2/2026\n' },
  }
  expect(await bot.call('importScan', input)).toMatchObject({
    status: 400,
    body: { code: 'mapping_needed' },
  })
  expect(await bot.ok('previewImport', input)).toMatchObject({
    columns: [
      { header: 'What', field: null, examples: ['Old TLS'] },
      { field: 'status' },
      { field: 'discoveredAt' },
    ],
    ambiguousDates: ['Date'],
    statuses: [{ word: 'Done', status: 'fix_confirmed' }],
  })
})

test('a mapping to a status that the project lacks is refused', async () => {
  const body = { mapping: '{"statuses":{"Done":"shipped"}}' }
  await expect(project.import(sheet('a,Low,,Done,,'), body)).rejects.toThrow(
    /400.*no status .*shipped/,
  )
  expect(await issues()).toEqual([])
})
