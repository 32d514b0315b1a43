import { REPORT_LANGUAGES } from '@drydock/contracts'
import { beforeAll, expect, test, vi } from 'vitest'
import { loadProjectScope } from '../../src/access/scopes.ts'
import { withDocument } from '../../src/modules/reports/data/index.ts'
import { paragraphsOf, partsOf, readableText } from '../support/documents.ts'
import { useDrydock } from '../support/drydock.ts'
import { attach, PNG, say } from '../support/files.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner

beforeAll(async () => {
  owner = await drydock.user()
})

const dataOf = ({ params }, { query, body } = {}, caller = owner) =>
  caller.ok('createReport', { params, query, body: { format: 'json', ...body } })
const wordOf = ({ params }, query) => owner.ok('createWordReport', { params, query })
const htmlOf = async ({ params }) => (await owner.call('createReport', { params })).text
const namesIn = async (...input) => (await dataOf(...input)).findings.map(({ name }) => name)

test('the Word report tells the whole of a finding, in order of severity', async () => {
  const project = await newProject(owner, [], { scope: 'All of *the shop*' })
  const { params } = project
  await owner.ok('updateReportTexts', { params, body: { executiveSummary: 'Not ready.' } })
  await owner.ok('updateReportTexts', { params, body: { limitations: 'Staging only.' } })
  await owner.ok('setIssueSchema', {
    params,
    body: {
      additionalFieldsSettings: [
        { name: 'Team', type: 'text' },
        { name: 'Price', type: 'text', hidden: true },
      ],
    },
  })
  await owner.ok('createChecklist', {
    params,
    body: { name: 'Web', markdown: '- [x] Sign-in\n- [ ] Uploads' },
  })
  await project.write({ name: 'Banner', totalScore: 0 })
  const issue = await project.write({
    name: 'SQL injection',
    cvssScore: 9,
    assets: [{ hostname: 'shop.example.com', port: 443, evidence: 'syntax error' }],
    data: {
      impact: 'All orders',
      Team: 'Checkout',
      Price: 'unlisted',
      requests: [{ request: 'GET / HTTP/1.1\r\nHost: shop' }],
    },
  })
  await attach(owner, issue, PNG, 'proof.png')
  await project.change(issue, { status: 'fix_unconfirmed', comment: 'Still works with a `quote`.' })

  const { body: file, headers } = await owner.call('createWordReport', { params })
  expect(headers['content-disposition']).toContain('filename="Shop 2026-03-01.docx"')
  const paragraphs = paragraphsOf(file)
  expect(paragraphs).toEqual(
    expect.arrayContaining([
      'Not ready.',
      'Staging only.',
      'All of the shop',
      'This report holds 2 findings: 2 open, 0 fixed and 0 dismissed.',
      '9.0   ',
      'March 7, 2026',
      'shop.example.com:443',
      'syntax error',
      'All orders',
      'Checkout',
      'Figure 1: proof',
      'GET / HTTP/1.1\nHost: shop',
      'Still works with a quote.',
      '1 of 2 applicable checks tested (50%).',
    ]),
  )
  expect(paragraphs.filter((text) => /^#\d /.test(text))).toEqual([
    '#2  SQL injection',
    '#1  Banner',
    '#2  SQL injection',
    '#1  Banner',
  ])
  expect(paragraphs.join()).not.toMatch(/Methodology|unlisted|\{\{/)
  expect(await htmlOf(project)).toContain(
    `<img src="data:image/png;base64,${PNG.toString('base64')}" alt="proof.png">`,
  )
  expect(paragraphsOf(file, 'word/header.xml')).toEqual(['ShopSecurity assessment report'])
  expect(Object.keys(partsOf(file)).filter((path) => path.endsWith('.png'))).toHaveLength(1)
})

test('statuses, a filter or ids choose the findings, and a slip is refused', async () => {
  const project = await newProject(owner)
  const open = await project.write({ name: 'Open', tags: ['web'] })
  await project.write({ name: 'Fixed', status: 'fix_confirmed' })
  const draft = await project.write({ name: 'Draft', draft: true })

  expect(await namesIn(project)).toEqual(['Open', 'Fixed'])
  expect(await namesIn(project, { query: { status: 'fix_confirmed,retest_required' } })).toEqual([
    'Fixed',
  ])
  expect(await namesIn(project, { body: { issueIds: [open.id] } })).toEqual(['Open'])
  expect(await namesIn(project, { body: { filter: { tags: 'web' } } })).toEqual(['Open'])
  for (const [input, status, words] of [
    [{ query: { status: 'fixed' } }, 400, 'no status "fixed"'],
    [{ query: { locale: 'de' } }, 400, 'en, fr, es, pt'],
    [{ query: { timezone: 'Mars' } }, 400, 'time zone'],
    [{ body: { filter: { draft: true } } }, 400, 'drafts'],
    [{ body: { issueIds: [draft.id] } }, 404, 'is a draft'],
  ]) {
    const response = await owner.call('createWordReport', { params: project.params, ...input })
    expect([response.status, JSON.stringify(response.body).replaceAll('\\', '')]).toEqual([
      status,
      expect.stringContaining(words),
    ])
  }
})

test("no format holds a draft, its past, the chat or another issue's picture", async () => {
  const [project, other] = [await newProject(owner), await newProject(owner)]
  const draft = await project.write({ name: 'secret draft', draft: true })
  const issue = await project.write({ name: 'Published', draft: true })
  await project.change(issue, { status: 'retest_required', comment: 'secret doubt' })
  await project.change(issue, { draft: false })
  const message = await say(owner, issue, { text: 'secret note', internal: true })
  const pictures = [
    await attach(owner, draft, PNG),
    await attach(owner, await other.write(), PNG),
    await owner.ok('addMessageFile', {
      params: { issueID: issue.id, messageID: message.id },
      file: { content: PNG, name: 'secret.png' },
    }),
  ]
  await project.change(issue, {
    data: { description: pictures.map(({ id }) => `![](/api/files/${id}/)`).join() },
  })

  const file = await wordOf(project)
  for (const text of [
    readableText({ body: file }),
    await htmlOf(project),
    JSON.stringify(await dataOf(project)),
  ]) {
    expect(text).toContain('Published')
    expect(text).not.toMatch(/secret|data:image|<w:drawing>/)
  }
})

test('the figures are those of the dashboard, for each caller', async () => {
  const assignee = await drydock.user()
  const project = await newProject(owner, [[assignee, 'LIMITED']])
  const { params } = project
  const late = await project.write({ totalScore: 4, discoveredAt: '2026-01-01' })
  await project.write({ totalScore: 4, status: 'fix_confirmed' })
  await project.write({ totalScore: 2, status: 'false_positive' })
  await project.write()
  await project.write({ totalScore: 4, draft: true })
  await grant(drydock, late, assignee, 'READ')

  expect(await owner.ok('getReportStatistic', { params })).toMatchObject({
    total: 4,
    open: 2,
    fixed: 1,
    dismissed: 1,
    overdue: 1,
    fixedOnTime: 1,
  })
  for (const caller of [owner, assignee]) {
    const statistic = await caller.ok('getReportStatistic', { params })
    const cards = await caller.ok('listProjectCards', { params })
    const counted = (name) => cards.find((card) => card.name === name).value.query
    expect((await dataOf(project, {}, caller)).statistics).toEqual(statistic)
    expect([statistic.open, statistic.overdue]).toEqual([counted('Open'), counted('Overdue')])
    expect(statistic.openBySeverity).toEqual((await caller.ok('getProject', { params })).openIssues)
  }
})

test('a closing day is the same in every time zone', async () => {
  const project = await newProject(owner)
  const issue = await project.write({ totalScore: 3 })
  await project.change(issue, { sla: '2026-03-01' })
  await project.change(issue, { status: 'fix_confirmed' })
  const day = 'March 1, 2026'
  for (const timezone of ['Pacific/Auckland', 'Pacific/Pago_Pago']) {
    expect((await dataOf(project, { query: { timezone } })).findings).toMatchObject([
      { found: day, deadline: day, closed: day, history: [{ date: day }] },
    ])
  }
})

test('labels and dates follow the language and the time zone', async () => {
  const project = await newProject(owner)
  await project.write({ totalScore: 3 })
  const reports = []
  for (const locale of REPORT_LANGUAGES)
    reports.push(await dataOf(project, { query: { locale, timezone: 'Pacific/Auckland' } }))
  expect(
    reports.map(({ date, project: { startDate }, findings: [{ severity, status }] }) => [
      date,
      startDate,
      severity,
      status,
    ]),
  ).toEqual([
    ['March 2, 2026', 'March 1, 2026', 'High', 'New issue'],
    ['2 mars 2026', '1 mars 2026', 'Élevée', 'Nouveau'],
    ['2 de marzo de 2026', '1 de marzo de 2026', 'Alta', 'Nuevo'],
    ['2 de março de 2026', '1 de março de 2026', 'Alta', 'Novo'],
  ])
  expect(paragraphsOf(await wordOf(project, { locale: 'fr_FR' }))).toContain('Synthèse')
})

test("users' text stays text, and nothing is loaded from elsewhere", async () => {
  const name = '</style><script>a & b</script> {{author}} \u0007$&'
  const project = await newProject(owner, [], { name })
  const description = `<img src=x onerror=alert(1)> {{#findings}} </w:t>\n\n[click](javascript:alert(1)) ![far](https://example.com/a.png)\n\n${'>'.repeat(60)} deep`
  await project.write({
    name,
    data: {
      description: description.split('\n\n>')[0],
      impact: description,
      references: ['javascript:alert(2)'],
    },
  })

  const file = await wordOf(project)
  expect(paragraphsOf(file)).toEqual(
    expect.arrayContaining([
      name.replace('\u0007', '\ufffd'),
      '<img src=x onerror=alert(1)> {{#findings}} </w:t>',
      'click far',
    ]),
  )
  const external = partsOf(file)['word/_rels/document.xml.rels'].match(
    /[a-z]+" Target="[^"]*" TargetMode/g,
  )
  expect(external).toEqual(['hyperlink" Target="https://example.com/a.png" TargetMode'])

  const html = await htmlOf(project)
  expect(html).not.toMatch(/<script|<img|href="javascript/)
  expect(html.match(/<\/style>/g)).toHaveLength(1)
  expect(html).toContain('<a href="https://example.com/a.png" rel="noreferrer">far</a>')
})

test('Community has fifteen reports a month, however they are asked for', async () => {
  const bot = await drydock.bot('admin')
  const { params } = await newProject(owner)
  const ask = async (query) =>
    (await bot.call('createReport', { params, query, body: { format: 'json' } })).status
  await drydock.usePlan('community')
  drydock.setTime('2026-05-31T23:00:00Z')
  expect(await ask({ status: 'nope' })).toBe(400)
  const statuses = await Promise.all(Array.from({ length: 17 }, () => ask()))
  expect(statuses.toSorted((a, b) => a - b)).toEqual([...Array(15).fill(200), 461, 461])
  expect((await bot.call('createWordReport', { params })).body).toMatchObject({
    feature: 'reportGenerators',
    countable: true,
  })
  expect((await bot.call('getReportStatistic', { params })).status).toBe(200)
  drydock.setTime('2026-06-01T00:00:00Z')
  expect(await ask()).toBe(200)
})

test('a checklist is 100% or 0% tested only if it is', async () => {
  const project = await newProject(owner)
  for (const done of [249, 1]) {
    const markdown = '- [x] Done\n'.repeat(done) + '- [ ] To do\n'.repeat(250 - done)
    await owner.ok('createChecklist', { params: project.params, body: { name: 'Web', markdown } })
  }
  expect((await dataOf(project)).checklists.map(({ progress }) => progress)).toEqual([
    '249 of 250 applicable checks tested (99%).',
    '1 of 250 applicable checks tested (<1%).',
  ])
})

test('a small report does not wait for a larger one', async () => {
  const [large, small] = [await newProject(owner), await newProject(owner)]
  const rows = Array.from({ length: 21 }, (_, row) => `Finding ${row},High\n`)
  await large.import(`Title,Severity\n${rows.join('')}`)
  await small.write({ name: 'The only one' })
  const ctx = { ...drydock.ctx, actor: { kind: 'user', id: owner.id, role: 'editor' } }
  const document = { request: { locale: 'en' }, layout: { format: 'json' } }
  let finish
  const held = withDocument(
    ctx,
    await loadProjectScope(ctx, large.id),
    document,
    () => new Promise((resolve) => (finish = resolve)),
  )
  await vi.waitFor(() => expect(finish).toBeDefined(), { timeout: 30_000 })
  expect(await namesIn(small)).toEqual(['The only one'])
  finish()
  await held
})
