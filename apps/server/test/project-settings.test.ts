import { scoreCvssVector } from '@drydock/contracts/cvss'
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { useDrydock } from './support/drydock.ts'
import { newProject } from './support/projects.ts'

const drydock = useDrydock()
let admin, project

beforeAll(async () => {
  admin = await drydock.bot('admin')
})

beforeEach(async () => {
  project = await newProject(admin)
})

const inProject = (body, params) => ({ params: { ...project.params, ...params }, body })

describe('statuses', () => {
  const namesIn = async ({ params }) =>
    (await admin.ok('listProjectStatuses', { params })).map(({ name }) => name)

  test('a new status gets a name from its label, in any alphabet, and completes issues as it says', async () => {
    const status = await admin.ok(
      'createStatus',
      inProject({ displayName: 'Не будет, увы!', resolution: 'fixed' }),
    )
    expect(status).toMatchObject({
      name: 'не_будет_увы',
      listOrder: 6,
      syncing: 'NO',
      system: false,
      author: { id: admin.id },
    })
    expect(await project.write({ status: status.name })).toMatchObject({
      isCompleted: true,
      resolution: 'fixed',
    })
  })

  test.each([
    [{ displayName: 'new ISSUE' }, 409],
    [{ displayName: 'Other', name: 'accepted_risk' }, 409],
    [{ displayName: '???' }, 400],
    [{ displayName: 'Red', color: 'url(x)' }, 400],
  ])('%o is refused', async (body, status) => {
    expect((await admin.call('createStatus', inProject(body))).status).toBe(status)
  })

  test('system statuses, and those in use, keep their meaning and stay', async () => {
    await project.write({ status: 'accepted_risk', draft: true })
    for (const statusName of ['fix_confirmed', 'accepted_risk']) {
      expect((await admin.call('deleteStatus', inProject(undefined, { statusName }))).status).toBe(
        409,
      )
      expect(
        (await admin.call('updateStatus', inProject({ resolution: null }, { statusName }))).status,
      ).toBe(409)
      expect(
        (await admin.ok('updateStatus', inProject({ color: '#123ABC' }, { statusName }))).color,
      ).toBe('#123abc')
    }
    await admin.ok('deleteStatus', inProject(undefined, { statusName: 'false_positive' }))
    expect(await namesIn(project)).not.toContain('false_positive')
  })

  test('a status is not deleted from under an issue that is getting it', async () => {
    const issue = await project.write()
    const responses = await Promise.all([
      admin.call('updateIssue', {
        params: { issueID: issue.id },
        body: { status: 'false_positive', comment: 'Not real' },
      }),
      admin.call('deleteStatus', inProject(undefined, { statusName: 'false_positive' })),
    ])
    expect([
      [200, 409],
      [400, 204],
    ]).toContainEqual(responses.map(({ status }) => status))
  })

  test('taking a place in the order swaps with its holder', async () => {
    await admin.ok('updateStatus', inProject({ listOrder: 4 }, { statusName: 'false_positive' }))
    expect((await namesIn(project)).slice(4)).toEqual(['false_positive', 'accepted_risk'])
  })

  test('a default status goes into new projects only', async () => {
    const { id } = await admin.ok('createStatusTemplate', { body: { displayName: 'In progress' } })
    await admin.ok('updateStatusTemplate', {
      params: { templateID: 'in_progress' },
      body: { listOrder: 4 },
    })
    const later = await newProject(admin)
    await admin.ok('deleteStatusTemplate', { params: { templateID: id } })
    expect(await namesIn(project)).not.toContain('in_progress')
    expect((await namesIn(later))[4]).toBe('in_progress')
    expect(
      (await admin.call('createStatusTemplate', { body: { displayName: 'Fix confirmed' } })).status,
    ).toBe(409)
  })
})

describe('SLA days', () => {
  test('each value falls back from the project to the global to the built-in one', async () => {
    onTestFinished(() => admin.ok('resetGlobalSla'))
    await admin.ok('setGlobalSla', { body: { SLADaysHigh: 10, SLADaysInfo: 2 } })
    const config = await admin.ok('setProjectSla', inProject({ SLADaysInfo: 0, SLADaysDefault: 1 }))
    expect(config).toMatchObject({
      actual: { SLADaysInfo: 0, SLADaysDefault: 1, SLADaysHigh: null },
      default: { SLADaysInfo: 2, SLADaysDefault: null, SLADaysHigh: 10, SLADaysCritical: 7 },
    })
    const deadlineOf = async (totalScore) => (await project.write({ totalScore })).sla
    expect([
      await deadlineOf(4),
      await deadlineOf(3),
      await deadlineOf(0),
      await deadlineOf(null),
    ]).toEqual(['2026-03-07', '2026-03-10', null, '2026-03-01'])
    await admin.ok('resetProjectSla', inProject())
    expect(await deadlineOf(0)).toBe('2026-03-02')
  })

  test('recalculating keeps the start, skips manual and completed issues, and moves as many as previewed', async () => {
    const open = await project.write({ totalScore: 3 })
    await project.write({ totalScore: 3, status: 'fix_confirmed' })
    await project.change(await project.write({ totalScore: 3 }), { sla: '2026-12-01' })
    await project.write({ totalScore: 2 })
    await project.write({ totalScore: 1 })
    await project.write({ totalScore: 3, draft: true })
    drydock.setTime('2026-03-20T12:00:00Z')
    const days = { SLADaysHigh: 5, SLADaysMedium: 0 }

    expect((await admin.ok('setProjectSla', inProject(days))).recalculated).toBe(0)
    expect(await admin.ok('previewProjectSla', inProject(days))).toEqual({ issues: 2 })
    expect(
      (await admin.ok('setProjectSla', inProject({ recalculateSLAForIssues: true }))).recalculated,
    ).toBe(2)
    expect((await project.issues({ sort: 'number' })).map(({ sla }) => sla)).toEqual([
      '2026-03-05',
      '2026-03-30',
      '2026-12-01',
      null,
      '2026-06-28',
    ])
    expect((await project.history(open)).at(-1)).toMatchObject({
      field: 'sla',
      oldValue: '2026-03-30',
      newValue: '2026-03-05',
    })
    expect(await admin.ok('previewProjectSla', inProject({}))).toEqual({ issues: 0 })
  })

  test("a global recalculation leaves a project's own days alone", async () => {
    onTestFinished(() => admin.ok('resetGlobalSla'))
    const strict = await newProject(admin)
    await admin.ok('setProjectSla', { params: strict.params, body: { SLADaysCritical: 1 } })
    const [inheriting, own] = [
      await project.write({ totalScore: 4 }),
      await strict.write({ totalScore: 4 }),
    ]
    await admin.ok('setGlobalSla', { body: { SLADaysCritical: 3, recalculateSLAForIssues: true } })
    expect([(await project.read(inheriting)).sla, (await strict.read(own)).sla]).toEqual([
      '2026-03-03',
      '2026-03-01',
    ])
  })
})

describe('checklists', () => {
  const create = (body) => admin.ok('createChecklist', inProject({ name: 'List', ...body }))
  const upload = (content) =>
    admin.call('importChecklist', { ...inProject({ name: 'List' }), file: { content } })
  const outline = ({ items }) =>
    items.map(({ depth, title, state }) => `${'>'.repeat(depth)}${title} ${state}`)
  const itemOf = (checklist, title) => ({
    checklistID: checklist.id,
    itemID: checklist.items.find((item) => item.title === title).uuid,
  })

  const MARKDOWN =
    '# Café\n\n- [x] One\n- Two\n  More about two.\n\t1. Deep\n\n```\n- not an item\n```\n---\n## Sub\n* [ ] Three\n# Last'

  test.each([
    ['UTF-8', MARKDOWN],
    [
      'UTF-16 with Windows line ends',
      Buffer.from(`\ufeff${MARKDOWN.replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
    ['Windows-1252', Buffer.from(MARKDOWN, 'latin1')],
  ])('a Markdown file in %s becomes a tree', async (_, content) => {
    const { body } = await upload(content)
    expect(outline(body)).toEqual([
      'Café indeterminate',
      '>One done',
      '>Two not_done',
      '>>Deep not_done',
      '>Sub not_done',
      '>>Three not_done',
      'Last not_done',
    ])
    expect(body.items[2].description).toBe('More about two.')
  })

  test.each([
    ['the signs of Windows-1252', Buffer.from('- \x93a\x94 \x96 5\x80', 'latin1'), ['“a” – 5€']],
    ['a line separator in an item', '# a\u2028b\n- c\u2028d', ['a b', 'c d']],
    ['code on one line', '- a\n```b```\n- c', ['a', 'c']],
    ['one fence in another', '- a\n~~~\n```\n- code\n~~~\n- b', ['a', 'b']],
    ['a long run of spaces', `-${' '.repeat(500_000)}a\u2028b`, ['a b']],
  ])('a file with %s keeps its items', async (_, content, titles) => {
    expect((await upload(content)).body.items.map(({ title }) => title)).toEqual(titles)
  })

  test.each([
    [
      '{"categories":{"Group":{"tests":[{"id":"T-1","name":"Test","objectives":["Aim"]}]}}}',
      ['Group not_done', '>T-1 Test not_done'],
    ],
    [
      'groups:\r- id: G\r\n  title: Group\n  controls:\n  - id: G-1\n    statement: Control',
      ['G Group not_done', '>G-1 Control not_done'],
    ],
  ])("OWASP's layouts are read: %#", async (content, expected) => {
    expect(outline((await upload(content)).body)).toEqual(expected)
  })

  test.each([
    ['Just a sentence.', /No items were found/],
    ['{"categories":{"Group":', /not a valid OWASP WSTG checklist/],
    ['groups:\n- title: Group', /MASVS checklist: .* at groups\[0\]\.controls/],
    ['- item\n'.repeat(2001), /at most 2,000 items/],
    [
      Array.from({ length: 9 }, (_, depth) => `${' '.repeat(depth)}- item`).join('\n'),
      /at most 8 levels/,
    ],
  ])('a bad file is refused with the cause: %#', async (content, detail) => {
    expect((await upload(content)).body.detail).toMatch(detail)
    expect(await admin.ok('listChecklists', inProject())).toEqual([])
  })

  test('parents follow their children, and progress leaves out what does not apply', async () => {
    const checklist = await create({ markdown: '# P\n- a\n- b\n- c' })
    const set = (title, state) =>
      admin.ok('updateChecklistItem', inProject({ state }, itemOf(checklist, title)))
    await set('a', 'inapplicable')
    expect(await set('b', 'done')).toMatchObject({
      progress: { done: 1, total: 2, inapplicable: 1 },
      items: [{ state: 'indeterminate' }, {}, {}, {}],
    })
    expect(outline(await set('P', 'done'))).toEqual([
      'P done',
      '>a inapplicable',
      '>b done',
      '>c done',
    ])
    expect((await set('P', 'inapplicable')).progress).toEqual({
      done: 0,
      total: 0,
      inapplicable: 3,
    })
    expect(outline(await set('P', 'not_done'))).toEqual([
      'P not_done',
      '>a not_done',
      '>b not_done',
      '>c not_done',
    ])
  })

  test('items are added, annotated, linked within the project, and deleted', async () => {
    const checklist = await create({ markdown: '- a\n- b' })
    const a = itemOf(checklist, 'a')
    const [issue, foreign] = [await project.write(), await (await newProject(admin)).write()]
    expect(
      (await admin.call('updateChecklistItem', inProject({ issueIDs: [foreign.id] }, a))).status,
    ).toBe(400)
    await admin.ok(
      'updateChecklistItem',
      inProject({ note: 'Tried', folded: true, issueIDs: [issue.id] }, a),
    )
    const grown = await admin.ok(
      'addChecklistItem',
      inProject({ title: 'under', parentID: a.itemID }, a),
    )
    expect(grown.items).toMatchObject([
      { note: 'Tried', folded: true, issues: [{ number: 1 }] },
      { title: 'under', depth: 1 },
      { title: 'b' },
    ])
    expect(outline(await admin.ok('deleteChecklistItem', inProject(undefined, a)))).toEqual([
      'b not_done',
    ])

    const another = await create({ markdown: '- x' })
    expect(
      (
        await admin.call(
          'deleteChecklistItem',
          inProject(undefined, { ...itemOf(another, 'x'), checklistID: checklist.id }),
        )
      ).status,
    ).toBe(404)
  })

  test.each(['web', 'api', 'mobile'])('the %s starter has sections of tests', async (starter) => {
    const { progress, items } = await create({ starter })
    expect(progress.total).toBeGreaterThan(20)
    expect(items.filter(({ depth, hasChildren }) => depth === 0 && !hasChildren)).toEqual([])
  })

  test('Community refuses a fourth, and keeps those that there are', async () => {
    for (const name of ['1', '2', '3']) await create({ name })
    await drydock.usePlan('community')
    expect((await admin.call('createChecklist', inProject({ name: '4' }))).body).toMatchObject({
      feature: 'checklists',
      countable: true,
    })
    expect(await admin.ok('listChecklists', inProject())).toHaveLength(3)
  })
})

describe('the finding library', () => {
  const search = (q) => admin.ok('listFindingTemplates', { query: { q } })

  test('starts with common findings, whose scores are those of their vectors', async () => {
    const templates = await search('')
    expect(templates.length).toBeGreaterThanOrEqual(20)
    expect(
      templates.filter(
        ({ cvssVector, cvssScore }) =>
          cvssVector && scoreCvssVector(cvssVector).score !== cvssScore,
      ),
    ).toEqual([])
    expect(await search('cwe-89 QUERY')).toMatchObject([
      { name: 'SQL injection', totalScore: 4, author: null },
    ])
  })

  test('keeps text and scores, but no attachment, asset or request', async () => {
    const description = `Seen ![shot](/api/files/${crypto.randomUUID()}/)here, see [advice](https://example.com).`
    const saved = await admin.ok('createFindingTemplate', {
      body: {
        name: 'Own finding',
        criticalityScore: 3,
        probabilityScore: 2,
        data: { description },
      },
    })
    expect(saved).toMatchObject({
      totalScore: 3,
      data: { description: 'Seen here, see [advice](https://example.com).' },
    })
    for (const extra of [
      { assets: [{ ip: '192.0.2.1' }] },
      { data: { requests: [{ request: 'GET /' }] } },
    ]) {
      expect(
        (await admin.call('createFindingTemplate', { body: { name: 'x', ...extra } })).status,
      ).toBe(400)
    }

    const params = { templateID: saved.id }
    expect(
      await admin.ok('replaceFindingTemplate', { params, body: { name: 'Own finding' } }),
    ).toMatchObject({ totalScore: null })
    await admin.ok('deleteFindingTemplate', { params })
    expect(await search('own finding')).toEqual([])
  })

  test('takes the longest text that is full of unfinished links', async () => {
    const data = {
      impact: '\\['.repeat(100_000),
      description: `[](${'/api/files/'.repeat(18_000)}`,
    }
    const saved = await admin.ok('createFindingTemplate', { body: { name: 'Brackets', data } })
    expect(saved.data).toMatchObject(data)
  })

  test('can be read, but not added to, without its licence', async () => {
    await drydock.usePlan('community')
    expect((await admin.call('createFindingTemplate', { body: { name: 'x' } })).status).toBe(461)
    expect(await search('redirect')).not.toEqual([])
  })
})
