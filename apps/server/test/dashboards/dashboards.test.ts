import { cardFilter } from '@drydock/contracts'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner

beforeAll(async () => {
  owner = await drydock.bot()
})

const addField = ({ params }, ...names) =>
  owner.ok('setIssueSchema', {
    params,
    body: { additionalFieldsSettings: names.map((name) => ({ name, type: 'text' })) },
  })

describe('over random issues, cards and callers', () => {
  /** Each field's values, and an issue's own as worked out from its story alone. Today is 1 March. */
  const FIELDS = {
    status: [
      ['new_issue', 'retest_required', 'fix_confirmed', 'accepted_risk'],
      (story) => [story.status],
    ],
    totalScore: [['4', '2', '0', 'none'], (story) => [String(story.totalScore ?? 'none')]],
    criticalityScore: [['3', 'none'], (story) => [String(story.criticalityScore ?? 'none')]],
    probabilityScore: [['none'], () => ['none']],
    isCompleted: [
      ['true', 'false'],
      (story) => [String(['fix_confirmed', 'accepted_risk'].includes(story.status))],
    ],
    overdue: [
      ['true', 'false', 'no-sla'],
      ({ totalScore, status, discoveredAt }) => {
        if (!totalScore || status === 'accepted_risk') return ['no-sla']
        return [String(totalScore === 4 && discoveredAt === '2026-02-01')]
      },
    ],
    tags: [['a', 'b', 'c'], (story) => story.tags],
    hostnames: [
      ['x.example.com', 'y.example.com'],
      (story) => story.assets.flatMap(({ hostname }) => hostname ?? []),
    ],
    ips: [['192.0.2.1'], (story) => story.assets.flatMap(({ ip }) => ip ?? [])],
    ports: [['22', '443'], (story) => story.assets.map(({ port }) => String(port))],
    customFields: [
      ['Team:red', 'Team:a%2Cb', 'Team:'],
      (story) => [`Team:${(story.team ?? '').replace(',', '%2C')}`],
    ],
  }
  const matches = (story, filter) =>
    Object.entries(filter).every(([field, values]) =>
      FIELDS[field][1](story).some((value) => values.includes(value)),
    )
  const asText = (filter) =>
    String(
      new URLSearchParams(
        Object.entries(filter).map(([field, values]) => [field, values.join(',')]),
      ),
    )
  const asGrouping = (field) => (field === 'customFields' ? 'customFields:Team' : field)

  const stories = fc.record({
    status: fc.constantFrom(...FIELDS.status[0]),
    totalScore: fc.constantFrom(4, 2, 0, null),
    criticalityScore: fc.constantFrom(3, null),
    discoveredAt: fc.constantFrom('2026-02-01', null),
    tags: fc.subarray(FIELDS.tags[0]),
    assets: fc.subarray([
      { hostname: 'x.example.com', port: 443 },
      { hostname: 'y.example.com', port: 443 },
      { ip: '192.0.2.1', port: 22 },
    ]),
    team: fc.constantFrom('red', 'a,b', undefined),
    draft: fc.constantFrom(false, false, false, true),
    assigned: fc.boolean(),
  })
  // Weighted, so that a card often filters and groups by one field of several values.
  const fields = fc.constantFrom(
    ...Object.keys(FIELDS),
    'tags',
    'tags',
    'tags',
    'ports',
    'customFields',
  )
  const filters = fc
    .array(
      fields.chain((field) =>
        fc.tuple(fc.constant(field), fc.subarray(FIELDS[field][0], { minLength: 1 })),
      ),
      { maxLength: 2 },
    )
    .map(Object.fromEntries)
  const cards = fc.record({
    cardType: fc.constantFrom('counter', 'ab', 'pie_chart', 'table'),
    filter: filters,
    subFilter: filters,
    axes: fc.uniqueArray(fields, { minLength: 2, maxLength: 2 }),
    callerName: fc.constantFrom('owner', 'reader', 'assignee'),
  })

  test('every card, slice and cell equals its list, and an independent count', async () => {
    const callers = { owner, reader: await drydock.bot(), assignee: await drydock.bot() }
    const project = await newProject(owner, [
      [callers.reader, 'READONLY'],
      [callers.assignee, 'LIMITED'],
    ])
    const { params } = project
    await addField(project, 'Team')
    const told = fc.sample(stories, { seed: 6, numRuns: 40 })
    for (const { team, assigned, ...fieldsOfIssue } of told) {
      const issue = await project.write({ ...fieldsOfIssue, data: team ? { Team: team } : {} })
      if (assigned) await grant(drydock, issue, callers.assignee, 'READ')
    }

    async function check({ cardType, filter, subFilter, axes: [rows, columns], callerName }) {
      const caller = callers[callerName]
      const body = {
        cardType,
        query: {
          query: asText(filter),
          subQuery: asText(subFilter),
          groupBy: asGrouping(rows),
          columnsBy: asGrouping(columns),
        },
      }
      const { query, value } = await caller.ok('draftProjectCard', { params, body })
      const counted = told.filter(
        (story) =>
          !story.draft && (callerName !== 'assignee' || story.assigned) && matches(story, filter),
      )

      async function expectCount(shown, part, narrowing) {
        const { total } = await project.page(
          Object.fromEntries(new URLSearchParams(cardFilter(query, part))),
          caller,
        )
        const independent = counted.filter((story) => matches(story, narrowing)).length
        expect({ shown, total }).toEqual({ shown: independent, total: independent })
      }

      await expectCount(value.query, {}, {})
      if (cardType === 'ab') await expectCount(value.subQuery, { subQuery: true }, subFilter)
      const countIn = (groups, wanted) =>
        groups?.find((group) => group.value === wanted)?.count ?? 0
      for (const groupingValue of ['pie_chart', 'table'].includes(cardType)
        ? FIELDS[rows][0]
        : []) {
        await expectCount(
          countIn(value.groups, groupingValue),
          { groupingValue },
          { [rows]: [groupingValue] },
        )
        const cells = value.groups.find((group) => group.value === groupingValue)?.columns
        for (const columnValue of cardType === 'table' ? FIELDS[columns][0] : []) {
          await expectCount(
            countIn(cells, columnValue),
            { groupingValue, columnValue },
            { [rows]: [groupingValue], [columns]: [columnValue] },
          )
        }
      }
    }
    await fc.assert(fc.asyncProperty(cards, check), { seed: 6, numRuns: 60 })
    expect(told.filter(({ draft, assigned }) => assigned && !draft).length).toBeGreaterThan(5)
  })
})

describe('a dashboard', () => {
  const valuesOf = ({ cards }) =>
    Object.fromEntries(cards.map(({ name, value }) => [name, value?.subQuery ?? value?.query]))

  test("starts with cards, once, which count only the caller's issues", async () => {
    const assignee = await drydock.bot()
    const project = await newProject(owner, [[assignee, 'LIMITED']])
    await grant(
      drydock,
      await project.write({ totalScore: 4, discoveredAt: '2026-01-01' }),
      assignee,
      'READ',
    )
    await project.write({ totalScore: 4, discoveredAt: '2026-02-25', status: 'retest_required' })
    await project.write({ totalScore: 1, status: 'fix_confirmed' })

    const [all, own] = await Promise.all(
      [owner, assignee].map((caller) =>
        caller.ok('getProjectDashboard', { params: project.params }),
      ),
    )
    expect(valuesOf(all)).toMatchObject({
      Open: 2,
      Overdue: 1,
      'Due soon': 1,
      'Awaiting retest': 1,
      Fixed: 1,
      'Fixed on time': 1,
    })
    expect(valuesOf(own)).toMatchObject({ Open: 1, Overdue: 1, 'Due soon': 0, Fixed: 0 })
    expect(own.cards.map(({ id }) => id)).toEqual(all.cards.map(({ id }) => id))
    expect(valuesOf(await assignee.ok('getDashboard'))).toMatchObject({ Open: 1, Fixed: 0 })
  })

  test('is reordered and cleared in one call, all or nothing', async () => {
    const { params } = await newProject(owner)
    const { cards } = await owner.ok('getProjectDashboard', { params })
    const [first, second, ...rest] = cards.map(({ id }) => id)
    const body = { cards: [{ id: second, metaData: { position: -1 } }], deleteCards: rest }
    expect(
      (
        await owner.call('updateProjectDashboard', {
          params,
          body: { ...body, deleteCards: [...rest, 999_999] },
        })
      ).status,
    ).toBe(404)
    expect((await owner.ok('getProjectDashboard', { params })).cards).toEqual(cards)
    expect((await owner.ok('updateProjectDashboard', { params, body })).cards).toMatchObject([
      { id: second, metaData: { color: 'magenta' } },
      { id: first },
    ])
    expect(
      await owner.ok('listProjectCards', {
        params,
        query: { ids: `${first}`, types: 'counter,ab' },
      }),
    ).toMatchObject([{ id: first }])
  })

  test.each([
    [{ name: ' ' }, /Name is required/],
    [{ cardType: 'gauge' }, /Unrecognized card type/],
    [{ id: 0 }, /Mismatch: the card id/],
    [{ dashboardId: 'global' }, /Mismatch: the dashboard id/],
    [{ query: { query: 'severity=4' } }, /not valid.*severity/],
    [{ query: { query: 'draft=true' } }, /cannot count drafts/],
    [{ query: { query: 'within=draft%3Dtrue' } }, /not valid/],
    [{ query: { query: 'q=%00' } }, /not valid/],
    [{ query: { query: 'status=gone' } }, /status "gone" does not exist/],
    [{ cardType: 'pie_chart' }, /needs groupBy/],
    [{ cardType: 'pie_chart', query: { groupBy: 'name' } }, /cannot count by "name"/],
  ])('refuses %j', async (body, detail) => {
    const { params } = await newProject(owner)
    const card = await owner.ok('createProjectCard', { params, body: { name: 'Card' } })
    const response = await owner.call('updateProjectCard', {
      params: { ...params, cardID: card.id },
      body: { ...card, ...body },
    })
    expect([response.status, response.body.detail]).toEqual([400, expect.stringMatching(detail)])
  })

  test('says which cards have lost their status, field or checklist, and counts the others', async () => {
    const project = await newProject(owner)
    const { params } = project
    await addField(project, 'Team')
    const checklist = await owner.ok('createChecklist', {
      params,
      body: { name: 'List', markdown: '- [x] a\n- b' },
    })
    const add = (cardType, query) =>
      owner.ok('createProjectCard', { params, body: { name: 'Mine', cardType, query } })
    await add('counter', { query: 'status=false_positive' })
    await add('pie_chart', { groupBy: 'customFields:Team' })
    expect((await add('checklist_status', { checklistId: checklist.id })).value).toEqual({
      query: 2,
      subQuery: 1,
    })

    await owner.ok('deleteStatus', { params: { ...params, statusName: 'false_positive' } })
    await addField(project, 'Other')
    await owner.ok('deleteChecklist', { params: { ...params, checklistID: checklist.id } })
    const { cards } = await owner.ok('getProjectDashboard', { params })
    expect(cards.filter(({ value }) => !value).map(({ problem }) => problem)).toEqual([
      'The status "false_positive" does not exist.',
      'The custom field "Team" does not exist.',
      'The checklist does not exist.',
    ])
  })

  test('counts cards whose filters are too long for one statement', async () => {
    const project = await newProject(owner)
    const { params } = project
    const letters = 'abcdefghijklmnopqrstuvwxyz'.split('')
    await project.write({ name: letters.join('') })
    const words = Array.from({ length: 120 }, (_, index) => letters[index % 26]).join(' ')
    const layered = (q, layers) =>
      String(new URLSearchParams({ q, ...(layers > 1 && { within: layered(q, layers - 1) }) }))
    // Every other card asks for a word that the issue lacks.
    const lastWords = letters.flatMap((letter) => [letter, `${letter}${letter}`]).slice(0, 44)
    for (const word of lastWords) {
      const query = { query: layered(`${words} ${word}`, 3), groupBy: 'status' }
      await owner.ok('createProjectCard', {
        params,
        body: { name: 'Long', cardType: 'pie_chart', query },
      })
    }

    const { cards } = await owner.ok('getProjectDashboard', { params })
    const values = cards.filter(({ name }) => name === 'Long').map(({ value }) => value)
    expect(values.map(({ query, groups }) => [query, groups.length])).toEqual(
      lastWords.map((word) => (word.length === 1 ? [1, 1] : [0, 0])),
    )
  })

  test('across projects has only counters, and needs its licence', async () => {
    expect(
      (
        await owner.call('createCard', {
          body: { name: 'Pie', cardType: 'pie_chart', query: { groupBy: 'status' } },
        })
      ).status,
    ).toBe(400)
    await drydock.usePlan('pentest')
    expect([
      (await owner.call('getDashboard')).status,
      (await owner.call('getTrends')).status,
    ]).toEqual([461, 461])
  })
})
