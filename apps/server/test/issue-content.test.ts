// What an issue holds beside its own text: chat, files and custom fields.
import { CUSTOM_FIELD_TYPES, LIMITS } from '@drydock/contracts'
import { beforeAll, describe, expect, test } from 'vitest'
import { pruneUploads } from '../src/modules/files/index.ts'
import { useDrydock } from './support/drydock.ts'
import { attach, download, PNG, say, sayWithFile } from './support/files.ts'
import { grant, newProject } from './support/projects.ts'

const drydock = useDrydock()
let owner, editor, engineer, project

beforeAll(async () => {
  owner = await drydock.user({ login: 'ann' })
  editor = await drydock.user({ login: 'ann.b' })
  engineer = await drydock.user({ login: 'Eng', firstName: 'Demo', lastName: 'Engineer' })
  project = await newProject(owner, [
    [editor, 'EDITOR'],
    [engineer, 'LIMITED'],
  ])
})

async function assignedIssue(body) {
  const issue = await project.write(body)
  await grant(drydock, issue, engineer, 'EDIT')
  return issue
}

const tryChange = (issue, body, caller = owner) =>
  caller.call('updateIssue', { params: { issueID: issue.id }, body })

describe('chat', () => {
  const threadsOf = async (issue, caller) =>
    (await caller.ok('listMessages', { params: { issueID: issue.id } })).map((thread) =>
      [thread, ...thread.children].map(({ text }) => text).join(' > '),
    )

  test('keeps replies in their thread, also when its first message is deleted', async () => {
    const issue = await assignedIssue()
    const question = await sayWithFile(engineer, issue, { text: 'Retest' })
    await say(owner, issue, { text: 'Other' })
    const reply = await say(owner, issue, { text: 'Done', parentID: question.id })
    await say(engineer, issue, { text: 'Thanks', parentID: reply.id })
    expect(question).toMatchObject({ author: 'Demo Engineer', file: { name: 'Retest.txt' } })
    expect(await threadsOf(issue, engineer)).toEqual(['Retest > Done > Thanks', 'Other'])

    await engineer.ok('deleteMessage', { params: { issueID: issue.id, messageID: question.id } })
    expect(await threadsOf(issue, engineer)).toEqual(['Other', 'Done', 'Thanks'])
    expect((await download(owner, question.file)).status).toBe(404)
  })

  test('keeps notes on a draft, and replies to a note, internal for good', async () => {
    const issue = await assignedIssue({ draft: true })
    const note = await say(owner, issue, { text: 'Unsure', internal: false })
    await project.change(issue, { draft: false })
    await say(editor, issue, { text: 'Sure', parentID: note.id })

    expect(await threadsOf(issue, editor)).toEqual(['Unsure > Sure'])
    expect(await threadsOf(issue, engineer)).toEqual([])
    const params = { issueID: issue.id, messageID: note.id }
    const body = { text: 'Hello', parentID: note.id }
    expect((await engineer.call('createMessage', { params, body })).status).toBe(404)
    expect((await engineer.call('deleteMessage', { params })).status).toBe(404)
  })

  test.each([
    [{ text: '@eng, please look. @ann.' }, ['ann', 'Eng']],
    [{ text: '@ann.b' }, ['ann.b']],
    [{ text: 'me@ann @anna @ann.c @nobody' }, []],
    [{ text: '@Eng @ann', internal: true }, ['ann']],
  ])('%j mentions %j', async (body, logins) => {
    const { mentions } = await say(owner, await assignedIssue(), body)
    expect(mentions.map(({ userLogin }) => userLogin)).toEqual(logins)
  })

  test('stores a message and its file once, however often they are sent', async () => {
    const issue = await assignedIssue()
    const body = { id: crypto.randomUUID(), text: 'Again' }
    const sent = await Promise.all([1, 2, 3].map(() => sayWithFile(engineer, issue, body)))
    const params = { issueID: issue.id, messageID: body.id }

    expect(new Set(sent.map(({ file }) => file.id)).size).toBe(1)
    expect(await threadsOf(issue, owner)).toEqual(['Again'])
    expect((await owner.call('createMessage', { params, body })).status).toBe(409)
    expect(
      (await engineer.call('addMessageFile', { params, file: { content: 'Other' } })).status,
    ).toBe(409)
  })
})

describe('files', () => {
  const DOWNLOAD = ['application/octet-stream', 'attachment']

  test.each([
    ['shot.txt', PNG, ['image/png', 'inline']],
    ['shot.jpg', Buffer.from('ffd8ffe000104a464946', 'hex'), ['image/jpeg', 'inline']],
    ['shot.gif', 'GIF89a\x01\0\x01\0', ['image/gif', 'inline']],
    ['page.png', '<html><body>Not a picture</body></html>', DOWNLOAD],
    ['drawing.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', DOWNLOAD],
    ['empty.txt', '', DOWNLOAD],
  ])('%s is served by its content, not its name', async (name, content, expected) => {
    const { headers, body } = await download(
      owner,
      await attach(owner, await project.write(), content, name),
    )
    expect([headers['content-type'], headers['content-disposition'].split(';')[0]]).toEqual(
      expected,
    )
    expect(headers['x-content-type-options']).toBe('nosniff')
    expect(body).toEqual(Buffer.from(content))
  })

  test('keep their name in any script, without folders or direction marks', async () => {
    const params = { issueID: (await project.write()).id }
    const nameOf = async (name, body) =>
      (await owner.ok('addAttachment', { params, body, file: { content: 'a', name } })).name
    expect(await nameOf('Отчёт 1.txt')).toBe('Отчёт 1.txt')
    expect(await nameOf('blob', { filename: '..\\up/"a"\r\n\u202egnp.txt' })).toBe('"a"gnp.txt')
  })

  test('over the limit are refused whole', async () => {
    const issue = await project.write()
    const file = { content: Buffer.alloc(LIMITS.attachmentBytes + 1) }
    const { body } = await owner.call('addAttachment', { params: { issueID: issue.id }, file })
    expect(body.detail).toBe('The file is larger than 25 MB.')
    expect((await project.read(issue)).attachments).toEqual([])
  })

  const upload = (caller, { params } = project) =>
    caller.ok('uploadFile', { params, file: { content: PNG } })

  test('that were uploaded while writing join the issue with its save, or expire', async () => {
    const [used, dropped, unused] = [await upload(owner), await upload(owner), await upload(owner)]
    const issue = await project.write({ addAttachments: [used.id, dropped.id] })
    expect((await project.change(issue, { removeAttachments: [dropped.id] })).attachments).toEqual([
      used,
    ])

    await pruneUploads.run(drydock.ctx)
    expect((await download(owner, unused)).status).toBe(200)
    await pruneUploads.run({ ...drydock.ctx, clock: { now: () => new Date('2026-03-16') } })
    const statuses = await Promise.all(
      [used, dropped, unused].map(async (file) => (await download(owner, file)).status),
    )
    expect(statuses).toEqual([200, 404, 404])
  })

  test('cannot be taken from another user, project, issue or message', async () => {
    const issue = await project.write({ name: 'Before' })
    const foreign = [
      await upload(editor),
      await upload(owner, await newProject(owner)),
      await attach(owner, await project.write(), 'a'),
      (await sayWithFile(owner, issue, { text: 'Note', internal: true })).file,
    ]
    for (const { id } of foreign)
      expect((await tryChange(issue, { name: 'After', addAttachments: [id] })).status).toBe(400)
    expect(
      await project.change(issue, { removeAttachments: foreign.map(({ id }) => id) }),
    ).toMatchObject({ name: 'Before', attachments: [] })
    expect(
      await drydock.ctx.db.file.count({ where: { id: { in: foreign.map(({ id }) => id) } } }),
    ).toBe(4)
  })
})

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
