import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { download, say, sayWithFile } from '../support/files.ts'
import { grant, newProject } from '../support/projects.ts'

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
