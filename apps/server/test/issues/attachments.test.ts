import { randomBytes } from 'node:crypto'
import { LIMITS } from '@drydock/contracts'
import { beforeAll, describe, expect, test } from 'vitest'
import { pruneUploads } from '../../src/modules/issues/files/index.ts'
import { readStoredFile } from '../../src/modules/issues/files/read-file.ts'
import { useDrydock } from '../support/drydock.ts'
import { attach, download, PNG, sayWithFile } from '../support/files.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner, editor, project

beforeAll(async () => {
  owner = await drydock.user()
  editor = await drydock.user()
  project = await newProject(owner, [[editor, 'EDITOR']])
})

const tryChange = (issue, body, caller = owner) =>
  caller.call('updateIssue', { params: { issueID: issue.id }, body })

test('a large file is sent in pieces, and never in parts of two editions', async () => {
  const [first, second] = [0, 1].map(() => Buffer.concat([PNG, randomBytes(2 ** 20)]))
  const file = await attach(owner, await project.write(), first)
  const { body, headers } = await download(owner, file)
  expect([first.equals(body), headers['content-length']]).toEqual([true, String(first.length)])

  const actor = { kind: 'user', id: owner.id, role: 'editor' }
  const { content } = await readStoredFile({ ...drydock.ctx, actor }, file.id)
  expect((await content.next()).value.length).toBeLessThan(first.length)
  await owner.ok('replacePicture', {
    params: { ...project.params, fileID: file.id },
    body: { expected: file.sha256 },
    file: { content: second },
  })
  await expect(content.next()).rejects.toThrow('changed or deleted')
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
