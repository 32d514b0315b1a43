import { CUSTOM_FIELD_TYPES } from '@drydock/contracts'
import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner, project

beforeAll(async () => {
  owner = await drydock.user()
  project = await newProject(owner)
})

const tryChange = (issue, body, caller = owner) =>
  caller.call('updateIssue', { params: { issueID: issue.id }, body })

describe('custom fields', () => {
  const setFields = ({ params }, additionalFieldsSettings, order) =>
    owner.call('setIssueSchema', { params, body: { additionalFieldsSettings, order } })

  /** By type: what is sent, what is then stored, and what is refused. */
  const SAMPLES = {
    text: [' a ', 'a', 7],
    text_md: ['**a**', '**a**', ['a']],
    integer: [0, 0, 1.5],
    float: [1.5, 1.5, '1.5'],
    boolean: [false, false, 'no'],
    date: ['2026-02-28', '2026-02-28', '2026-02-30'],
    datetime: ['2026-03-01T14:00:00+02:00', '2026-03-01T12:00:00.000Z', '2026-03-01'],
    asset: ['example.com:443', 'example.com:443', {}],
    ip: ['2001:DB8::1', '2001:db8::1', '192.0.2.300'],
    hostname: ['Example.com', 'example.com', 'two words'],
    request: ['GET / HTTP/1.1\n', 'GET / HTTP/1.1\n', true],
    base_score: ['high', 3, 5],
    cvss_base_vector: ['AV:N/AC:L/Au:N/C:P/I:P/A:P', 'AV:N/AC:L/Au:N/C:P/I:P/A:P', 'CVSS:3.1/AV:N'],
    cvss_base_score: [9.8, 9.8, 11],
    status: ['fix_confirmed', 'fix_confirmed', 'unknown'],
    datasource: ['Pentest', 'Pentest', 'x'.repeat(513)],
    uuid: ['00000000-0000-4000-8000-00000000000A', '00000000-0000-4000-8000-00000000000a', '7'],
  }

  test('of each type are checked and normalised', async () => {
    const typed = await newProject(owner)
    await setFields(
      typed,
      CUSTOM_FIELD_TYPES.map((type) => ({ name: type, type: type.toUpperCase() })),
    )
    const column = (index) =>
      Object.fromEntries(CUSTOM_FIELD_TYPES.map((type) => [type, SAMPLES[type][index]]))
    const issue = await typed.write({ data: column(0) })

    for (const [name, value] of [...Object.entries(column(2)), ['unknown', 'a']]) {
      const { body } = await tryChange(issue, { data: { [name]: value } })
      expect(Object.keys(body.fields ?? {})).toEqual([`data.${name}`])
    }
    expect((await typed.read(issue)).data).toEqual(column(1))
    expect((await typed.change(issue, { data: { boolean: null } })).data).not.toHaveProperty(
      'boolean',
    )
  })

  test('filter by any value of one name and by all names, with counts', async () => {
    const teams = await newProject(owner)
    await setFields(teams, [
      { name: 'Team', type: 'text' },
      { name: 'Public', type: 'boolean' },
    ])
    await teams.write({ name: 'A', data: { Team: 'Pay, 100%: EU', Public: true } })
    await teams.write({ name: 'B', data: { Team: 'Web', Public: false } })
    await teams.write({ name: 'C' })
    const query = { field: 'customFields', name: 'Team' }
    const values = await owner.ok('listProjectFilterValues', {
      params: teams.params,
      query,
      body: { customFields: 'Team:Web' },
    })

    expect(values.map(({ value }) => value).toSorted()).toEqual([
      'Team:',
      'Team:Pay%2C 100%25: EU',
      'Team:Web',
    ])
    expect(await teams.names({ customFields: 'Team:Pay%2C 100%25: EU,Team:' })).toEqual(['A', 'C'])
    expect(await teams.names({ customFields: 'Team:Web,Team:,Public:false' })).toEqual(['B'])
    await expect(teams.names({ customFields: 'Tean:Web' })).rejects.toThrow('no custom field')
  })

  test('keep their stored values when they are narrowed or removed', async () => {
    const changing = await newProject(owner)
    const { params } = changing
    expect((await owner.call('getIssueSchema', { params })).status).toBe(404)
    await setFields(changing, [{ name: 'Team', type: 'text' }])
    const issue = await changing.write({ data: { Team: 'Web' } })

    const { body } = await setFields(
      changing,
      [{ name: 'Team', type: 'text', allowedValues: ['App'] }],
      ['Team', 'impact'],
    )
    expect(body.order.slice(0, 3)).toEqual(['Team', 'impact', 'description'])
    expect(await owner.ok('setIssueSchema', { params, body })).toEqual(body)
    expect((await tryChange(issue, { data: { Team: 'Ops' } })).body.detail).toBe(
      'Team: Value must be one of App',
    )
    await owner.ok('deleteIssueSchema', { params })
    await changing.change(issue, { data: { impact: 'Some', Team: 'Web' } })
    expect((await changing.change(issue, { data: { impact: 'More' } })).data).toEqual({
      impact: 'More',
      Team: 'Web',
    })
  })

  test.each([
    [[{ name: 'cve', type: 'text' }], '0.name'],
    [[{ name: '__proto__', type: 'text' }], '0.name'],
    [[{ name: 'a:b', type: 'text' }], '0.name'],
    [
      [
        { name: 'a', type: 'text' },
        { name: 'A', type: 'date' },
      ],
      '1.name',
    ],
    [[{ name: 'a', type: 'integer', allowedValues: ['many'] }], '0.allowedValues'],
    [[{ name: 'a', type: 'boolean', allowedValues: ['yes'] }], '0.allowedValues'],
  ])('cannot be %j', async (fields, path) => {
    expect(Object.keys((await setFields(project, fields)).body.fields)).toEqual([
      `additionalFieldsSettings.${path}`,
    ])
  })

  test('are for two projects on the Community plan, and those can still change theirs', async () => {
    const [first, second, third] = [
      await newProject(owner),
      await newProject(owner),
      await newProject(owner),
    ]
    await setFields(first, [])
    await setFields(second, [])
    await drydock.usePlan('community')
    expect((await setFields(third, [])).body).toMatchObject({
      feature: 'issueSchema',
      countable: true,
    })
    expect((await setFields(first, [{ name: 'Team', type: 'text' }])).status).toBe(200)
  })
})
